package org.lifestudio.core.rule;

import static org.lifestudio.core.rule.block.BlockBits.BLOCKS;
import static org.lifestudio.core.rule.block.BlockBits.CENTRE;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.rule.block.BlockBits;
import org.lifestudio.core.rule.block.Hensel;
import org.lifestudio.core.rule.block.Neighbourhood;

/**
 * A two-state rule, as a table of what happens to each 3 by 3 block. Its methods take a block as {@link BlockBits}.
 */
public final class BinaryRule implements TwoStateRule {

    private final Neighbourhood neighbourhood;
    private final BitSet table = new BitSet(BLOCKS);

    /** Fills the table by asking {@code lives} about each block, with the cells outside the neighbourhood cleared. */
    BinaryRule(Neighbourhood neighbourhood, IntPredicate lives) {
        this.neighbourhood = neighbourhood;
        for (int block = 0; block < BLOCKS; block++) {
            table.set(block, lives.test(block & (neighbourhood.ring() | CENTRE)));
        }
    }

    /** Makes a rule from two masks of neighbour counts, in which bit n stands for n neighbours. */
    public static BinaryRule lifeLike(int births, int survivals) {
        return counting(Neighbourhood.MOORE, births, survivals);
    }

    public static BinaryRule counting(Neighbourhood neighbourhood, int births, int survivals) {
        return new BinaryRule(
                neighbourhood,
                block -> (((block & CENTRE) == 0 ? births : survivals) >> neighbourhood.count(block) & 1) == 1);
    }

    /**
     * Makes the rule in which a live cell stays alive, and a dead one follows Wolfram's rule for the three above it.
     */
    public static BinaryRule wolfram(int number) {
        return new BinaryRule(
                Neighbourhood.MOORE,
                block -> (block & CENTRE) != 0 || (number >> (Integer.reverse(block) >>> 29) & 1) == 1);
    }

    @Override
    public Optional<BinaryRule> twoStateBase() {
        return Optional.of(this);
    }

    @Override
    public Neighbourhood neighbourhood() {
        return neighbourhood;
    }

    /** Whether the block's centre is alive in the next generation. */
    public boolean lives(int block) {
        return table.get(block);
    }

    @Override
    public int next(int[] block) {
        return lives(BlockBits.of(block, state -> state == 1)) ? 1 : 0;
    }

    /** Whether empty space comes alive. A board under such a rule stores how its cells differ from the background. */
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

    /** Returns a mask of the neighbour counts at which at least one arrangement gives birth. */
    public int births() {
        return counts(0);
    }

    /** Returns a mask of the neighbour counts at which at least one arrangement survives. */
    public int survivals() {
        return counts(CENTRE);
    }

    /** Returns a copy of this rule in which the chosen blocks give a live centre if {@code on}, and else a dead one. */
    public BinaryRule with(IntPredicate blocks, boolean on) {
        return new BinaryRule(neighbourhood, block -> blocks.test(block) ? on : lives(block));
    }

    /** Whether only the number of neighbours matters, and not where they are. */
    public boolean isTotalistic() {
        return equals(counting(neighbourhood, births(), survivals()));
    }

    /** Whether turning or mirroring a block never changes its outcome. */
    public boolean isIsotropic() {
        for (int block = 0; block < BLOCKS; block++) {
            if (lives(block) != lives(Hensel.representative(block))) {
                return false;
            }
        }
        return true;
    }

    /** Whether the count of a block's neighbours and their {@linkplain Neighbourhood#letter letter} decide its outcome. */
    public boolean followsLetters() {
        return switch (neighbourhood) {
            case MOORE -> isIsotropic();
            case HEXAGONAL ->
                IntStream.rangeClosed(0, neighbourhood.size())
                        .boxed()
                        .flatMap(count -> neighbourhood.arrangements(count).stream())
                        .allMatch(ring -> treatsAlike(ring) && treatsAlike(ring | CENTRE));
            case VON_NEUMANN -> isTotalistic();
        };
    }

    private boolean treatsAlike(int block) {
        return IntStream.range(0, BLOCKS)
                .allMatch(other -> lives(other) == lives(block) || !neighbourhood.areAlike(block, other));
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

    /** Returns the canonical spelling, such as B3/S23, B3/S2-i34q or B2/S34H. */
    @Override
    public String toString() {
        return BinaryNotation.format(this);
    }
}
