package org.lifestudio.core.rule;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.rule.block.Neighbourhood;

/**
 * A Larger than Life rule: a cell adds up the weights of the cells in state 1 within its range. Later states decay as
 * in Generations. Two rules are equal if they are spelt the same.
 */
public final class RangeRule implements Rule {
    public static final int LONGEST_RANGE = 500;

    /** The sums from {@code least} to {@code most}, both included. */
    public record Interval(int least, int most) {}

    private final String spelling;
    private final int states;
    private final RangeWeights weights;
    private final List<Interval> births;
    private final List<Interval> survivals;

    /** The sum around a cell of a live background. Only B0 needs it, so it is 0 under any other rule. */
    private final int fullSum;

    RangeRule(String spelling, int states, RangeWeights weights, List<Interval> births, List<Interval> survivals) {
        this.spelling = spelling;
        this.states = states;
        this.weights = weights;
        this.births = births;
        this.survivals = survivals;
        fullSum = hasB0() ? weights.total() : 0;
    }

    @Override
    public int states() {
        return states;
    }

    @Override
    public int range() {
        return weights.range();
    }

    @Override
    public Neighbourhood neighbourhood() {
        return weights.hexagonal() ? Neighbourhood.HEXAGONAL : Neighbourhood.MOORE;
    }

    /** Returns the weight of the cell at (dx, dy) from the middle. The middle cell may have a weight too. */
    public int weight(int dx, int dy) {
        return weights.function().applyAsInt(dx, dy);
    }

    /**
     * Returns what follows the N in the rule's spelling: one character, or the whole code of a custom neighbourhood.
     */
    public String shape() {
        return weights.code();
    }

    public List<Interval> births() {
        return births;
    }

    public List<Interval> survivals() {
        return survivals;
    }

    /** Whether empty space comes alive. A board under such a rule stores how its cells differ from the background. */
    public boolean hasB0() {
        return next(0, 0) == 1;
    }

    @Override
    public boolean alternates() {
        return hasB0() && next(1, fullSum) != 1;
    }

    @Override
    public Optional<BinaryRule> twoStateBase() {
        return Optional.empty();
    }

    /** Returns the next state of a stored cell, given the sum of the stored cells around it. */
    public int next(int state, int sum, boolean fromOddGeneration) {
        if (!hasB0()) {
            return next(state, sum);
        }
        boolean backgroundIsAlive = fromOddGeneration || !alternates();
        return backgroundIsAlive ? next(1 - state, fullSum - sum) ^ next(1, fullSum) : 1 - next(state, sum);
    }

    private int next(int state, int sum) {
        if (state <= 1) {
            for (Interval interval : state == 0 ? births : survivals) {
                if (sum >= interval.least && sum <= interval.most) {
                    return 1;
                }
            }
        }
        return state == 0 ? 0 : (state + 1) % states;
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof RangeRule other && spelling.equals(other.spelling);
    }

    @Override
    public int hashCode() {
        return spelling.hashCode();
    }

    @Override
    public String toString() {
        return spelling;
    }
}
