package org.lifestudio.engine.hashlife;

import static org.lifestudio.engine.hashlife.NodeStore.pair;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Node;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.cells.TreeCentre;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.engine.BirthsAndDeaths;
import org.lifestudio.engine.Counters;
import org.lifestudio.engine.Engine;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.ViewCells;
import org.lifestudio.engine.kernel.Kernel;
import org.lifestudio.engine.kernel.WorkerPool;

/**
 * The plane as one tree of shared nodes, advanced by {@link ResultComputer} in steps of 2^n generations.
 *
 * <p>Beyond 1,024 generations, a step is never longer than the run so far. That costs little, since longer steps reuse
 * the results of shorter ones, and it shows progress from the start. When the table is full, the step is abandoned, the
 * table grown or collected, and the step tried again; if it fills the table all by itself, steps shrink until they fit.
 */
public final class HashLife implements Engine {
    private static final int FIRST_STEP = 10;
    private static final int LONGEST_STEP = 60;
    private static final long STOPPED = -1;

    /** From this many nodes on, a run of small steps collects rather than let the table grow. */
    private static final int LARGE_TABLE = 1 << 22;

    /** How much was dropped since a step last succeeded. */
    private enum Dropped {
        NOTHING,
        GARBAGE,
        RESULTS
    }

    private final long budget;
    private final TreeCentre centre;
    private final WorkerPool pool;
    private final NodeTable table;
    private final NodeStore nodes;
    private final NodeInterner interner;
    private final ParallelStep parallel;
    private final TreeExporter exporter;
    private final NodeCounter counter;
    private int root = TreeCentre.MIN_LEVEL;

    /** The root before the last step, if there has been one since the last edit, and that step's generations. */
    private int previousRoot = NodeStore.NONE;

    private long previousStride;

    private Pattern last = Pattern.EMPTY;

    private long generationsRun;
    private int longestStep = LONGEST_STEP;
    private int step;
    private int sizeBeforeStep;
    private Dropped dropped = Dropped.NOTHING;

    public HashLife(Kernel kernel, Pattern pattern, EngineOptions options) {
        budget = options.memoryBudget();
        centre = TreeCentre.of(pattern);
        pool = new WorkerPool(Math.min(options.threads(), ParallelStep.MOST_THREADS));
        table = new NodeTable(budget, pool);
        nodes = table.nodes;
        interner = table.newInterner();
        parallel = new ParallelStep(table, kernel, pool);
        exporter = new TreeExporter(nodes);
        counter = new NodeCounter(nodes);
        replace(pattern);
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

    /** Its work so far. */
    public long resultsComputed() {
        return parallel.computed();
    }

    /** The generations in the next step, if so many are wanted. */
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

    /** A leap that changed nothing may have passed over blinkers. One generation tells, and costs a lookup next time. */
    private boolean isStill() {
        try {
            return table.isPrepared()
                    && shrunk(parallel.result(grown(root, nodes.level(root) + 2), 0, () -> false)) == root;
        } catch (NodeStore.Full full) {
            return table.grow() && table.prepare(() -> false) && isStill();
        }
    }

    /** Returns the generations gained: none if the step met a limit, and must be tried again. */
    private long attempt(long wanted, BooleanSupplier stop) {
        step = stepFor(wanted);
        if (!table.prepare(stop)) {
            return STOPPED;
        }
        sizeBeforeStep = Math.min(sizeBeforeStep, table.size());
        try {
            int level = Math.max(nodes.level(root) + 2, step + 3);
            int result = parallel.result(grown(root, level), step, stop);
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

    private void shorten(LifeException reason) {
        if (step == 0) {
            throw reason;
        }
        longestStep = 3 * step / 4;
    }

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
        counter.forget();
        exporter.forget();
    }

    private LifeException tooLarge() {
        return new LifeException("The pattern is too large for HashLife in " + (budget >> 20) + " MB of memory.");
    }

    private boolean isOnPlane(int node) {
        int level = nodes.level(node);
        return level < Node.MAX_LEVEL || (level == Node.MAX_LEVEL && centre.holds(tree(node)));
    }

    /** The same cells with empty space around them. */
    private int grown(int node, int level) {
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

    private int shrunk(int node) {
        int level = nodes.level(node);
        for (int i = 0; i < 16; i++) {
            boolean outer = i / 4 + i % 4 != 3;
            if (level == TreeCentre.MIN_LEVEL
                    || (outer && !NodeStore.isEmpty(nodes.child(nodes.child(node, i / 4), i % 4)))) {
                return node;
            }
        }
        return shrunk(parallel.centre(node));
    }

    @Override
    public void edit(Pattern cleared, Pattern set) {
        Pattern edited = snapshot().minus(cleared).union(set);
        try {
            replace(edited);
        } catch (LifeException full) {
            collect(false);
            replace(edited);
        }
    }

    /** The last snapshot must be up to date. */
    private void replace(Pattern pattern) {
        int level = Math.max(nodes.level(root), centre.levelFor(pattern));
        int old = withRoom(() -> grown(root, level));
        TreeImporter importer =
                new TreeImporter(nodes, interner, centre.cut(pattern, level), centre.cut(last, level), old);
        root = withRoom(() -> shrunk(importer.number()));
        last = pattern;
        previousRoot = NodeStore.NONE;
        sizeBeforeStep = table.size();
    }

    /** Makes a node, growing the table as often as that takes. */
    private int withRoom(IntSupplier maker) {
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

    @Override
    public Pattern snapshot() {
        last = centre.place(tree(root));
        return last;
    }

    @Override
    public Counters counters() {
        BigInteger population = counter.population(root);
        long half = 1L << (nodes.level(root) - 1);
        Optional<Box> bounds = counter.bounds(root).map(box -> box.moved(centre.x() - half, centre.y() - half));
        if (!hasGenerationBefore()) {
            return new Counters(population, bounds, null);
        }
        BigInteger survivors = counter.overlap(previousRoot, root);
        return new Counters(
                population, bounds, BirthsAndDeaths.of(counter.population(previousRoot), population, survivors));
    }

    private boolean hasGenerationBefore() {
        return previousRoot != NodeStore.NONE && (previousStride == 1 || (previousRoot == root && isStill()));
    }

    @Override
    public ViewCells view(Box area, int level) {
        ViewBuilder builder = new ViewBuilder(nodes, counter, exporter, area, level);
        Node now = builder.build(root, centre);
        return new ViewCells(
                centre.holds(now) ? centre.place(now) : snapshot(),
                level == 0 && hasGenerationBefore() ? centre.place(builder.build(previousRoot, centre)) : null);
    }

    private Node tree(int node) {
        return exporter.toTree(node, centre.cut(last, nodes.level(node)));
    }

    @Override
    public void close() {
        pool.close();
    }

    private static int log2(long n) {
        return Long.SIZE - 1 - Long.numberOfLeadingZeros(n);
    }
}
