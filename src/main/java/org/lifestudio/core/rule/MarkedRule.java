package org.lifestudio.core.rule;

import java.util.List;
import org.lifestudio.core.rule.block.BlockBits;

/**
 * A History or Super rule. Odd states are alive and follow the base rule. Which odd or even state a cell has records
 * the user's marks, and the envelope: the trail of cells that were once alive.
 */
public record MarkedRule(BinaryRule base, Kind kind) implements DerivedRule {
    public static final int ENVELOPE = 2;

    /** The envelope state of each of the three colours that leave a trail. */
    public static final List<Integer> ENVELOPES = List.of(ENVELOPE, 10, 12);

    /** The state of a wall, which never comes alive and kills its live neighbours. */
    public static final int WALL = 6;

    /** From this state on, odd states leave no trail and even ones are labels. */
    private static final int NO_TRAIL = 13;

    private static final int ODD_STATES = 0xAAAA_AAAA;

    public enum Kind {
        HISTORY("History", 7),
        SUPER("Super", 26);

        private final String suffix;
        private final int states;

        Kind(String suffix, int states) {
            this.suffix = suffix;
            this.states = states;
        }
    }

    public MarkedRule {
        if (base.hasB0()) {
            throw new UnsupportedRuleException(base + kind.suffix, "a " + kind.suffix + " rule cannot have B0");
        }
    }

    @Override
    public int states() {
        return kind.states;
    }

    @Override
    public int next(int[] block) {
        int state = block[MIDDLE];
        int around = 0; // A bit for each state that some neighbour has.
        for (int ring = neighbourhood().ring(); ring != 0; ring &= ring - 1) {
            around |= 1 << block[Integer.numberOfTrailingZeros(ring)];
        }
        boolean alive = state % 2 == 1;
        if (has(around, WALL) && (alive || state == 8 || state >= NO_TRAIL)) {
            return alive && state != 7 ? dead(state) : 0;
        }
        if (base.lives(BlockBits.of(block, each -> each % 2 == 1))) {
            return alive || state == WALL ? state : state == 4 || state == 8 ? state - 1 : newborn(around & ODD_STATES);
        }
        return alive ? dead(state) : label(state, around);
    }

    private static int dead(int state) {
        return state == 5 ? 4 : state < NO_TRAIL ? state + 1 : 0;
    }

    /**
     * Returns the state of a newborn cell, given a mask of its parents' states. It takes their colour if they agree.
     */
    private static int newborn(int parents) {
        int plain = parents & -(1 << NO_TRAIL);
        int trailing = parents & ~plain & ~(1 << 7);
        if (Integer.bitCount(parents) == 1 && parents >= 1 << 9) {
            return Integer.numberOfTrailingZeros(parents);
        }
        if (Integer.bitCount(plain) == 1 && parents == (plain | (1 << 3))) {
            return Integer.numberOfTrailingZeros(plain);
        }
        if (plain == 0 && has(parents, 7) && (trailing == 1 << 9 || trailing == 1 << 11)) {
            return Integer.numberOfTrailingZeros(trailing);
        }
        return parents != 0 && trailing == 0 ? NO_TRAIL : 1;
    }

    /** Returns the next state of a cell that stays dead. Only labels change: they vanish, spread or cycle. */
    private static int label(int state, int around) {
        boolean touched = (around & ODD_STATES) != 0 || has(around, 14);
        return switch (state) {
            case 14 -> 0;
            case 16 -> touched ? 14 : state;
            case 18 -> has(around, 22) ? 22 : state;
            case 20 -> has(around, 18) ? 18 : state;
            case 22 -> has(around, 20) ? 20 : state;
            case 24 -> touched || has(around, 18) ? 18 : state;
            default -> state;
        };
    }

    private static boolean has(int states, int state) {
        return (states >> state & 1) == 1;
    }

    @Override
    public String toString() {
        return BinaryNotation.format(base, kind.suffix);
    }
}
