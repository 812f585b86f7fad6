package org.lifestudio.core.rule;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.lifestudio.core.rule.block.BlockBits;

/**
 * An Investigator rule. States 0 and 1 follow the base rule. The others are fixtures, which never move and ignore their
 * neighbours, but act on them by their {@link Role roles}. Some fixtures blink between two states.
 */
public record InvestigatorRule(BinaryRule base) implements DerivedRule {
    static final String SUFFIX = "Investigator";

    static final List<String> STATE_NAMES = List.of(
            "Dead",
            "Alive",
            "Killer, on",
            "Killer, off",
            "Always on",
            "Always off",
            "Blinking killer, on",
            "Blinking killer, off",
            "Spawner, on",
            "Spawner, off",
            "Blinking, on",
            "Blinking, off",
            "Blinking spawner, on",
            "Blinking spawner, off",
            "Flipper",
            "Catalyst",
            "Killing catalyst",
            "On for births",
            "On for survival",
            "Blinking, on for births",
            "Blinking, on for survival");

    /** What a state does to the cells beside it. A state may have several roles. */
    public enum Role {
        /** A dead cell counts it as a live neighbour. */
        COUNTS_FOR_BIRTH(1, 2, 4, 6, 8, 10, 12, 15, 16, 17, 19),
        /** A live cell counts it as a live neighbour. */
        COUNTS_FOR_SURVIVAL(1, 2, 4, 6, 8, 10, 12, 15, 16, 18, 20),
        /** A live cell beside it dies. */
        KILLS(2, 3, 6, 7, 14, 16),
        /** A dead cell beside it is born. */
        SPAWNS(8, 9, 12, 13, 14),
        /** The base rule gives birth beside it only to a cell that also has a neighbour in state 1. */
        CATALYSES(15, 16);

        private final int states;

        Role(int... states) {
            this.states = IntStream.of(states).map(state -> 1 << state).sum();
        }

        public boolean belongsTo(int state) {
            return (states >> state & 1) == 1;
        }
    }

    public InvestigatorRule {
        if (base.hasB0()) {
            throw new UnsupportedRuleException(base + SUFFIX, "an Investigator rule cannot have B0");
        }
    }

    /** Returns a fixture's next state, which is the same unless it blinks. */
    public static int nextOfFixture(int state) {
        return switch (state) {
            case 6, 10, 12, 19 -> state + 1;
            case 7, 11, 13, 20 -> state - 1;
            default -> state;
        };
    }

    /** Turns nine states into the two-state block that the middle cell sees. */
    static int seen(int[] block) {
        Role counted = block[MIDDLE] == 1 ? Role.COUNTS_FOR_SURVIVAL : Role.COUNTS_FOR_BIRTH;
        return BlockBits.of(block, counted::belongsTo);
    }

    @Override
    public int states() {
        return STATE_NAMES.size();
    }

    @Override
    public int next(int[] block) {
        int state = block[MIDDLE];
        if (state > 1) {
            return nextOfFixture(state);
        }
        if (isBeside(block, (state == 1 ? Role.KILLS : Role.SPAWNS)::belongsTo)) {
            return 1 - state;
        }
        if (state == 0 && isBeside(block, Role.CATALYSES::belongsTo) && !isBeside(block, each -> each == 1)) {
            return 0;
        }
        return base.lives(seen(block)) ? 1 : 0;
    }

    private boolean isBeside(int[] block, IntPredicate states) {
        return neighbourhood().count(BlockBits.of(block, states)) > 0;
    }

    @Override
    public String toString() {
        return BinaryNotation.format(base, SUFFIX);
    }
}
