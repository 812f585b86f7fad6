package org.lifestudio.engine;

import org.lifestudio.core.Leaf;

/**
 * HashLife's smallest node, 16 by 16 cells, and the word operations on it.
 *
 * <p>Each of its four words holds four rows, in the order 0, 2, 1, 3 from the lowest bits. Masking two patches that lie
 * side by side then gives words of two 32-cell rows, on which the kernel can run: what leaks from one row into the other
 * stays in the margin that HashLife throws away.
 */
final class Patch {
    static final int LEVEL = 4;
    private static final int SIDE = 1 << LEVEL;
    private static final long LOW = 0x0000_FFFF_0000_FFFFL;

    private final NodeTable table;
    private final Kernel kernel;
    private final long[] pairs = new long[SIDE];

    Patch(NodeTable table, Kernel kernel) {
        this.table = table;
        this.kernel = kernel;
    }

    /** The patch at the centre of four, up to eight generations later. */
    int centre(long north, long south, int generations) {
        long[] rows = pairs;
        spread(north, rows, 0);
        spread(south, rows, SIDE / 2);
        // Each generation moves the rows up by one. Only those that can reach the centre are computed.
        int first = (SIDE / 2 - generations) / 2;
        for (int generation = 1; generation <= generations; generation++) {
            int end = first + SIDE / 2 + generations - generation + (generations & 1);
            long above = rows[first];
            for (int i = first; i < end; i++) {
                long below = rows[i + 1];
                rows[i] = kernel.next(above, above >>> 32 | below << 32, below);
                above = below;
            }
        }
        if (generations % 2 == 1) {
            for (int i = first; i < first + SIDE / 2; i++) {
                rows[i] = rows[i] >>> 32 | rows[i + 1] << 32;
            }
        }
        return table.patch(
                middle(rows, first), middle(rows, first + 2), middle(rows, first + 4), middle(rows, first + 6));
    }

    private void spread(long pair, long[] rows, int at) {
        for (int i = 0; i < 4; i++) {
            long west = table.word(NodeTable.west(pair), i);
            long east = table.word(NodeTable.east(pair), i);
            rows[at + 2 * i] = west & LOW | (east & LOW) << SIDE;
            rows[at + 2 * i + 1] = west >>> SIDE & LOW | east & ~LOW;
        }
    }

    private static long middle(long[] rows, int at) {
        return rows[at] >>> SIDE / 2 & LOW | rows[at + 1] << SIDE / 2 & ~LOW;
    }

    /** The patch whose top-left cell is (x, y) in the leaf. */
    int read(Leaf leaf, int x, int y) {
        return table.patch(word(leaf, x, y), word(leaf, x, y + 4), word(leaf, x, y + 8), word(leaf, x, y + 12));
    }

    private static long word(Leaf leaf, int x, int y) {
        return leaf.row(y) >>> x & 0xFFFF
                | (leaf.row(y + 2) >>> x & 0xFFFF) << 16
                | (leaf.row(y + 1) >>> x & 0xFFFF) << 32
                | leaf.row(y + 3) >>> x << 48;
    }

    /** Adds the patch to a leaf's rows, with its top-left cell at (x, y). */
    void write(int patch, long[] rows, int x, int y) {
        for (int i = 0; i < 4; i++) {
            long word = table.word(patch, i);
            rows[y + 4 * i] |= (word & 0xFFFF) << x;
            rows[y + 4 * i + 2] |= (word >>> 16 & 0xFFFF) << x;
            rows[y + 4 * i + 1] |= (word >>> 32 & 0xFFFF) << x;
            rows[y + 4 * i + 3] |= word >>> 48 << x;
        }
    }
}
