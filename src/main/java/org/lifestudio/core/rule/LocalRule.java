package org.lifestudio.core.rule;

import java.util.Optional;
import org.lifestudio.core.rule.block.Transition;

/** A rule that sees no further than the 3 by 3 block around a cell. */
public sealed interface LocalRule extends Rule, Transition permits TwoStateRule, DerivedRule, FileRule {
    /**
     * Returns the transition that the stored cells follow from an even or an odd generation. It differs from the rule
     * itself only if two rules take turns, and under B0, where the stored cells are those that differ from the background.
     */
    Transition from(boolean oddGeneration);

    @Override
    default int range() {
        return 1;
    }

    @Override
    default boolean alternates() {
        return false;
    }

    @Override
    default Optional<BinaryRule> twoStateBase() {
        return Optional.empty();
    }
}
