package org.lifestudio.core.rule;

import java.util.Optional;
import org.lifestudio.core.rule.block.Neighbourhood;
import org.lifestudio.core.rule.block.Transition;

/** A rule that adds states to a two-state rule, its base, as Generations, History, Super and Investigator do. */
public sealed interface DerivedRule extends LocalRule permits GenerationsRule, MarkedRule, InvestigatorRule {
    BinaryRule base();

    @Override
    default Optional<BinaryRule> twoStateBase() {
        return Optional.of(base());
    }

    @Override
    default Neighbourhood neighbourhood() {
        return base().neighbourhood();
    }

    @Override
    default Transition from(boolean oddGeneration) {
        return this;
    }
}
