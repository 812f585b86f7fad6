package org.lifestudio.engine.hashlife;

import static org.lifestudio.engine.kernel.Kernel.LANES;

import org.lifestudio.engine.kernel.Kernel;

/**
 * Word operations on HashLife's smallest nodes, the leaves of 16 by 16 cells, four rows to a word.
 *
 * <p>Four leaves make a square of 32 by 32. Two squares side by side are as wide as a word, and many such pairs fill the
 * kernel's lanes, so they advance on vector instructions as a grid does. What leaks from one square into the next stays
 * in the margin that HashLife throws away.
 */
final class LeafStepper implements BaseCase {
    static final int LEVEL = 4;
    static final int SIDE = 1 << LEVEL;

    /** How many of these leaves make one leaf of a pattern. They are numbered quadrant by quadrant. */
    static final int PER_PATTERN_LEAF = 16;

    private static final int SQUARE = 2 * SIDE;
    private static final long ROW = 0xFFFF;
    private static final long EVEN_ROWS = ROW << 32 | ROW;
    private static final long LOW_HALF = 0xFFFF_FFFFL;

    private final NodeInterner interner;
    private final NodeStore nodes;
    private final Kernel kernel;
    private long[] lanes = {};
    private long[] keys = {};

    LeafStepper(NodeStore nodes, NodeInterner interner, Kernel kernel) {
        this.interner = interner;
        this.kernel = kernel;
        this.nodes = nodes;
    }

    @Override
    public void centres(long[] squares, int count, int generations, int[] centres) {
        int rows = SQUARE * (1 + (count - 1) / (2 * LANES));
        if (lanes.length < rows * LANES) {
            lanes = new long[2 * rows * LANES];
            keys = new long[lanes.length / 4];
        }
        for (int i = 0; i < count; i += 2) {
            int other = Math.min(i + 1, count - 1);
            spread(squares[2 * i], squares[2 * other], topOf(i));
            spread(squares[2 * i + 1], squares[2 * other + 1], topOf(i) + SIDE * LANES);
        }
        kernel.advance(lanes, rows, generations);
        for (int i = 0; i < count; i++) {
            read(lanes, topOf(i) + (SIDE / 2 - generations) * LANES, LANES, i % 2 * SQUARE + SIDE / 2, keys, i);
        }
        interner.find(LEVEL, keys, count, centres);
    }

    /** Returns the x, within a pattern's leaf, of one of the sixteen small leaves that make it up. */
    static int left(int leaf) {
        return (leaf / 4 % 2 * 2 + leaf % 2) * SIDE;
    }

    static int top(int leaf) {
        return (leaf / 8 * 2 + leaf / 2 % 2) * SIDE;
    }

    /** Returns the word of the lanes that holds a square's first row. */
    private static int topOf(int square) {
        return square / (2 * LANES) * SQUARE * LANES + square / 2 % LANES;
    }

    /** Lays two pairs of leaves side by side, down a lane. A leaf's word holds four rows, and a lane's word one. */
    private void spread(long left, long right, int top) {
        for (int i = 0; i < 4; i++) {
            long a = nodes.word(NodeStore.west(left), i);
            long b = nodes.word(NodeStore.east(left), i);
            long c = nodes.word(NodeStore.west(right), i);
            long d = nodes.word(NodeStore.east(right), i);
            int at = top + 4 * i * LANES;
            place(a & EVEN_ROWS | (b & EVEN_ROWS) << SIDE, c & EVEN_ROWS | (d & EVEN_ROWS) << SIDE, at);
            place(a >>> SIDE & EVEN_ROWS | b & ~EVEN_ROWS, c >>> SIDE & EVEN_ROWS | d & ~EVEN_ROWS, at + LANES);
        }
    }

    private void place(long left, long right, int at) {
        lanes[at] = left & LOW_HALF | right << SQUARE;
        lanes[at + 2 * LANES] = left >>> SQUARE | right & ~LOW_HALF;
    }

    /** Makes a key of the leaf that starts at column x of {@code rows[top]}, with its rows {@code pitch} apart. */
    static void read(long[] rows, int top, int pitch, int x, long[] keys, int key) {
        for (int i = 0; i < 4; i++) {
            int at = top + 4 * i * pitch;
            keys[4 * key + i] = rows[at] >>> x & ROW
                    | (rows[at + pitch] >>> x & ROW) << SIDE
                    | (rows[at + 2 * pitch] >>> x & ROW) << 2 * SIDE
                    | rows[at + 3 * pitch] >>> x << 3 * SIDE;
        }
    }

    /** Adds a leaf to some rows, with its top-left cell at (x, y). */
    static void write(NodeStore nodes, int leaf, long[] rows, int x, int y) {
        for (int row = 0; row < SIDE; row++) {
            rows[y + row] |= (nodes.word(leaf, row >> 2) >>> SIDE * (row & 3) & ROW) << x;
        }
    }
}
