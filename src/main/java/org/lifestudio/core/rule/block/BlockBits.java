package org.lifestudio.core.rule.block;

import java.util.function.IntPredicate;

/** A block of two-state cells as nine bits, in reading order from the lowest. */
public final class BlockBits {
    /** How many different blocks there are. */
    public static final int BLOCKS = 512;

    public static final int CENTRE = 1 << 4;
    public static final int RING = BLOCKS - 1 - CENTRE;

    private BlockBits() {}

    /** Returns the bit that stands for the cell at (dx, dy) from the centre. */
    public static int bit(int dx, int dy) {
        return 1 << (3 * (dy + 1) + dx + 1);
    }

    /** Turns nine states into a block, with a bit set for each state that counts as alive. */
    public static int of(int[] states, IntPredicate isAlive) {
        int block = 0;
        for (int place = 0; place < 9; place++) {
            block |= isAlive.test(states[place]) ? 1 << place : 0;
        }
        return block;
    }
}
