package org.lifestudio.engine.hashlife;

import static org.lifestudio.engine.hashlife.NodeStore.pair;

import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import org.lifestudio.core.cells.Node;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.cells.TreeCentre;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.engine.Engine;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.kernel.WorkerPool;

/**
 * Holds the plane as one tree of shared nodes, which {@link ResultComputer} advances in steps of 2^n generations.
 *
 * <p>Beyond 1,024 generations, a step is never longer than the run so far. That costs little, since longer steps reuse
 * the results of shorter ones, and it shows progress from the start. When the table is full, the step is abandoned, the
 * table grown or collected, and the step tried again; if it fills the table all by itself, steps shrink until they fit.
 */
public abstract sealed class HashedPlane implements Engine permits HashLife, StateHashLife {
    // A run may take this step from its very start, and never takes one beyond the longest.
    private static final int FIRST_STEP = 10;
    private static final int LONGEST_STEP = 60;
    private static final long STOPPED = -1;

    /** From this many nodes on, small steps collect garbage rather than let the table grow. */
    private static final int LARGE_TABLE = 1 << 22;

    /** What has been dropped from the table to make room, since a step last succeeded. */
    private enum Dropped {
        NOTHING,
        GARBAGE,
        RESULTS
    }

    final TreeCentre centre;
    final NodeStore nodes;
    final NodeInterner interner;
    final WorkerPool pool;

    /**
     * How much higher the table's levels and steps are than the true ones. The table counts as if every leaf were 16
     * cells wide, so this is 0 unless leaves are narrower.
     */
    private final int extraLevels;

    private final long budget;

    private final NodeTable table;
    private final ParallelStep parallel;
    private int root;

    /** The root before the last step, if there has been one since the last edit, and that step's generations. */
    private int previousRoot = NodeStore.NONE;

    private long previousStride;

    private long generationsRun;
    /** The longest step to try. It falls when a step meets a limit, and rises again while steps make few nodes. */
    private int longestStep = LONGEST_STEP;

    private int step;
    private int sizeBeforeStep;
    private Dropped dropped = Dropped.NOTHING;

    HashedPlane(BaseCase.Factory baseCase, int extraLevels, TreeCentre centre, EngineOptions options) {
        this.extraLevels = extraLevels;
        this.centre = centre;
        budget = options.memoryBudget();
        pool = new WorkerPool(Math.min(options.threads(), ParallelStep.MOST_THREADS));
        table = new NodeTable(budget, pool);
        nodes = table.nodes;
        interner = table.newInterner();
        parallel = new ParallelStep(table, baseCase, pool);
        root = TreeCentre.MIN_LEVEL + extraLevels;
    }

    /** Returns the occupied cells of a node, as a pattern's tree. */
    abstract Node tree(int node);

    /** Drops whatever is cached by node number. It is called on a collection, after which numbers are used again. */
    abstract void forgetNumbers();

    final int root() {
        return root;
    }

    /** Returns the true level of a node, whose side is 2^level cells. */
    final int levelOf(int node) {
        return nodes.level(node) - extraLevels;
    }

    @Override
    public String name() {
        return "hashlife";
    }

    @Override
    public String title() {
        return "HashLife";
    }

    @Override
    public boolean leaps() {
        return true;
    }

    /** Returns how many results have been computed so far, which measures the work done. */
    public long resultsComputed() {
        return parallel.computed();
    }

    /** Returns how many generations the next step will take, if the given number are wanted. */
    public long strideFor(long wanted) {
        return 1L << stepFor(wanted);
    }

    private int stepFor(long wanted) {
        return Math.min(Math.min(log2(wanted), longestStep), Math.max(FIRST_STEP, log2(generationsRun)));
    }

    private long stride() {
        return 1L << step;
    }

    @Override
    public long advance(long generations, BooleanSupplier stop) {
        long done = 0;
        try {
            while (done < generations) {
                long gained = attempt(generations - done, stop);
                done += Math.max(0, gained);
                if (gained == STOPPED || (done < generations && stop.getAsBoolean())) {
                    break;
                }
            }
        } catch (LifeException limit) {
            if (done == 0) {
                throw limit;
            }
        }
        return done;
    }

    /**
     * Whether one generation leaves the root unchanged. A long step that changed nothing does not show that, since it
     * may have passed over blinkers. Asking again costs only a lookup.
     */
    private boolean isStill() {
        try {
            return table.isPrepared()
                    && shrunk(parallel.result(grown(root, nodes.level(root) + 2), extraLevels, () -> false)) == root;
        } catch (NodeStore.Full full) {
            return table.grow() && table.prepare(() -> false) && isStill();
        }
    }

    /**
     * Tries one step. Returns the generations gained, 0 if it met a limit and must be tried again, or {@link #STOPPED}.
     */
    private long attempt(long wanted, BooleanSupplier stop) {
        step = stepFor(wanted);
        if (!table.prepare(stop)) {
            return STOPPED;
        }
        sizeBeforeStep = Math.min(sizeBeforeStep, table.size());
        try {
            int level = Math.max(nodes.level(root) + 2, step + extraLevels + 3);
            int result = parallel.result(grown(root, level), step + extraLevels, stop);
            if (result == NodeStore.NONE) {
                return STOPPED;
            }
            int next = shrunk(result);
            if (!isOnPlane(next)) {
                shorten(Pattern.beyondReach());
                return 0;
            }
            previousRoot = root;
            previousStride = stride();
            root = next;
        } catch (NodeStore.Full full) {
            if (!table.grow()) {
                makeRoom();
            }
            return 0;
        }
        generationsRun = Math.min(generationsRun + stride(), 1L << LONGEST_STEP);
        dropped = Dropped.NOTHING;
        afterStep(table.size() - sizeBeforeStep);
        return stride();
    }

    /** Makes the next attempt take a shorter step, or throws the reason if the step was a single generation. */
    private void shorten(LifeException reason) {
        if (step == 0) {
            throw reason;
        }
        longestStep = 3 * step / 4;
    }

    /** Frees nodes of a table that cannot grow. While a step keeps failing, it drops the garbage and then the results too. */
    private void makeRoom() {
        if (dropped == Dropped.RESULTS || (dropped == Dropped.GARBAGE && step > 0)) {
            shorten(tooLarge());
        }
        dropped = dropped == Dropped.NOTHING ? Dropped.GARBAGE : Dropped.RESULTS;
        collect(dropped == Dropped.GARBAGE);
    }

    private void afterStep(int nodesInStep) {
        if (step == longestStep && step < LONGEST_STEP && nodesInStep < table.limit() / 8) {
            longestStep++;
        }
        boolean smallSteps = nodesInStep < table.size() / 32;
        if (smallSteps && table.size() > Math.max(LARGE_TABLE, 4L * table.survivors())) {
            collect(true);
        }
        sizeBeforeStep = table.size();
    }

    private void collect(boolean keepResults) {
        table.collect(new int[] {root, previousRoot}, keepResults);
        forgetNumbers();
    }

    private LifeException tooLarge() {
        return new LifeException("The pattern is too large for HashLife in " + (budget >> 20) + " MB of memory.");
    }

    private boolean isOnPlane(int node) {
        int level = levelOf(node);
        return level < Node.MAX_LEVEL || (level == Node.MAX_LEVEL && centre.holds(tree(node)));
    }

    /** Returns a node of at least the given level, with the same cells in its middle and empty space around them. */
    final int grown(int node, int level) {
        int grown = node;
        for (int from = nodes.level(node); from < level; from++) {
            int empty = from - 1;
            long blank = pair(empty, empty);
            int nw = interner.branch(from, blank, pair(empty, nodes.child(grown, 0)));
            int ne = interner.branch(from, blank, pair(nodes.child(grown, 1), empty));
            int sw = interner.branch(from, pair(empty, nodes.child(grown, 2)), blank);
            int se = interner.branch(from, pair(nodes.child(grown, 3), empty), blank);
            grown = interner.branch(from + 1, pair(nw, ne), pair(sw, se));
        }
        return grown;
    }

    /** Undoes {@link #grown}: returns the node's centre, again and again for as long as that holds all its cells. */
    private int shrunk(int node) {
        int level = levelOf(node);
        for (int i = 0; i < 16; i++) {
            boolean outer = i / 4 + i % 4 != 3;
            if (level == TreeCentre.MIN_LEVEL
                    || (outer && !NodeStore.isEmpty(nodes.child(nodes.child(node, i / 4), i % 4)))) {
                return node;
            }
        }
        return shrunk(parallel.centre(node));
    }

    /** Makes an edited tree the root. The maker is called again if the table fills. */
    final void replaceRoot(IntSupplier maker) {
        root = withRoom(() -> shrunk(maker.getAsInt()));
        previousRoot = NodeStore.NONE;
        sizeBeforeStep = table.size();
    }

    /** Makes an edit. If the table is too full for it, it drops all garbage and results, and makes the edit again. */
    final void editWithRoom(Runnable edit) {
        try {
            edit.run();
        } catch (LifeException full) {
            collect(false);
            edit.run();
        }
    }

    /** Makes a node, growing the table as often as that takes. */
    final int withRoom(IntSupplier maker) {
        while (true) {
            table.prepare(() -> false);
            try {
                return maker.getAsInt();
            } catch (NodeStore.Full full) {
                if (!table.grow()) {
                    throw tooLarge();
                }
            }
        }
    }

    /** Returns the root of one generation ago, or {@link NodeStore#NONE} if that is not known. */
    final int rootBefore() {
        boolean known = previousRoot != NodeStore.NONE && (previousStride == 1 || (previousRoot == root && isStill()));
        return known ? previousRoot : NodeStore.NONE;
    }

    @Override
    public void close() {
        pool.close();
    }

    private static int log2(long n) {
        return Long.SIZE - 1 - Long.numberOfLeadingZeros(n);
    }
}
