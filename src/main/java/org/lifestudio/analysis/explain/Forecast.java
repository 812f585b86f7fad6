package org.lifestudio.analysis.explain;

import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.rule.Rule;

/** The neighbour count and outcome of every cell in view, cheap enough to make for each frame. */
public final class Forecast {
    private final Rule rule;
    private final Box box;

    /** Row by row, with a border of two cells, so that a cell next to the box needs no test of its neighbours. */
    private final short[] neighbourhoods;

    private final int stride;

    /** Time and memory grow with the box's area, so it is for boxes that fit on a screen. */
    public Forecast(World world, Box box) {
        this.box = box;
        rule = world.rule();
        stride = Math.toIntExact(box.width() + 4);
        neighbourhoods = new short[Math.toIntExact(stride * (box.height() + 4))];
        Box near = box.grown(1);
        world.pattern().forEachLeaf(near, (left, top, leaf) -> {
            for (int row = 0; row < Leaf.SIDE; row++) {
                for (long bits = leaf.row(row); bits != 0; bits &= bits - 1) {
                    long x = left + Long.numberOfTrailingZeros(bits);
                    if (near.contains(x, top + row)) {
                        markAround(index(x, top + row));
                    }
                }
            }
        });
        recomputeEdges(world);
    }

    /** For a cell in the box, as {@link Rule} numbers them. */
    public int neighbourhood(long x, long y) {
        return neighbourhoods[index(x, y)];
    }

    /** For a cell in the box. */
    public int neighbours(long x, long y) {
        return Rule.neighbours(neighbourhoods[index(x, y)]);
    }

    /** For a cell in the box. */
    public Explanation.Outcome outcome(long x, long y) {
        return Explanation.Outcome.of(rule, neighbourhoods[index(x, y)]);
    }

    private void markAround(int index) {
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                neighbourhoods[index - dy * stride - dx] |= (short) Rule.bit(dx, dy);
            }
        }
    }

    /** A cell at a grid's edge may have neighbours across that edge, and a place just outside the grid has none. */
    private void recomputeEdges(World world) {
        Box board = world.topology().box();
        for (long y : new long[] {board.y() - 1, board.y(), board.bottom() - 1, board.bottom()}) {
            recompute(new Box(box.x(), y, box.width(), 1), world);
        }
        for (long x : new long[] {board.x() - 1, board.x(), board.right() - 1, board.right()}) {
            recompute(new Box(x, box.y(), 1, box.height()), world);
        }
    }

    private void recompute(Box line, World world) {
        if (box.contains(line)) {
            for (long y = line.y(); y < line.bottom(); y++) {
                for (long x = line.x(); x < line.right(); x++) {
                    neighbourhoods[index(x, y)] = (short) Explanation.neighbourhood(world, x, y);
                }
            }
        }
    }

    private int index(long x, long y) {
        return (int) (y - box.y() + 2) * stride + (int) (x - box.x() + 2);
    }
}
