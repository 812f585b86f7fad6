package org.lifestudio.search.collision;

import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.block.BlockBits;

/** The 3 by 3 block around each cell in or next to a small pattern, to tell quickly whether it disturbs another. */
final class Neighbourhoods {
    private final Box box;
    private final short[] blocks;

    Neighbourhoods(Pattern pattern) {
        box = Patterns.box(pattern).grown(1);
        blocks = new short[Math.toIntExact(box.width() * box.height())];
        for (Cell cell : pattern.cells()) {
            for (int dy = -1; dy <= 1; dy++) {
                for (int dx = -1; dx <= 1; dx++) {
                    blocks[index(cell.x() - dx, cell.y() - dy)] |= (short) BlockBits.bit(dx, dy);
                }
            }
        }
    }

    /** Returns the moves of this pattern that bring its box close enough to the other's to matter. */
    Box movesNear(Neighbourhoods other) {
        return Box.spanning(
                new Cell(other.box.x() - box.right() + 1, other.box.y() - box.bottom() + 1),
                new Cell(other.box.right() - box.x() - 1, other.box.bottom() - box.y() - 1));
    }

    /**
     * Whether this pattern, moved by (dx, dy), and the other make another next generation together than they do apart.
     */
    boolean disturbs(Neighbourhoods other, long dx, long dy, BinaryRule rule) {
        Box shared = box.moved(dx, dy).intersection(other.box).orElseThrow();
        for (long y = shared.y(); y < shared.bottom(); y++) {
            for (long x = shared.x(); x < shared.right(); x++) {
                int own = blocks[index(x - dx, y - dy)];
                int others = other.blocks[other.index(x, y)];
                if (own != 0 && others != 0 && rule.lives(own | others) != (rule.lives(own) || rule.lives(others))) {
                    return true;
                }
            }
        }
        return false;
    }

    private int index(long x, long y) {
        return (int) ((y - box.y()) * box.width() + x - box.x());
    }
}
