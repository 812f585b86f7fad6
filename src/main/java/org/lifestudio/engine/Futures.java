package org.lifestudio.engine;

import static org.lifestudio.engine.NodeTable.NONE;
import static org.lifestudio.engine.NodeTable.east;
import static org.lifestudio.engine.NodeTable.pair;
import static org.lifestudio.engine.NodeTable.west;

import java.util.function.BooleanSupplier;

/**
 * Gosper's recursion, the heart of HashLife.
 *
 * <p>Nothing travels faster than a cell a generation, so a square of side 4n decides its own centre, of side 2n, for n
 * generations. That centre is its result. Nine overlapping squares of half the side give results that fit together, n/2
 * generations on; four squares cut from those give the other n/2. Equal squares are one node, which remembers its result,
 * so whatever repeats in space or in time is computed once. For a shorter step, the second round only trims.
 */
final class Futures {
    /** Between questions to {@code stop}: about a millisecond. */
    private static final int RESULTS_PER_POLL = 512;

    /** Unwinds the recursion. The results so far stay in the table, so the next attempt soon finds its place. */
    static final class Stopped extends RuntimeException {
        Stopped() {
            super(null, null, false, false);
        }
    }

    private final NodeTable table;
    private final Patch patches;
    private BooleanSupplier stop = () -> false;
    private int step;
    private int untilPoll;

    Futures(NodeTable table, Patch patches) {
        this.table = table;
        this.patches = patches;
    }

    /** The centre of the node after 2^step generations. The node's level must be at least step + 2. */
    int of(int node, int newStep, BooleanSupplier newStop) {
        step = newStep;
        stop = newStop;
        untilPoll = RESULTS_PER_POLL;
        return result(node, table.level(node));
    }

    private int result(int node, int level) {
        if (NodeTable.isEmpty(node)) {
            return level - 1;
        }
        int known = table.result(node, level - 2 <= step, step);
        return known != NONE ? known : compute(node, level);
    }

    private int compute(int node, int level) {
        long north = table.north(node);
        long south = table.south(node);
        int result = level == Patch.LEVEL + 1
                ? patches.centre(north, south, 1 << Math.min(step, level - 2))
                : combine(north, south, level - 1);
        table.remember(node, level - 2 <= step, step, result);
        return result;
    }

    /** From two pairs of children of the given level. */
    private int combine(long north, long south, int level) {
        long nwSouth = table.south(west(north));
        long neSouth = table.south(east(north));
        long swNorth = table.north(west(south));
        long seNorth = table.north(east(south));
        long aboveCentre = between(nwSouth, neSouth);
        long belowCentre = between(swNorth, seNorth);

        // Looking all five up first lets their cache misses overlap.
        int n = table.branch(level, between(table.north(west(north)), table.north(east(north))), aboveCentre);
        int w = table.branch(level, nwSouth, swNorth);
        int c = table.branch(level, aboveCentre, belowCentre);
        int e = table.branch(level, neSouth, seNorth);
        int s = table.branch(level, belowCentre, between(table.south(west(south)), table.south(east(south))));

        int nw = result(west(north), level);
        n = result(n, level);
        int ne = result(east(north), level);
        w = result(w, level);
        c = result(c, level);
        e = result(e, level);
        int sw = result(west(south), level);
        s = result(s, level);
        int se = result(east(south), level);

        long top = pair(finish(pair(nw, n), pair(w, c), level), finish(pair(n, ne), pair(c, e), level));
        long bottom = pair(finish(pair(w, c), pair(sw, s), level), finish(pair(c, e), pair(s, se), level));
        if (--untilPoll == 0) {
            poll();
        }
        return table.branch(level, top, bottom);
    }

    private int finish(long north, long south, int level) {
        return level - 1 <= step ? result(table.branch(level, north, south), level) : centre(north, south, level - 1);
    }

    /** The node at the centre of two pairs of the given level, as it is now. */
    int centre(long north, long south, int level) {
        if (level == Patch.LEVEL) {
            return patches.centre(north, south, 0);
        }
        return table.branch(
                level,
                between(table.south(west(north)), table.south(east(north))),
                between(table.north(west(south)), table.north(east(south))));
    }

    private static long between(long westPair, long eastPair) {
        return westPair << 32 | eastPair >>> 32;
    }

    private void poll() {
        untilPoll = RESULTS_PER_POLL;
        if (stop.getAsBoolean()) {
            throw new Stopped();
        }
    }
}
