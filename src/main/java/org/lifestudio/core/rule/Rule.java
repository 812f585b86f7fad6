package org.lifestudio.core.rule;

import java.util.Optional;

/** What becomes of a cell, given those around it. Each family is a class, whose {@code toString} is Golly's spelling. */
public sealed interface Rule permits LocalRule, RangeRule {
    // Rule has no default methods, which would make its initialisation and BinaryRule's wait for each other.
    BinaryRule LIFE = BinaryRule.lifeLike(1 << 3, (1 << 2) | (1 << 3));

    /** Reads any usual spelling or a well-known name, without a grid suffix. A refusal quotes the text. */
    static Rule parse(String text) {
        return parse(text, RuleLookup.NONE);
    }

    /** Any other name is looked up. */
    static Rule parse(String text, RuleLookup lookup) {
        return RuleNotation.parse(text, lookup);
    }

    /** From 2 to 256. */
    int states();

    /** How many cells away the farthest neighbour is. */
    int range();

    Neighbourhood neighbourhood();

    /** Whether the background is dead in even generations and alive in odd ones. */
    boolean alternates();

    /** The two-state rule that it is, or is built on. */
    Optional<BinaryRule> twoStateBase();
}
