package org.lifestudio.core.rule;

import java.util.Optional;
import org.lifestudio.core.rule.block.Neighbourhood;

/**
 * Decides a cell's next state from those around it. Each family is a class, whose {@code toString} is Golly's spelling.
 */
public sealed interface Rule permits LocalRule, RangeRule {
    // Rule has no default methods, which would make its initialisation and BinaryRule's wait for each other.
    BinaryRule LIFE = BinaryRule.lifeLike(1 << 3, (1 << 2) | (1 << 3));

    /** Reads a rule in any usual spelling or by a well-known name, with no grid suffix. A refusal quotes the text. */
    static Rule parse(String text) {
        return parse(text, RuleLookup.NONE);
    }

    /** Reads a rule as {@link #parse(String)} does, and asks the lookup for any name that it does not know. */
    static Rule parse(String text, RuleLookup lookup) {
        return RuleNotation.parse(text, lookup);
    }

    /** Returns the number of states, from 2 to 256. */
    int states();

    /** Returns how many cells away the farthest neighbour is. */
    int range();

    Neighbourhood neighbourhood();

    /**
     * Whether the same cells have another future in an odd generation than in an even one. That is so if two rules take
     * turns, and under B0 if the background is alive only in odd generations.
     */
    boolean alternates();

    /** Returns the two-state 3 by 3 rule that this rule is or is built on, if there is one. */
    Optional<BinaryRule> twoStateBase();
}
