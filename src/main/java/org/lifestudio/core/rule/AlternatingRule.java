package org.lifestudio.core.rule;

import org.lifestudio.core.rule.block.Neighbourhood;

/** Two rules that take turns. The first makes the odd generations, and the second the even ones. */
public record AlternatingRule(BinaryRule first, BinaryRule second) implements TwoStateRule {
    public AlternatingRule {
        if (first.hasB0() || second.hasB0()) {
            throw new UnsupportedRuleException(first + "|" + second, "an alternating rule cannot have B0");
        }
        if (first.neighbourhood() != second.neighbourhood()) {
            throw new UnsupportedRuleException(
                    first + "|" + second, "both parts of an alternating rule must have the same neighbourhood");
        }
    }

    /** Returns the rule in which the two take turns. If they are the same, that is just the one rule. */
    public static TwoStateRule of(BinaryRule first, BinaryRule second) {
        return first.equals(second) ? first : new AlternatingRule(first, second);
    }

    @Override
    public Neighbourhood neighbourhood() {
        return first.neighbourhood();
    }

    @Override
    public boolean alternates() {
        return true;
    }

    @Override
    public BinaryRule from(boolean oddGeneration) {
        return oddGeneration ? second : first;
    }

    /** Returns the next state from an even generation. {@link #from} serves both kinds of generation. */
    @Override
    public int next(int[] block) {
        return first.next(block);
    }

    @Override
    public String toString() {
        return first + "|" + second;
    }
}
