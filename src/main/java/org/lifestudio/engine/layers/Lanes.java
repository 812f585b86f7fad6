package org.lifestudio.engine.layers;

import org.lifestudio.engine.kernel.Kernel;

/**
 * The words that a {@link Stepper} advances: the kernel's lanes, once for each layer. A rule that sees further than the
 * halo also gets columns of words to the west and to the east, each 64 cells on from the last.
 */
public final class Lanes {
    /**
     * How many cells at each end of a word are its halo, which a stepper may leave spoilt. It is wider than the halo of a grid,
     * {@link Kernel#HALO}, so that a pass can take more generations.
     */
    public static final int HALO = 7;

    /** The words by column, from west to east, and then by layer. */
    private final long[][][] words;

    /** Makes lanes of the given number of rows, for passes of up to the given reach. */
    public Lanes(int layers, int rows, int reach) {
        int beside = (reach - HALO + Long.SIZE - 1) / Long.SIZE;
        words = new long[2 * beside + 1][layers][rows * Kernel.LANES];
    }

    /** Returns how many columns lie on each side of the middle one. */
    public int beside() {
        return words.length / 2;
    }

    /** Returns the layers of a column. The middle one is 0, and those to the west are negative. */
    public long[][] column(int column) {
        return words[beside() + column];
    }

    int layers() {
        return words[0].length;
    }

    /** Returns the length of a layer's array. */
    int length() {
        return words[0][0].length;
    }
}
