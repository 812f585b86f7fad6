package org.lifestudio.engine.hashlife;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The storage of HashLife's nodes, which are known by number.
 *
 * <p>A node is four words, half a cache line: a {@link LeafStepper leaf} of 16 by 16 cells, or two pairs of children and two
 * remembered results. Numbers are handed out in order, so nodes made together lie together. They are kept in pages, so
 * that growing copies little and needs no room for a second copy.
 */
final class NodeStore {
    /** No node. The empty node of each level has that level as its number. */
    static final int NONE = 0;

    static final int MAX_LEVEL = 64;
    static final int FIRST_CAPACITY = 1 << 9;
    private static final int FIRST = MAX_LEVEL + 1;

    private static final int PAGE_BITS = 18;

    /** Each page's last number goes unused, so that with its header and padding the page is exactly 8 MB. */
    private static final int PAGE = (1 << PAGE_BITS) - 1;

    /** After an array's header, this many words keep each node within one cache line. */
    private static final int PADDING = 2;

    private static final VarHandle WORDS = MethodHandles.arrayElementVarHandle(long[].class);

    /** Thrown when there is no room for another node. It leaves the table whole. */
    static final class Full extends RuntimeException {
        Full() {
            super(null, null, false, false);
        }
    }

    private long[][] pages = {new long[PADDING + 4 * FIRST_CAPACITY]};

    /** 0 for a number that is not in use. */
    private byte[] levels = new byte[FIRST_CAPACITY];

    private int capacity = FIRST_CAPACITY;
    private int size = FIRST;

    NodeStore() {
        setLevel(LeafStepper.LEVEL, LeafStepper.LEVEL);
        for (int level = LeafStepper.LEVEL + 1; level <= MAX_LEVEL; level++) {
            put(level, pair(level - 1, level - 1), pair(level - 1, level - 1), 0, 0);
            setLevel(level, level);
        }
    }

    static boolean isEmpty(int node) {
        return node < FIRST;
    }

    static long pair(int west, int east) {
        return (long) west << 32 | east & 0xFFFF_FFFFL;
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
        return capacity;
    }

    int level(int node) {
        return levels[node];
    }

    long word(int node, int word) {
        return pages[node >>> PAGE_BITS][PADDING + 4 * (node & PAGE) + word];
    }

    /** The pair of northern children. */
    long north(int node) {
        return word(node, 0);
    }

    long south(int node) {
        return word(node, 1);
    }

    int child(int node, int quadrant) {
        long pair = word(node, quadrant >> 1);
        return (quadrant & 1) == 0 ? west(pair) : east(pair);
    }

    /**
     * A node's centre after 2^step generations, if that is remembered. It keeps two: that of the longest step that it can
     * take, and that of the last shorter one. Each is paired with its step. A negative one is only a claim.
     */
    int result(int node, int level, int step) {
        long known = pages[node >>> PAGE_BITS][placeOfResult(node, level, step)];
        return east(known) & (west(known) ^ step) - 1 >> 31;
    }

    void remember(int node, int level, int step, int result) {
        pages[node >>> PAGE_BITS][placeOfResult(node, level, step)] = pair(step, result);
    }

    /** Puts a claim in place of a result that is missing, unless it is there already. Of several threads, one succeeds. */
    boolean claim(int node, int level, int step, int claim) {
        long[] page = pages[node >>> PAGE_BITS];
        int at = placeOfResult(node, level, step);
        long known = page[at];
        boolean taken = west(known) == step && (east(known) > NONE || east(known) == claim);
        return !taken && WORDS.compareAndSet(page, at, known, pair(step, claim));
    }

    private static int placeOfResult(int node, int level, int step) {
        return PADDING + 4 * (node & PAGE) + (step == level - 2 ? 2 : 3);
    }

    /** Hands out some unused numbers, from the first of the pair up to the second. */
    synchronized long take(int most) {
        int from = size;
        int to = Math.min(Math.min(from + most, from | PAGE), capacity);
        if (to <= from) {
            throw new Full();
        }
        size = after(to - 1);
        return pair(from, to);
    }

    private static int after(int node) {
        return (node + 1 & PAGE) == PAGE ? node + 2 : node + 1;
    }

    void put(int node, long a, long b, long c, long d) {
        long[] page = pages[node >>> PAGE_BITS];
        int at = PADDING + 4 * (node & PAGE);
        page[at] = a;
        page[at + 1] = b;
        page[at + 2] = c;
        page[at + 3] = d;
    }

    void setLevel(int node, int level) {
        levels[node] = (byte) level;
    }

    /** The capacity to grow to next: the first page grows, and then pages are added. */
    int nextCapacity() {
        return capacity <= PAGE ? 8 * capacity : capacity + PAGE + 1;
    }

    void grow(int newCapacity) {
        int last = newCapacity - 1 >>> PAGE_BITS;
        int length = PADDING + 4 * Math.min(PAGE, newCapacity - (last << PAGE_BITS));
        long[] page = last == 0 ? Arrays.copyOf(pages[0], length) : new long[length];
        if (levels.length < newCapacity) {
            levels = Arrays.copyOf(levels, Math.max(newCapacity, levels.length + levels.length / 2));
        }
        pages = Arrays.copyOf(pages, last + 1);
        pages[last] = page;
        capacity = newCapacity;
    }

    /**
     * Drops all but a tree and, if asked, the results that it leads to, and renumbers the rest.
     *
     * @param moved scratch space, with an entry for every node
     */
    void compact(int[] roots, boolean keepResults, int[] moved) {
        BitSet live = new BitSet(size);
        live.set(0, FIRST);
        for (int root : roots) {
            mark(root, keepResults, live);
        }
        Arrays.fill(moved, 0, size, NONE);
        int oldSize = size;
        size = 0;
        for (int node = 0; node >= 0; node = live.nextSetBit(node + 1)) {
            moved[node] = size;
            size = after(size);
        }
        for (int node = LeafStepper.LEVEL; node >= 0; node = live.nextSetBit(node + 1)) {
            move(node, moved);
        }
        Arrays.fill(levels, size, oldSize, (byte) 0);
        Arrays.setAll(roots, i -> moved[roots[i]]);
    }

    private void mark(int node, boolean results, BitSet live) {
        if (node < NONE || live.get(node)) {
            return;
        }
        live.set(node);
        if (levels[node] > LeafStepper.LEVEL) {
            for (int quadrant = 0; quadrant < 4; quadrant++) {
                mark(child(node, quadrant), results, live);
            }
            if (results) {
                mark(east(word(node, 2)), true, live);
                mark(east(word(node, 3)), true, live);
            }
        }
    }

    private void move(int node, int[] moved) {
        long a = word(node, 0);
        long b = word(node, 1);
        long c = word(node, 2);
        long d = word(node, 3);
        if (levels[node] > LeafStepper.LEVEL) {
            a = pair(moved[west(a)], moved[east(a)]);
            b = pair(moved[west(b)], moved[east(b)]);
            c = pair(west(c), moved[Math.max(NONE, east(c))]);
            d = pair(west(d), moved[Math.max(NONE, east(d))]);
        }
        put(moved[node], a, b, c, d);
        levels[moved[node]] = levels[node];
    }
}
