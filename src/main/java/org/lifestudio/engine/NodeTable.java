package org.lifestudio.engine;

import java.util.Arrays;
import java.util.BitSet;

/**
 * HashLife's nodes, each stored once and known by its number.
 *
 * <p>A node is four words, half a cache line: a {@link Patch} of 16 by 16 cells, or four children and two remembered
 * results. Numbers are handed out in order, so a node comes after its children, and nodes made together lie together.
 * An open-addressed index finds a node from its content. The bits of an entry that the number leaves free hold part of
 * the hash, so that a probe seldom has to look at a node that is not the one.
 */
final class NodeTable {
    /** No node. The empty node of each level has that level as its number. */
    static final int NONE = 0;

    private static final int MAX_LEVEL = 64;
    private static final int FIRST = MAX_LEVEL + 1;
    private static final int FIRST_CAPACITY = 1 << 8;
    private static final int MOST_NODES = 1 << 28;

    /** A node and its index entries take about 41; the rest is for the old arrays while they grow, and for snapshots. */
    private static final int BYTES_PER_NODE = 72;

    /** Thrown when there is no room for a node. It leaves the table whole. */
    static final class Full extends RuntimeException {
        Full() {
            super(null, null, false, false);
        }
    }

    private int limit;
    private int size = FIRST;
    private long[] words = new long[4 * FIRST_CAPACITY];
    private byte[] levels = new byte[FIRST_CAPACITY];
    private int[] index = new int[2 * FIRST_CAPACITY];

    NodeTable(long budget) {
        limit = (int) Math.max(FIRST_CAPACITY, Math.min(MOST_NODES, budget / BYTES_PER_NODE));
        for (int level = Patch.LEVEL; level <= MAX_LEVEL; level++) {
            levels[level] = (byte) level;
            if (level > Patch.LEVEL) {
                Arrays.fill(words, 4 * level, 4 * level + 2, pair(level - 1, level - 1));
            }
        }
    }

    static boolean isEmpty(int node) {
        return node < FIRST;
    }

    static long pair(int west, int east) {
        return (long) west << 32 | east;
    }

    static int west(long pair) {
        return (int) (pair >>> 32);
    }

    static int east(long pair) {
        return (int) pair;
    }

    int size() {
        return size;
    }

    int capacity() {
        return levels.length;
    }

    int limit() {
        return limit;
    }

    int level(int node) {
        return levels[node];
    }

    /** The pair of northern children. */
    long north(int node) {
        return words[4 * node];
    }

    long south(int node) {
        return words[4 * node + 1];
    }

    int child(int node, int quadrant) {
        long pair = words[4 * node + (quadrant >> 1)];
        return (quadrant & 1) == 0 ? west(pair) : east(pair);
    }

    long word(int patch, int word) {
        return words[4 * patch + word];
    }

    /** A node keeps its result for the longest step it can take, and for the last shorter one, marked with its size. */
    int result(int node, boolean longest, int step) {
        long known = words[4 * node + (longest ? 2 : 3)];
        return longest || west(known) == step ? east(known) : NONE;
    }

    void remember(int node, boolean longest, int step, int result) {
        words[4 * node + (longest ? 2 : 3)] = pair(step, result);
    }

    /** The node of that level with these two pairs of children. */
    int branch(int level, long north, long south) {
        if (north == south && north == pair(level - 1, level - 1)) {
            return level;
        }
        long hash = hash(north, south);
        int mask = index.length - 1;
        for (int slot = (int) (hash >>> 32) & mask; ; slot = slot + 1 & mask) {
            int entry = index[slot];
            if (entry == 0) {
                return add(slot, (int) hash, level, north, south, 0, 0);
            }
            int node = entry ^ (int) hash & ~mask;
            if (node > 0 && node <= mask && words[4 * node] == north && words[4 * node + 1] == south) {
                return node;
            }
        }
    }

    int patch(long a, long b, long c, long d) {
        if ((a | b | c | d) == 0) {
            return Patch.LEVEL;
        }
        long hash = hash(a, b, c, d);
        int mask = index.length - 1;
        for (int slot = (int) (hash >>> 32) & mask; ; slot = slot + 1 & mask) {
            int entry = index[slot];
            if (entry == 0) {
                return add(slot, (int) hash, Patch.LEVEL, a, b, c, d);
            }
            int node = entry ^ (int) hash & ~mask;
            int at = 4 * node;
            if (node > 0
                    && node <= mask
                    && words[at] == a
                    && words[at + 1] == b
                    && words[at + 2] == c
                    && words[at + 3] == d) {
                return node;
            }
        }
    }

    /** The top bit, which is always among those in the index, keeps a branch and a patch of the same words apart. */
    private static long hash(long north, long south) {
        return mix(north, south) & ~(1L << 31);
    }

    private static long hash(long a, long b, long c, long d) {
        return mix(mix(a, b), mix(c, d)) | 1L << 31;
    }

    private static long mix(long a, long b) {
        long mixed = a * 0x9E37_79B9_7F4A_7C15L + Long.rotateLeft(b * 0xC2B2_AE3D_27D4_EB4FL, 29);
        return (mixed ^ mixed >>> 32) * 0xD6E8_FEB8_6659_FD93L;
    }

    private int add(int slot, int hash, int level, long a, long b, long c, long d) {
        boolean grows = size == capacity();
        if (grows && !grow()) {
            throw new Full();
        }
        int node = size++;
        levels[node] = (byte) level;
        words[4 * node] = a;
        words[4 * node + 1] = b;
        words[4 * node + 2] = c;
        words[4 * node + 3] = d;
        if (grows) {
            enter(node);
        } else {
            index[slot] = hash & -index.length | node;
        }
        return node;
    }

    /** Doubles the capacity, if the budget and the heap allow. */
    boolean grow() {
        int capacity = Math.min(limit, 2 * capacity());
        if (capacity <= capacity()) {
            return false;
        }
        try {
            words = Arrays.copyOf(words, 4 * capacity);
            int[] newIndex = new int[Integer.highestOneBit(3 * capacity)];
            levels = Arrays.copyOf(levels, capacity);
            index = newIndex;
        } catch (OutOfMemoryError heapIsSmallerThanBudget) {
            limit = capacity();
            return false;
        }
        enterAll();
        return true;
    }

    private void enterAll() {
        for (int node = FIRST; node < size; node++) {
            enter(node);
        }
    }

    private void enter(int node) {
        int at = 4 * node;
        long hash = levels[node] == Patch.LEVEL
                ? hash(words[at], words[at + 1], words[at + 2], words[at + 3])
                : hash(words[at], words[at + 1]);
        int mask = index.length - 1;
        int slot = (int) (hash >>> 32) & mask;
        while (index[slot] != 0) {
            slot = slot + 1 & mask;
        }
        index[slot] = (int) hash & ~mask | node;
    }

    /** Drops all but a tree and, if asked, the results that it leads to. Renumbers, and returns the root's number. */
    int collect(int root, boolean keepResults) {
        BitSet live = new BitSet(size);
        live.set(0, FIRST);
        mark(root, keepResults, live);
        int[] moved = index;
        int count = 0;
        for (int node = 0; node < size; node++) {
            moved[node] = live.get(node) ? count++ : NONE;
        }
        for (int node = live.nextSetBit(FIRST); node >= 0; node = live.nextSetBit(node + 1)) {
            move(node, moved);
        }
        int newRoot = moved[root];
        size = count;
        Arrays.fill(index, 0);
        enterAll();
        return newRoot;
    }

    private void mark(int node, boolean results, BitSet live) {
        if (live.get(node)) {
            return;
        }
        live.set(node);
        if (levels[node] > Patch.LEVEL) {
            for (int quadrant = 0; quadrant < 4; quadrant++) {
                mark(child(node, quadrant), results, live);
            }
            if (results) {
                mark(east(words[4 * node + 2]), true, live);
                mark(east(words[4 * node + 3]), true, live);
            }
        }
    }

    private void move(int node, int[] moved) {
        boolean branch = levels[node] > Patch.LEVEL;
        for (int i = 0; i < 4; i++) {
            long word = words[4 * node + i];
            words[4 * moved[node] + i] =
                    branch ? pair(i < 2 ? moved[west(word)] : west(word), moved[east(word)]) : word;
        }
        levels[moved[node]] = levels[node];
    }
}
