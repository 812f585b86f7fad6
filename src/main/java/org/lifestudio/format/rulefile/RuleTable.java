package org.lifestudio.format.rulefile;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.block.Transition;

/**
 * The lines of a table, with its variables and symmetries written out. For each input and state it has a bit for every line
 * that accepts them, so 64 lines are tried at once.
 */
final class RuleTable implements Transition {
    private static final int MOST_LINES = 4_000_000;

    /** The most that lines times states may come to. The table's memory grows with that product. */
    private static final int MOST_BITS_PER_INPUT = 100_000_000;

    private final int[] places;
    private final int states;
    private final int mostLines;

    /** A bit for each line that accepts a state at an input. It is indexed by group of 64 lines, input and state. */
    private long[] accepting = new long[0];

    private byte[] outputs = new byte[0];
    private int lines;

    RuleTable(TableShape shape, int states) {
        places = shape.places();
        this.states = states;
        mostLines = Math.min(MOST_LINES, MOST_BITS_PER_INPUT / states);
    }

    /** Refuses that many more lines if they would be past the limit. */
    void requireRoom(double more) {
        if (lines + more > mostLines) {
            throw new LifeException("With its variables and symmetries written out, the table is past the limit of "
                    + Counts.exact(mostLines) + " lines.");
        }
    }

    /** Adds a line, given the states that each of its inputs accepts and the state that results. */
    void add(IntFunction<int[]> inputs, int output) {
        requireRoom(1);
        if (lines == outputs.length) {
            int words = 1 + lines / Long.SIZE * 3 / 2;
            outputs = Arrays.copyOf(outputs, words * Long.SIZE);
            accepting = Arrays.copyOf(accepting, words * places.length * states);
        }
        for (int input = 0; input < places.length; input++) {
            for (int state : inputs.apply(input)) {
                accepting[(lines / Long.SIZE * places.length + input) * states + state] |= 1L << lines;
            }
        }
        outputs[lines++] = (byte) output;
    }

    @Override
    public int next(int[] block) {
        for (int first = 0; first < lines; first += Long.SIZE) {
            int at = first / Long.SIZE * places.length * states;
            long matching = -1;
            for (int input = 0; input < places.length && matching != 0; input++, at += states) {
                matching &= accepting[at + block[places[input]]];
            }
            if (matching != 0) {
                return Byte.toUnsignedInt(outputs[first + Long.numberOfTrailingZeros(matching)]);
            }
        }
        return block[MIDDLE];
    }
}
