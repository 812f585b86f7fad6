package org.lifestudio.core.rule;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A two-state rule, as a table of what happens to each 3 by 3 block. A block is nine cells as bits, in reading order from
 * the lowest; its ring is the eight around the centre.
 */
public final class BinaryRule implements LocalRule {
    public static final int BLOCKS = 512;
    public static final int CENTRE = 1 << 4;
    public static final int RING = BLOCKS - 1 - CENTRE;

    private final Neighbourhood neighbourhood;
    private final BitSet table = new BitSet(BLOCKS);

    /** The test is given only the cells of the neighbourhood. */
    BinaryRule(Neighbourhood neighbourhood, IntPredicate lives) {
        this.neighbourhood = neighbourhood;
        for (int block = 0; block < BLOCKS; block++) {
            table.set(block, lives.test(block & (neighbourhood.ring() | CENTRE)));
        }
    }

    /** From two sets of neighbour counts, with bit n standing for n neighbours. */
    public static BinaryRule lifeLike(int births, int survivals) {
        return counting(Neighbourhood.MOORE, births, survivals);
    }

    public static BinaryRule counting(Neighbourhood neighbourhood, int births, int survivals) {
        return new BinaryRule(
                neighbourhood,
                block -> (((block & CENTRE) == 0 ? births : survivals) >> neighbourhood.count(block) & 1) == 1);
    }

    /** A live cell stays, and a dead one takes that rule of the three cells above it. */
    public static BinaryRule wolfram(int number) {
        return new BinaryRule(
                Neighbourhood.MOORE,
                block -> (block & CENTRE) != 0 || (number >> (Integer.reverse(block) >>> 29) & 1) == 1);
    }

    /** The bit of a block for the cell at (dx, dy) from its centre. */
    public static int bit(int dx, int dy) {
        return 1 << (3 * (dy + 1) + dx + 1);
    }

    /** The block of those of nine states that pass a test. */
    public static int block(int[] states, IntPredicate isAlive) {
        int block = 0;
        for (int place = 0; place < 9; place++) {
            block |= isAlive.test(states[place]) ? 1 << place : 0;
        }
        return block;
    }

    @Override
    public int states() {
        return 2;
    }

    @Override
    public Optional<BinaryRule> twoStateBase() {
        return Optional.of(this);
    }

    @Override
    public int range() {
        return 1;
    }

    @Override
    public Neighbourhood neighbourhood() {
        return neighbourhood;
    }

    /** Whether the centre is alive in the next generation. */
    public boolean lives(int block) {
        return table.get(block);
    }

    @Override
    public int next(int[] block) {
        return lives(block(block, state -> state == 1)) ? 1 : 0;
    }

    /** Whether empty space comes alive. What is stored is then the difference from the background. */
    public boolean hasB0() {
        return lives(0);
    }

    @Override
    public boolean alternates() {
        return hasB0() && !lives(BLOCKS - 1);
    }

    @Override
    public BinaryRule from(boolean oddGeneration) {
        if (!hasB0()) {
            return this;
        }
        int before = !alternates() || oddGeneration ? BLOCKS - 1 : 0;
        boolean after = lives(before);
        return new BinaryRule(neighbourhood, block -> lives(block ^ before) != after);
    }

    /** The counts, as bits, at which at least one arrangement gives birth. */
    public int births() {
        return counts(0);
    }

    /** The counts, as bits, at which at least one arrangement survives. */
    public int survivals() {
        return counts(CENTRE);
    }

    /** With those blocks turned on or off. */
    public BinaryRule with(IntPredicate blocks, boolean on) {
        return new BinaryRule(neighbourhood, block -> blocks.test(block) ? on : lives(block));
    }

    /** Whether only the number of neighbours matters, and not where they are. */
    public boolean isTotalistic() {
        return equals(counting(neighbourhood, births(), survivals()));
    }

    /** Whether no turn or mirror of a square makes a difference. */
    public boolean isIsotropic() {
        for (int block = 0; block < BLOCKS; block++) {
            if (lives(block) != lives(Hensel.representative(block))) {
                return false;
            }
        }
        return true;
    }

    private int counts(int centre) {
        int counts = 0;
        for (int block = table.nextSetBit(0); block >= 0; block = table.nextSetBit(block + 1)) {
            counts |= (block & CENTRE) == centre ? 1 << neighbourhood.count(block) : 0;
        }
        return counts;
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof BinaryRule other && table.equals(other.table) && neighbourhood == other.neighbourhood;
    }

    @Override
    public int hashCode() {
        return table.hashCode();
    }

    /** The canonical spelling, such as B3/S23, B3/S2-i34q or B2/S34H. */
    @Override
    public String toString() {
        return BinaryNotation.format(this);
    }
}
