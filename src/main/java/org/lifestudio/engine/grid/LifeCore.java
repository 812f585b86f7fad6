package org.lifestudio.engine.grid;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.lifestudio.core.Grid;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Branch;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.cells.Node;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.engine.Engine;
import org.lifestudio.engine.kernel.Kernel;
import org.lifestudio.engine.kernel.WorkerPool;

/**
 * The engine for finite grids: every cell, every generation, from one buffer into the other.
 *
 * <p>A pass joins the edges and then computes each strip apart from the rest, on any thread. On a torus it takes a strip
 * through several generations while that is in the cache.
 */
public final class LifeCore implements Engine {
    /** Less work than this is not worth handing to another thread. */
    private static final int WORDS_PER_PART = 12_000;

    private final Kernel kernel;
    private final Grid grid;
    private final GridBorder border;
    private final WorkerPool pool;
    private final int stripsPerPart;
    private Strips cells;
    private Strips next;
    private int stride;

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
        pool = new WorkerPool(threads, (worker, part) -> advancePart(part));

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
        long done = 0;
        while (done < generations && (done == 0 || !stop.getAsBoolean())) {
            stride = (int) Math.min(border.depth(), generations - done);
            border.join(cells);
            pool.run((cells.count() + stripsPerPart - 1) / stripsPerPart);
            Strips computed = next;
            next = cells;
            cells = computed;
            done += stride;
            changed = true;
        }
        return done;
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
    }

    private void write(Pattern pattern, boolean alive) {
        Box box = grid.box();
        pattern.forEachLeaf(box, (x, y, leaf) -> {
            int left = (int) (x - box.x());
            int top = (int) (y - box.y());
            leaf.copyTo(rows, 0);
            cells.write(rows, left, top, areaOfLeaf(left, top), alive);
        });
    }

    @Override
    public Pattern snapshot() {
        if (changed) {
            root = refreshed(root, rootLeft, rootTop);
            changed = false;
        }
        return Pattern.of(root, grid.box().x() + rootLeft, grid.box().y() + rootTop);
    }

    private Node refreshed(Node old, int left, int top) {
        if (left >= grid.width() || top >= grid.height()) {
            return old;
        }
        if (old instanceof Branch branch) {
            int half = (int) old.side() / 2;
            return branch.with(
                    refreshed(branch.child(0), left, top),
                    refreshed(branch.child(1), left + half, top),
                    refreshed(branch.child(2), left, top + half),
                    refreshed(branch.child(3), left + half, top + half));
        }
        Arrays.fill(rows, 0);
        cells.read(rows, left, top, areaOfLeaf(left, top));
        return ((Leaf) old).matches(rows, 0) ? old : Leaf.of(rows.clone());
    }

    private Strips.Area areaOfLeaf(int left, int top) {
        return new Strips.Area(
                Math.max(0, left),
                Math.max(0, top),
                Math.min(grid.width(), left + Leaf.SIDE),
                Math.min(grid.height(), top + Leaf.SIDE));
    }

    @Override
    public void close() {
        pool.close();
    }
}
