package org.lifestudio.engine.hashlife;

import static org.lifestudio.engine.hashlife.NodeStore.east;
import static org.lifestudio.engine.hashlife.NodeStore.pair;
import static org.lifestudio.engine.hashlife.NodeStore.west;
import static org.lifestudio.engine.hashlife.Subsquares.between;

import org.lifestudio.core.cells.CellsBuilder;
import org.lifestudio.core.cells.CellsNode;
import org.lifestudio.core.rule.LocalRule;
import org.lifestudio.core.rule.block.Transition;

/**
 * Advances leaves of 4 by 4 cells with states. A leaf's first two words are its northern and southern pair of quarters,
 * and a quarter is four states, a byte each from the lowest. If the rule alternates, the third word is the parity: 1 in
 * odd generations, since their future differs. A block is any 4 by 4 cells in the same two words. Most blocks have been
 * seen lately, so a cache saves asking the rule.
 */
final class StateLeafStepper implements BaseCase {
    private static final int SIDE = 4;
    private static final int EXTRA_LEVELS = 2;

    private static final int PARITY = 2;
    private static final int CACHE_BITS = 15;

    record Leaves(LocalRule rule) implements StateLeaves {
        @Override
        public int extraLevels() {
            return EXTRA_LEVELS;
        }

        @Override
        public BaseCase newStepper(NodeStore nodes, NodeInterner interner) {
            return new StateLeafStepper(nodes, interner, rule);
        }

        @Override
        public long[] pack(CellsNode leaf, int x, int y, int parity) {
            long[] key = new long[4];
            long north = pair(quarter(leaf, x, y), quarter(leaf, x + 2, y));
            long south = pair(quarter(leaf, x, y + 2), quarter(leaf, x + 2, y + 2));
            putKey(north, south, parity, key, 0);
            return key;
        }

        private static int quarter(CellsNode leaf, int x, int y) {
            return leaf.stateAt(x, y)
                    | (leaf.stateAt(x + 1, y) << 8)
                    | (leaf.stateAt(x, y + 1) << 16)
                    | (leaf.stateAt(x + 1, y + 1) << 24);
        }

        @Override
        public void unpack(NodeStore nodes, int leaf, int x, int y, long[][] rows) {
            for (int cell = 0; cell < SIDE * SIDE; cell++) {
                int state = stateAt(nodes.north(leaf), nodes.south(leaf), cell % SIDE, cell / SIDE);
                for (int layerMask = CellsBuilder.layersOf(state); layerMask != 0; layerMask &= layerMask - 1) {
                    rows[Integer.numberOfTrailingZeros(layerMask)][y + cell / SIDE] |= 1L << (x + cell % SIDE);
                }
            }
        }
    }

    private final NodeStore nodes;
    private final NodeInterner interner;

    /** The transition from an even generation, and that from an odd one. */
    private final Transition[] transitions;

    /** This is 1 if the rule alternates between its two transitions, and otherwise 0. */
    private final int parityMask;

    /**
     * Recent blocks, three words to an entry: the block's two, and its parity paired with its next centre. An unused
     * entry is all zeros, which is correct for the empty block.
     */
    private final long[] cache = new long[3 << CACHE_BITS];

    private final int[] neighbourhood = new int[9];
    private long[] keys = {};

    StateLeafStepper(NodeStore nodes, NodeInterner interner, LocalRule rule) {
        this.nodes = nodes;
        this.interner = interner;
        transitions = new Transition[] {rule.from(false), rule.from(true)};
        parityMask = rule.alternates() ? 1 : 0;
    }

    /** Writes a leaf into {@code keys} at the given index. The empty leaf always gets parity 0. */
    private static void putKey(long north, long south, int parity, long[] keys, int key) {
        keys[4 * key] = north;
        keys[4 * key + 1] = south;
        keys[4 * key + PARITY] = (north | south) == 0 ? 0 : parity;
    }

    /** Returns the state at (x, y) of a leaf or a block. */
    private static int stateAt(long north, long south, int x, int y) {
        long pair = y < 2 ? north : south;
        return (int) (pair >>> ((x < 2 ? Integer.SIZE : 0) + 16 * (y & 1) + 8 * (x & 1))) & 0xFF;
    }

    @Override
    public void centres(long[] squares, int count, int sixteenths, int[] centres) {
        if (keys.length < 4 * count) {
            keys = new long[8 * count];
        }
        for (int i = 0; i < count; i++) {
            centre(squares[2 * i], squares[2 * i + 1], sixteenths >> EXTRA_LEVELS, i);
        }
        interner.find(LeafStepper.LEVEL, keys, count, centres);
    }

    /** Advances a square by up to two generations, and writes its centre as a key. */
    private void centre(long northLeaves, long southLeaves, int generations, int key) {
        int nw = west(northLeaves);
        int ne = east(northLeaves);
        int sw = west(southLeaves);
        int se = east(southLeaves);
        int parity = (int)
                (nodes.word(nw, PARITY) | nodes.word(ne, PARITY) | nodes.word(sw, PARITY) | nodes.word(se, PARITY));
        long upper = between(nodes.south(nw), nodes.south(ne));
        long lower = between(nodes.north(sw), nodes.north(se));
        if (generations == 0) {
            putKey(upper, lower, parity, keys, key);
            return;
        }
        int north = next(between(nodes.north(nw), nodes.north(ne)), upper, parity);
        int middle = next(upper, lower, parity);
        int south = next(lower, between(nodes.south(sw), nodes.south(se)), parity);
        long topWest = pair(next(nodes.north(nw), nodes.south(nw), parity), north);
        long topEast = pair(north, next(nodes.north(ne), nodes.south(ne), parity));
        long middleWest = pair(next(nodes.south(nw), nodes.north(sw), parity), middle);
        long middleEast = pair(middle, next(nodes.south(ne), nodes.north(se), parity));
        long bottomWest = pair(next(nodes.north(sw), nodes.south(sw), parity), south);
        long bottomEast = pair(south, next(nodes.north(se), nodes.south(se), parity));
        int later = parity ^ parityMask;
        if (generations == 1) {
            long top = pair(middleOf(topWest, middleWest), middleOf(topEast, middleEast));
            putKey(top, pair(middleOf(middleWest, bottomWest), middleOf(middleEast, bottomEast)), later, keys, key);
        } else {
            long top = pair(next(topWest, middleWest, later), next(topEast, middleEast, later));
            putKey(
                    top,
                    pair(next(middleWest, bottomWest, later), next(middleEast, bottomEast, later)),
                    parity,
                    keys,
                    key);
        }
    }

    /** Returns the middle four cells of a block, without advancing them. */
    private static int middleOf(long north, long south) {
        return (west(north) >>> 24)
                | ((east(north) >>> 8) & 0xFF00)
                | ((west(south) << 8) & 0xFF_0000)
                | (east(south) << 24);
    }

    /** Returns the middle four cells of a block one generation later. */
    private int next(long north, long south, int parity) {
        long hash = north * 0x9E37_79B9_7F4A_7C15L + Long.rotateLeft(south * 0xC2B2_AE3D_27D4_EB4FL, 29) + parity;
        int at = 3 * (int) (((hash ^ (hash >>> Integer.SIZE)) * 0xD6E8_FEB8_6659_FD93L) >>> -CACHE_BITS);
        if (((cache[at] ^ north) | (cache[at + 1] ^ south) | (west(cache[at + 2]) ^ parity)) != 0) {
            cache[at] = north;
            cache[at + 1] = south;
            cache[at + 2] = pair(parity, compute(north, south, transitions[parity]));
        }
        return east(cache[at + 2]);
    }

    private int compute(long north, long south, Transition transition) {
        int quarter = 0;
        for (int cell = 0; cell < 4; cell++) {
            for (int place = 0; place < 9; place++) {
                neighbourhood[place] = stateAt(north, south, cell % 2 + place % 3, cell / 2 + place / 3);
            }
            quarter |= transition.next(neighbourhood) << (8 * cell);
        }
        return quarter;
    }
}
