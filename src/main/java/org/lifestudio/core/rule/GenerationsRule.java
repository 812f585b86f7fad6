package org.lifestudio.core.rule;

import org.lifestudio.core.rule.block.BlockBits;

/**
 * A rule in which only state 1 counts as a neighbour. A cell that does not survive passes through the later states, and
 * only then can be born again.
 */
public record GenerationsRule(BinaryRule base, int states) implements DerivedRule {
    public GenerationsRule {
        if (base.hasB0()) {
            throw new UnsupportedRuleException(base + "/C" + states, "a Generations rule cannot have B0");
        }
    }

    @Override
    public int next(int[] block) {
        int state = block[MIDDLE];
        if (state <= 1 && base.next(block) == 1) {
            return 1;
        }
        return state == 0 ? 0 : (state + 1) % states;
    }

    @Override
    public String toString() {
        return BinaryNotation.hasLists(base)
                ? BinaryNotation.list(base, BlockBits.CENTRE) + "/" + BinaryNotation.list(base, 0) + "/" + states
                        + neighbourhood().suffix()
                : BinaryNotation.map(base) + "/" + states;
    }
}
