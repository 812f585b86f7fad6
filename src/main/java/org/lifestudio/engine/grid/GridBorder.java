package org.lifestudio.engine.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.lifestudio.core.Edges;
import org.lifestudio.core.Grid;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.engine.kernel.Kernel;

/**
 * Fills the border around a grid with the cells that its edges join there, so that the kernel needs no edge cases. The
 * joins are worked out once, as a list of copies from one word to another; neighbours that move alike share a copy.
 */
final class GridBorder {
    /** Replaces the bits of {@code mask} in one word by those of {@code kept} in another, once that is rotated. */
    private static final class Copy {
        final int strip;
        final int index;
        final int sourceStrip;
        final int sourceIndex;
        final int distance;
        long mask;
        long kept;

        Copy(Strips layout, int x, int y, int sourceX, int sourceY) {
            strip = Strips.stripOf(x);
            index = layout.indexOf(y);
            sourceStrip = Strips.stripOf(sourceX);
            sourceIndex = layout.indexOf(sourceY);
            distance = Strips.bitOf(x) - Strips.bitOf(sourceX);
        }

        boolean movesLike(Copy other) {
            return strip == other.strip
                    && index == other.index
                    && sourceStrip == other.sourceStrip
                    && sourceIndex == other.sourceIndex
                    && distance == other.distance;
        }
    }

    private final int depth;
    private final List<Copy> copies = new ArrayList<>();

    GridBorder(Grid grid, Strips layout) {
        // Copies of a torus tile the plane, so the cells in its border evolve just as their originals do.
        depth = grid.edges() instanceof Edges.Torus ? Kernel.HALO : 1;
        for (int y = -depth; y < grid.height() + depth; y++) {
            boolean besideGrid = y >= 0 && y < grid.height();
            for (int x = -depth; x < grid.width() + depth; x = x == -1 && besideGrid ? grid.width() : x + 1) {
                add(layout, x, y, grid.edges().join(x, y, grid.width(), grid.height()));
            }
        }
    }

    /** How many generations the grid can advance after one {@link #join}. */
    int depth() {
        return depth;
    }

    void join(Strips cells) {
        for (int i = 0; i < copies.size(); i++) {
            Copy copy = copies.get(i);
            long source = Long.rotateLeft(cells.strip(copy.sourceStrip)[copy.sourceIndex], copy.distance);
            long[] words = cells.strip(copy.strip);
            words[copy.index] = words[copy.index] & ~copy.mask | source & copy.kept;
        }
    }

    private void add(Strips layout, int x, int y, Optional<Cell> joined) {
        Cell source = joined.orElse(new Cell(x, y));
        Copy copy = new Copy(layout, x, y, (int) source.x(), (int) source.y());
        if (copies.isEmpty() || !copies.get(copies.size() - 1).movesLike(copy)) {
            copies.add(copy);
        }
        Copy shared = copies.get(copies.size() - 1);
        long bit = 1L << Strips.bitOf(x);
        shared.mask |= bit;
        shared.kept |= joined.isPresent() ? bit : 0;
    }
}
