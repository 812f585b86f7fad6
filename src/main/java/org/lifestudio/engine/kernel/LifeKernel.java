package org.lifestudio.engine.kernel;

/** Computes B3/S23 in 23 operations a word. Columns are added first, so that one sum serves the cells on both sides. */
public final class LifeKernel extends Kernel {
    /** Returns the next generation of the middle row. Cells beyond the word count as dead. */
    public static long next(long above, long row, long below) {
        long ones = above ^ below;
        long twos = above & below;
        long columnOnes = ones ^ row;
        long columnTwos = twos | ones & row;

        long westOnes = columnOnes << 1;
        long eastOnes = columnOnes >>> 1;
        long sideOnes = westOnes ^ eastOnes;
        long carry = westOnes & eastOnes | sideOnes & ones;

        // Two or three neighbours make exactly one pair, among the three columns and the carry.
        long westTwos = columnTwos << 1;
        long eastTwos = columnTwos >>> 1;
        long onePair = (westTwos ^ eastTwos ^ twos ^ carry) & ((westTwos | eastTwos) ^ (twos | carry));
        return onePair & (sideOnes ^ ones | row);
    }

    @Override
    void step(long[] words, int count) {
        for (int i = 0; i < count; i++) {
            words[i] = next(words[i], words[i + LANES], words[i + 2 * LANES]);
        }
    }
}
