package org.lifestudio.engine.statehash;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The distinct squares, each known by a number. A square of 2 by 2 cells, level 1, is not stored: its number is its four
 * states, a byte each from the lowest. The empty square is 0 at every level.
 */
final class StateNodes {
    /** Thrown when the memory budget has no room for another node. */
    static final class Full extends RuntimeException {
        Full() {
            super(null, null, false, false);
        }
    }

    // A node is its four children and then these, and its number is where it starts in the array.
    private static final int LEVEL = 4;
    private static final int RESULT = 5;
    private static final int RESULT_KEY = 6;
    private static final int NEXT_IN_BUCKET = 7;
    private static final int INTS = 8;

    /** With its bucket, and with the old array that is still there while it grows. */
    private static final int BYTES_PER_NODE = 60;

    private final int limit;
    private int[] nodes = new int[INTS << 10];
    private int[] buckets = new int[1 << 11];
    private int end = INTS;

    StateNodes(long budget) {
        limit = (int) Math.min(Integer.MAX_VALUE / INTS - 1, budget / BYTES_PER_NODE);
    }

    int size() {
        return end / INTS;
    }

    int limit() {
        return limit;
    }

    /** Of a node of level 2 or more. */
    int child(int node, int quadrant) {
        return nodes[node + quadrant];
    }

    /** The key says which future is meant, and is never 0. */
    boolean hasResult(int node, int key) {
        return nodes[node + RESULT_KEY] == key;
    }

    int result(int node) {
        return nodes[node + RESULT];
    }

    void setResult(int node, int key, int result) {
        nodes[node + RESULT] = result;
        nodes[node + RESULT_KEY] = key;
    }

    /** The node of a level from 2 up with those children. */
    int find(int level, int nw, int ne, int sw, int se) {
        if ((nw | ne | sw | se) == 0) {
            return 0;
        }
        int[] all = nodes;
        for (int node = buckets[bucket(nw, ne, sw, se)]; node != 0; node = all[node + NEXT_IN_BUCKET]) {
            if (((all[node] ^ nw)
                            | (all[node + 1] ^ ne)
                            | (all[node + 2] ^ sw)
                            | (all[node + 3] ^ se)
                            | (all[node + LEVEL] ^ level))
                    == 0) {
                return node;
            }
        }
        return add(level, nw, ne, sw, se);
    }

    /** The square in the middle of four nodes of a level, which has their level too. */
    int middle(int level, int nw, int ne, int sw, int se) {
        if (level == 1) {
            return (nw >>> 24) | ((ne >>> 8) & 0xFF00) | ((sw << 8) & 0xFF_0000) | (se << 24);
        }
        return find(level, nodes[nw + 3], nodes[ne + 2], nodes[sw + 1], nodes[se]);
    }

    /** Drops every result and every node that is not part of that one, and returns its new number. */
    int keepOnly(int root) {
        // Children come before their parents, so one sweep down marks all that is kept, and one up renumbers it.
        BitSet kept = new BitSet();
        kept.set(root / INTS);
        for (int index = root / INTS; index > 0; index = kept.previousSetBit(index - 1)) {
            for (int quadrant = 0; quadrant < 4 && nodes[index * INTS + LEVEL] > 2; quadrant++) {
                kept.set(nodes[index * INTS + quadrant] / INTS);
            }
        }
        int[] numbers = new int[root / INTS + 1];
        Arrays.fill(buckets, 0);
        end = INTS;
        for (int index = kept.nextSetBit(1); index > 0; index = kept.nextSetBit(index + 1)) {
            int level = nodes[index * INTS + LEVEL];
            int[] children = Arrays.copyOfRange(nodes, index * INTS, index * INTS + 4);
            for (int quadrant = 0; quadrant < 4 && level > 2; quadrant++) {
                children[quadrant] = numbers[children[quadrant] / INTS];
            }
            numbers[index] = add(level, children[0], children[1], children[2], children[3]);
        }
        return numbers[root / INTS];
    }

    private int add(int level, int nw, int ne, int sw, int se) {
        if (end == nodes.length) {
            grow();
        }
        int node = end;
        end += INTS;
        nodes[node] = nw;
        nodes[node + 1] = ne;
        nodes[node + 2] = sw;
        nodes[node + 3] = se;
        nodes[node + LEVEL] = level;
        nodes[node + RESULT_KEY] = 0;
        link(node);
        return node;
    }

    private void link(int node) {
        int bucket = bucket(nodes[node], nodes[node + 1], nodes[node + 2], nodes[node + 3]);
        nodes[node + NEXT_IN_BUCKET] = buckets[bucket];
        buckets[bucket] = node;
    }

    private void grow() {
        if (size() >= limit) {
            throw new Full();
        }
        int capacity = (int) Math.min(limit, 2L * size());
        nodes = Arrays.copyOf(nodes, capacity * INTS);
        buckets = new int[2 * Integer.highestOneBit(capacity)];
        for (int node = INTS; node < end; node += INTS) {
            link(node);
        }
    }

    private int bucket(int nw, int ne, int sw, int se) {
        long hash = nw * 0x9E37_79B9_7F4A_7C15L
                + ne * 0xC2B2_AE3D_27D4_EB4FL
                + sw * 0xD6E8_FEB8_6659_FD93L
                + se * 0xA076_1D64_78BD_642FL;
        return (int) (hash >>> Integer.SIZE) & (buckets.length - 1);
    }
}
