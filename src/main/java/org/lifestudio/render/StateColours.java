package org.lifestudio.render;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.rule.FileRule;
import org.lifestudio.core.rule.InvestigatorRule;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.core.rule.Rule;

/** Chooses a colour for each state of a rule, to suit a theme. */
public final class StateColours {
    private static final int OPAQUE = 0xFF000000;
    private static final int WHITE = 0xFFFFFFFF;

    /** The colours of History and Super from state 2 on, as hobbyists know them, for a dark background. */
    private static final int[] MARKS = {
        0x12307A, 0xFFFFFF, 0xE5312F, 0xFFE14D, 0x707680, 0xFF9CC2, 0x8A2BB8, 0x9CD8FF, 0x0F6B66, 0x7CF2B0, 0x2D5A1E
    };

    /** The colours of the same states for a light background, where the dead states are the pale ones. */
    private static final int[] MARKS_ON_LIGHT = {
        0xB9D2FF, 0x0B8A3C, 0xFF7A70, 0xD99A00, 0x8D9199, 0xD1237F, 0xDDB0F5, 0x1466D8, 0x7FE0DA, 0x7A4A12, 0xD8E88A
    };

    /** The {@link #distance} at which two colours are easily told apart, when there are only a few. */
    private static final double DISTINCT = 110;

    /** Remembers the colours of the last rule and palette, which are too slow to choose for every frame. */
    static final class Memo {
        private int[] colours = {};
        private @Nullable Rule colouredRule;
        private @Nullable Palette colouredIn;

        int[] of(Rule rule, Palette palette) {
            if (!rule.equals(colouredRule) || !palette.equals(colouredIn)) {
                colouredRule = rule;
                colouredIn = palette;
                colours = StateColours.of(rule, palette);
            }
            return colours;
        }
    }

    private StateColours() {}

    /** Returns the opaque ARGB colour of each state. State 0 has the background's colour. */
    public static int[] of(Rule rule, Palette palette) {
        int[] colours = new int[rule.states()];
        colours[0] = palette.board();
        for (int state = 1; state < colours.length; state++) {
            if (rule instanceof FileRule file && file.colours().containsKey(state)) {
                colours[state] = visible(OPAQUE | file.colours().get(state), palette);
            } else if (state == 1) {
                colours[state] = palette.alive();
            } else if (rule instanceof MarkedRule) {
                colours[state] = nextMarkColour(Arrays.copyOf(colours, state), palette);
            } else if (rule instanceof FileRule || rule instanceof InvestigatorRule) {
                colours[state] = hue(state, palette);
            } else {
                colours[state] = dying(state, colours.length, palette);
            }
        }
        return colours;
    }

    /** Returns roughly how unlike two colours look, from 0 to 765. Green counts most, since eyes are keenest for it. */
    static double distance(int one, int other) {
        int red = (one >> 16 & 0xFF) - (other >> 16 & 0xFF);
        int green = (one >> 8 & 0xFF) - (other >> 8 & 0xFF);
        int blue = (one & 0xFF) - (other & 0xFF);
        return Math.sqrt(3 * red * red + 4 * green * green + 2 * blue * blue);
    }

    /** Lightens or darkens a rule file's colour if it is too like the background. The file chose it for another one. */
    static int visible(int colour, Palette palette) {
        return distance(colour, palette.board()) >= DISTINCT
                ? colour
                : palette.isLight() ? Palette.blend(colour, OPAQUE, 0.4) : Palette.blend(colour, WHITE, 0.25);
    }

    /**
     * Returns the colour of the next History or Super state, given those before it. That is its usual colour, unless it
     * has none or that is too like an earlier one. Then it is the colour least like any of them.
     */
    private static int nextMarkColour(int[] before, Palette palette) {
        int[] usual = palette.isLight() ? MARKS_ON_LIGHT : MARKS;
        IntToDoubleFunction room = colour -> IntStream.of(before)
                .mapToDouble(other -> distance(colour, other))
                .min()
                .orElseThrow();
        int index = before.length - 2;
        if (index < usual.length && room.applyAsDouble(usual[index]) >= DISTINCT) {
            return OPAQUE | usual[index];
        }
        return IntStream.range(0, 6 * 6 * 6)
                .mapToObj(i -> OPAQUE | 0x33 * ((i / 36 << 16) | (i / 6 % 6 << 8) | i % 6))
                .max(Comparator.comparingDouble(room::applyAsDouble))
                .orElseThrow();
    }

    private static int dying(int state, int states, Palette palette) {
        double along = (state - 2.0) / Math.max(1, states - 3);
        return Palette.blend(palette.old(), Palette.blend(palette.board(), palette.trail(), 0.7), along);
    }

    /**
     * Returns a colour for a state that has none of its own. Steps of the golden angle keep neighbouring hues
     * apart.
     */
    private static int hue(int state, Palette palette) {
        int colour = OPAQUE;
        for (int channel = 0; channel < 3; channel++) {
            double wave = Math.cos(Math.toRadians(137.508 * (state - 2) - 120 * channel));
            colour |= (int) ((palette.isLight() ? 115 : 155) + 100 * wave) << (16 - 8 * channel);
        }
        return state / 8 % 2 == 0 ? colour : Palette.blend(colour, palette.board(), 0.35);
    }
}
