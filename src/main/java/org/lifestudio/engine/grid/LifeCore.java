package org.lifestudio.engine.grid;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.lifestudio.core.Grid;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Branch;
import org.lifestudio.core.cells.Cells;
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
 * The engine for finite grids. It computes every cell in every generation, from one buffer into the other.
 *
 * <p>A pass joins the edges and then computes each ribbon apart from the rest, on any thread. On a torus it takes a
 * ribbon through several generations while that is in the cache. The last pass of an advance is a single generation, so
 * that the other buffer is left with the one before, for births and deaths.
 */
public final class LifeCore implements Engine {
    /** The fewest words that are worth handing to another thread. */
    private static final int WORDS_PER_PART = 12_000;

    private final Kernel kernel;
    private final Grid grid;
    private final GridBorder border;
    private final WorkerPool pool;
    private final WorkerPool.Work advancePart = (worker, part) -> advancePart(part);
    private final int ribbonsPerPart;
    private Ribbons cells;
    private Ribbons next;
    private int stride;

    /** Whether {@code next} holds the generation before this one. */
    private boolean hasGenerationBefore;

    // The last snapshot's tree, and where its corner lies relative to the grid's top-left cell.
    private Node root;
    private final int rootLeft;
    private final int rootTop;
    /** Whether the cells may differ from those of the last snapshot. */
    private boolean changed;

    private final long[] rows = new long[Leaf.SIDE];

    public LifeCore(Kernel kernel, Grid grid, Pattern pattern, int threads) {
        this.kernel = kernel;
        this.grid = grid;
        cells = new Ribbons(grid.width(), grid.height());
        next = new Ribbons(grid.width(), grid.height());
        border = new GridBorder(grid, cells);
        ribbonsPerPart = 1 + WORDS_PER_PART / cells.ribbon(1).length;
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
        pool.run((cells.count() + ribbonsPerPart - 1) / ribbonsPerPart, advancePart);
        Ribbons computed = next;
        next = cells;
        cells = computed;
        changed = true;
        hasGenerationBefore = generations == 1;
    }

    private void advancePart(int part) {
        for (int ribbon = Math.min(cells.count(), (part + 1) * ribbonsPerPart);
                ribbon > part * ribbonsPerPart;
                ribbon--) {
            next.advance(cells, ribbon, kernel, stride);
        }
    }

    @Override
    public void edit(Pattern cleared, Cells set) {
        write(cleared, false);
        write(set.occupied(), true);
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
    public Cells cells() {
        if (changed) {
            root = read(cells, root, rootLeft, rootTop, grid.box(), 0);
            changed = false;
        }
        return Cells.of(placed(root));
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

    /**
     * Returns the old node with a buffer's cells wherever it overlaps the area. {@link Engine#view} explains the level.
     */
    private Node read(Ribbons source, Node old, int left, int top, Box area, int level) {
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

    /** Returns the part of a square that lies on the grid. */
    private Ribbons.Area areaOf(int left, int top, int side) {
        return new Ribbons.Area(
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
