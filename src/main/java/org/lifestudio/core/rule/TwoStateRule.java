package org.lifestudio.core.rule;

/** A rule whose every generation is a {@link BinaryRule}, so that the two-state kernels can run it by themselves. */
public sealed interface TwoStateRule extends LocalRule permits BinaryRule, AlternatingRule {
    @Override
    BinaryRule from(boolean oddGeneration);

    @Override
    default int states() {
        return 2;
    }
}
