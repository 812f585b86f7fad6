package org.lifestudio.engine;

import static org.lifestudio.engine.NodeTable.pair;

import java.util.function.BooleanSupplier;
import org.lifestudio.core.LifeException;
import org.lifestudio.core.Node;
import org.lifestudio.core.Pattern;

/**
 * The plane as one tree of shared nodes, advanced by {@link Futures} in steps of 2^n generations.
 *
 * <p>A step is never longer than the run so far. That costs little, since longer steps reuse the results of shorter ones,
 * and it shows progress from the start. When the table is full, the step is abandoned, the table collected and the step
 * tried again; if it fills the table all by itself, steps are halved until they fit.
 */
final class HashLife implements Engine {
    private static final int FIRST_STEP = 3;
    private static final int LONGEST_STEP = 60;

    /** From this many nodes on, a run of small steps collects rather than let the table grow. */
    private static final int LARGE_TABLE = 1 << 22;

    /** How much was dropped since a step last succeeded. */
    private enum Dropped {
        NOTHING,
        GARBAGE,
        RESULTS
    }

    private final long budget;
    private final Frame frame;
    private final NodeTable table;
    private final Futures futures;
    private final Translator translator;
    private int root = Frame.MIN_LEVEL;
    private Pattern last = Pattern.EMPTY;

    private long age;
    private int ceiling = LONGEST_STEP;
    private int step;
    private int sizeBeforeStep;
    private Dropped dropped = Dropped.NOTHING;

    HashLife(Kernel kernel, Pattern pattern, long budget) {
        this.budget = budget;
        frame = Frame.of(pattern);
        table = new NodeTable(budget);
        Patch patches = new Patch(table, kernel);
        futures = new Futures(table, patches);
        translator = new Translator(table, patches);
        replace(pattern);
    }

    @Override
    public String name() {
        return "hashlife";
    }

    /** The generations in the step that is under way, or else in the last. */
    long stride() {
        return 1L << step;
    }

    @Override
    public long advance(long generations, BooleanSupplier stop) {
        long done = 0;
        try {
            while (done < generations) {
                done += attempt(generations - done, stop);
                if (done < generations && stop.getAsBoolean()) {
                    break;
                }
            }
        } catch (Futures.Stopped stopped) {
            return done;
        } catch (LifeException limit) {
            if (done == 0) {
                throw limit;
            }
        }
        return done;
    }

    /** Returns the generations gained: none if the step met a limit, and must be tried again. */
    private long attempt(long wanted, BooleanSupplier stop) {
        step = Math.min(Math.min(log2(wanted), ceiling), Math.max(FIRST_STEP, log2(age)));
        try {
            int level = Math.max(table.level(root) + 2, step + 3);
            int next = shrunk(futures.of(grown(root, level), step, stop));
            if (!isOnPlane(next)) {
                shorten(Pattern.beyondReach());
                return 0;
            }
            root = next;
        } catch (NodeTable.Full full) {
            makeRoom();
            return 0;
        }
        age = Math.min(age + stride(), 1L << LONGEST_STEP);
        dropped = Dropped.NOTHING;
        tidy(table.size() - sizeBeforeStep);
        return stride();
    }

    private void shorten(LifeException reason) {
        if (step == 0) {
            throw reason;
        }
        ceiling = step - 1;
    }

    private void makeRoom() {
        if (dropped == Dropped.RESULTS || dropped == Dropped.GARBAGE && step > 0) {
            shorten(tooLarge());
        }
        dropped = dropped == Dropped.NOTHING ? Dropped.GARBAGE : Dropped.RESULTS;
        collect(dropped == Dropped.GARBAGE);
    }

    private void tidy(int nodesInStep) {
        if (step == ceiling && step < LONGEST_STEP && nodesInStep < table.limit() / 8) {
            ceiling++;
        }
        boolean smallSteps = table.capacity() >= LARGE_TABLE && nodesInStep < table.capacity() / 16;
        if (smallSteps && table.size() + 2 * nodesInStep > table.capacity()) {
            collect(true);
            if (table.size() > table.capacity() / 4) {
                table.grow();
            }
        }
        sizeBeforeStep = table.size();
    }

    private void collect(boolean keepResults) {
        root = table.collect(root, keepResults);
        if (keepResults && table.size() > table.limit() / 2) {
            root = table.collect(root, false);
        }
        translator.forget();
        sizeBeforeStep = table.size();
    }

    private LifeException tooLarge() {
        return new LifeException("The pattern is too large for HashLife in " + (budget >> 20) + " MB of memory.");
    }

    private boolean isOnPlane(int node) {
        int level = table.level(node);
        return level < Node.MAX_LEVEL || level == Node.MAX_LEVEL && frame.holds(tree(node));
    }

    /** The same cells with empty space around them. */
    private int grown(int node, int level) {
        int grown = node;
        for (int from = table.level(node); from < level; from++) {
            int empty = from - 1;
            long blank = pair(empty, empty);
            int nw = table.branch(from, blank, pair(empty, table.child(grown, 0)));
            int ne = table.branch(from, blank, pair(table.child(grown, 1), empty));
            int sw = table.branch(from, pair(empty, table.child(grown, 2)), blank);
            int se = table.branch(from, pair(table.child(grown, 3), empty), blank);
            grown = table.branch(from + 1, pair(nw, ne), pair(sw, se));
        }
        return grown;
    }

    private int shrunk(int node) {
        int level = table.level(node);
        for (int i = 0; i < 16; i++) {
            boolean outer = i / 4 + i % 4 != 3;
            if (level == Frame.MIN_LEVEL || outer && !NodeTable.isEmpty(table.child(table.child(node, i / 4), i % 4))) {
                return node;
            }
        }
        return shrunk(futures.centre(table.north(node), table.south(node), level - 1));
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
        int level = Math.max(table.level(root), frame.levelFor(pattern));
        try {
            root = shrunk(translator.toTable(frame.cut(pattern, level), frame.cut(last, level), grown(root, level)));
        } catch (NodeTable.Full full) {
            throw tooLarge();
        }
        last = pattern;
        sizeBeforeStep = table.size();
    }

    @Override
    public Pattern snapshot() {
        last = frame.place(tree(root));
        return last;
    }

    private Node tree(int node) {
        return translator.toTree(node, frame.cut(last, table.level(node)));
    }

    @Override
    public void close() {}

    private static int log2(long n) {
        return Long.SIZE - 1 - Long.numberOfLeadingZeros(n);
    }
}
