package org.lifestudio.engine.grid;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.lifestudio.core.Grid;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Branch;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.cells.Node;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.cells.UniformNodes;
import org.lifestudio.engine.Counters;
import org.lifestudio.engine.Engine;
import org.lifestudio.engine.ViewCells;
import org.lifestudio.engine.kernel.Kernel;
import org.lifestudio.engine.kernel.WorkerPool;

/**
 * The engine for finite grids: every cell, every generation, from one buffer into the other.
 *
 * <p>A pass joins the edges and then computes each strip apart from the rest, on any thread. On a torus it takes a strip
 * through several generations while that is in the cache. The last pass of an advance is a single generation,
 * so that the other buffer is left with the one before, for births and deaths.
 */
public final class LifeCore implements Engine {
    /** Less work than this is not worth handing to another thread. */
    private static final int WORDS_PER_PART = 12_000;

    private final Kernel kernel;
    private final Grid grid;
    private final GridBorder border;
    private final WorkerPool pool;
    private final WorkerPool.Job advancePart = (worker, part) -> advancePart(part);
    private final int stripsPerPart;
    private Strips cells;
    private Strips next;
    private int stride;

    /** Whether {@code next} holds the generation before this one. */
    private boolean hasGenerationBefore;

    // The last snapshot's tree, and its corner from the grid's top-left cell.
    private Node root;
    private final int rootLeft;
    private final int rootTop;
    private boolean changed;
    private final long[] rows = new long[Leaf.SIDE];

    public LifeCore(Kernel kernel, Grid grid, Pattern pattern, int threads) {
        this.kernel = kernel;
        this.grid = grid;
        cells = new Strips(grid.width(), grid.height());
        next = new Strips(grid.width(), grid.height());
        border = new GridBorder(grid, cells);
        stripsPerPart = 1 + WORDS_PER_PART / cells.strip(1).length;
        pool = new WorkerPool(threads);

        Box box = grid.box();
        rootLeft = -Math.floorMod(box.x() - pattern.rootX(), Leaf.SIDE);
        rootTop = -Math.floorMod(box.y() - pattern.rootY(), Leaf.SIDE);
        int level = Leaf.LEVEL;
        while (1 << level < Math.max(grid.width() - rootLeft, grid.height() - rootTop)) {
            level++;
        }
        root = pattern.square(level, box.x() + rootLeft, box.y() + rootTop);
        write(pattern, true);
    }

    @Override
    public String name() {
        return "grid";
    }

    @Override
    public String title() {
        return "Grid";
    }

    @Override
    public long advance(long generations, BooleanSupplier stop) {
        long goal = generations;
        long done = 0;
        while (done < goal) {
            pass((int) Math.max(1, Math.min(border.depth(), goal - done - 1)));
            done += stride;
            if (goal - done > 1 && stop.getAsBoolean()) {
                goal = hasGenerationBefore ? done : done + 1;
            }
        }
        return done;
    }

    private void pass(int generations) {
        stride = generations;
        border.join(cells);
        pool.run((cells.count() + stripsPerPart - 1) / stripsPerPart, advancePart);
        Strips computed = next;
        next = cells;
        cells = computed;
        changed = true;
        hasGenerationBefore = generations == 1;
    }

    private void advancePart(int part) {
        for (int strip = Math.min(cells.count(), (part + 1) * stripsPerPart); strip > part * stripsPerPart; strip--) {
            next.advance(cells, strip, kernel, stride);
        }
    }

    @Override
    public void edit(Pattern cleared, Pattern set) {
        write(cleared, false);
        write(set, true);
        changed = true;
        hasGenerationBefore = false;
    }

    private void write(Pattern pattern, boolean alive) {
        Box box = grid.box();
        pattern.forEachLeaf(box, (x, y, leaf) -> {
            int left = (int) (x - box.x());
            int top = (int) (y - box.y());
            leaf.copyTo(rows, 0);
            cells.write(rows, left, top, areaOf(left, top, Leaf.SIDE), alive);
        });
    }

    @Override
    public Pattern snapshot() {
        if (changed) {
            root = read(cells, root, rootLeft, rootTop, grid.box(), 0);
            changed = false;
        }
        return placed(root);
    }

    @Override
    public Counters counters() {
        return new GridCounter(grid, cells).count(hasGenerationBefore ? next : null);
    }

    @Override
    public ViewCells view(Box area, int level) {
        Node blank = Node.empty(root.level());
        return new ViewCells(
                placed(read(cells, blank, rootLeft, rootTop, area, level)),
                level == 0 && hasGenerationBefore ? placed(read(next, blank, rootLeft, rootTop, area, level)) : null);
    }

    private Pattern placed(Node tree) {
        return Pattern.of(tree, grid.box().x() + rootLeft, grid.box().y() + rootTop);
    }

    /** The old node, with the cells of a buffer wherever it overlaps the area. See {@link #view} for the level. */
    private Node read(Strips source, Node old, int left, int top, Box area, int level) {
        Box box = grid.box();
        if (left >= box.width() || top >= box.height() || !area.overlaps(box.x() + left, box.y() + top, old.side())) {
            return old;
        }
        if (old.level() <= level) {
            return UniformNodes.of(old.level(), (double) source.count(areaOf(left, top, (int) old.side())));
        }
        if (old instanceof Branch branch) {
            int half = (int) old.side() / 2;
            return branch.with(
                    read(source, branch.child(0), left, top, area, level),
                    read(source, branch.child(1), left + half, top, area, level),
                    read(source, branch.child(2), left, top + half, area, level),
                    read(source, branch.child(3), left + half, top + half, area, level));
        }
        Arrays.fill(rows, 0);
        source.read(rows, left, top, areaOf(left, top, Leaf.SIDE));
        return ((Leaf) old).matches(rows, 0) ? old : Leaf.of(rows.clone());
    }

    /** The part of a square that lies on the grid. */
    private Strips.Area areaOf(int left, int top, int side) {
        return new Strips.Area(
                Math.max(0, left),
                Math.max(0, top),
                Math.min(grid.width(), left + side),
                Math.min(grid.height(), top + side));
    }

    @Override
    public void close() {
        pool.close();
    }
}
