package org.lifestudio.engine.statehash;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.CellsNode;
import org.lifestudio.core.cells.Node;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.cells.TreeCentre;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.LocalRule;
import org.lifestudio.core.rule.States;
import org.lifestudio.engine.BirthsAndDeaths;
import org.lifestudio.engine.Counters;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.StateEngine;
import org.lifestudio.engine.ViewCells;

/**
 * The plane as one tree, advanced in steps of 2^n generations. Beyond 1,024 generations, a step is never longer than the
 * run so far, so that progress shows from the start. When memory is full, all but the present is dropped; a step that
 * fills it alone is tried again shorter.
 */
public final class StateHashLife implements StateEngine {
    private static final int FIRST_STEP = 10;
    private static final int LONGEST_STEP = 59;
    private static final int WORK_PER_RESULT = 300;

    /** From this many nodes on, a run of short steps drops its past rather than let the table grow. */
    private static final int LARGE_TABLE = 1 << 22;

    /** A node with its level, lying about the centre. */
    private record Root(int node, int level) {}

    private final LocalRule rule;
    private final long budget;
    private final TreeCentre centre;
    private final StateNodes nodes;
    private final StateResults results;
    private final StateTrees trees;

    private Root root = new Root(0, TreeCentre.MIN_LEVEL);

    /** One generation earlier, if the last step was that short. */
    private @Nullable Root before;

    private boolean oddGeneration;
    private long generationsRun;
    private int longestStep = LONGEST_STEP;
    private int sizeAfterCollecting;
    private boolean justCollected;

    /** The world must be the plane, under a {@link LocalRule}. */
    public StateHashLife(World world, EngineOptions options) {
        rule = (LocalRule) world.rule();
        budget = options.memoryBudget();
        centre = TreeCentre.of(world.pattern());
        nodes = new StateNodes(budget);
        results = new StateResults(nodes, rule);
        trees = new StateTrees(nodes, rule.states());
        oddGeneration = world.generation().testBit(0);
        replace(world.cells());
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

    @Override
    public long work() {
        return WORK_PER_RESULT * results.computed();
    }

    @Override
    public long advance(long generations, BooleanSupplier stop) {
        long done = 0;
        try {
            do {
                done += done < generations ? attempt(generations - done, stop) : 0;
            } while (done < generations && !stop.getAsBoolean());
        } catch (StateResults.Stopped stopped) {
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
        int step = Math.min(Math.min(log2(wanted), longestStep), Math.max(FIRST_STEP, log2(generationsRun)));
        if (step < FIRST_STEP && nodes.size() > LARGE_TABLE + 4L * sizeAfterCollecting) {
            collect();
        }
        try {
            Root wide = grown(root, Math.max(root.level + 2, step + 3));
            Root next = shrunk(new Root(results.of(wide.node, wide.level, step, oddGeneration, stop), wide.level - 1));
            if (next.level > Node.MAX_LEVEL
                    || (next.level == Node.MAX_LEVEL
                            && !centre.holds(
                                    trees.tree(next.node, next.level).layers().get(0)))) {
                shorten(step, Pattern.beyondReach());
                return 0;
            }
            before = step == 0 ? root : null;
            root = next;
        } catch (StateNodes.Full full) {
            if (justCollected) {
                shorten(step, tooLarge());
            }
            collect();
            return 0;
        }
        justCollected = false;
        oddGeneration ^= step == 0;
        generationsRun = Math.min(generationsRun + (1L << step), 1L << LONGEST_STEP);
        return 1L << step;
    }

    private void shorten(int step, LifeException reason) {
        if (step == 0) {
            throw reason;
        }
        longestStep = 3 * step / 4;
    }

    private void collect() {
        root = new Root(nodes.keepOnly(root.node), root.level);
        before = null;
        trees.forget();
        sizeAfterCollecting = nodes.size();
        justCollected = true;
    }

    private LifeException tooLarge() {
        return new LifeException("The pattern is too large for HashLife in " + (budget >> 20) + " MB of memory.");
    }

    /** The same cells with empty space around them. */
    private Root grown(Root from, int level) {
        if (from.level >= level) {
            return from;
        }
        int nw = nodes.find(from.level, 0, 0, 0, nodes.child(from.node, 0));
        int ne = nodes.find(from.level, 0, 0, nodes.child(from.node, 1), 0);
        int sw = nodes.find(from.level, 0, nodes.child(from.node, 2), 0, 0);
        int se = nodes.find(from.level, nodes.child(from.node, 3), 0, 0, 0);
        return grown(new Root(nodes.find(from.level + 1, nw, ne, sw, se), from.level + 1), level);
    }

    private Root shrunk(Root from) {
        int node = from.node;
        for (int i = 0; i < 16; i++) {
            boolean outer = i / 4 + i % 4 != 3;
            if (from.level == TreeCentre.MIN_LEVEL || (outer && nodes.child(nodes.child(node, i / 4), i % 4) != 0)) {
                return from;
            }
        }
        int level = from.level - 1;
        return shrunk(new Root(
                nodes.middle(
                        level, nodes.child(node, 0), nodes.child(node, 1), nodes.child(node, 2), nodes.child(node, 3)),
                level));
    }

    @Override
    public void edit(Pattern cleared, Cells set) {
        Cells edited = cells().minus(cleared).overlaid(set);
        if (nodes.size() > nodes.limit() / 2) {
            collect();
        }
        replace(edited);
    }

    private void replace(Cells cells) {
        int level = centre.levelFor(cells.occupied());
        long half = 1L << (level - 1);
        try {
            root = new Root(trees.number(CellsNode.of(cells, level, centre.x() - half, centre.y() - half)), level);
        } catch (StateNodes.Full full) {
            throw tooLarge();
        }
        before = null;
    }

    @Override
    public Cells cells() {
        return cellsOf(root);
    }

    private Cells cellsOf(Root from) {
        long half = 1L << (from.level - 1);
        return trees.tree(from.node, from.level).at(centre.x() - half, centre.y() - half);
    }

    @Override
    public Counters counters() {
        Cells now = cells();
        return new Counters(
                States.alive(rule, now).population(),
                now.occupied().bounds(),
                before == null ? null : BirthsAndDeaths.between(cellsOf(before), now, rule));
    }

    @Override
    public ViewCells view(Box area, int level) {
        return new ViewCells(cells(), level == 0 && before != null ? cellsOf(before) : null);
    }

    @Override
    public void close() {}

    private static int log2(long n) {
        return Long.SIZE - 1 - Long.numberOfLeadingZeros(n);
    }
}
