package org.lifestudio.engine.layers;

import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.TwoStateRule;
import org.lifestudio.core.rule.block.Neighbourhood;
import org.lifestudio.engine.kernel.Kernel;

/** Runs a two-state kernel on the live cells and, if they have other states, a {@link LayerRule} on the layers. */
final class WordStepper implements Stepper {
    private final Kernel fromEven;
    private final Kernel fromOdd;
    private final LayerRule family;
    private final long[][] words;
    private final long[] lives;

    WordStepper(TwoStateRule rule, LayerRule family, Lanes lanes) {
        fromEven = Kernel.of(rule.from(false));
        fromOdd = Kernel.of(rule.from(true));
        this.family = family;
        words = lanes.column(0);
        lives = new long[words.length > 1 ? lanes.length() : 0];
    }

    /**
     * Advances by one generation, and moves the rows back so that all but the first and the last are where they were.
     */
    static void advanceInPlace(Kernel kernel, long[] words, int rows) {
        kernel.advance(words, rows, 1);
        System.arraycopy(words, 0, words, Kernel.LANES, (rows - 2) * Kernel.LANES);
    }

    /** Returns a kernel that turns some cells into all those that have one of them as a neighbour. */
    static Kernel anyNeighbour(Neighbourhood neighbourhood) {
        int anyButNone = ~1;
        return Kernel.of(BinaryRule.counting(neighbourhood, anyButNone, anyButNone));
    }

    /** Drops the given number of rows at each end, and moves the rest up, as that many generations of a kernel do. */
    static void moveUp(long[] words, int rows, int margin) {
        System.arraycopy(words, margin * Kernel.LANES, words, 0, (rows - 2 * margin) * Kernel.LANES);
    }

    @Override
    public int layersNeeded(int inUse) {
        return inUse > 1 || family.addsStates() ? words.length : 1;
    }

    @Override
    public void advance(int layers, int rows, int generations, boolean fromOddGeneration) {
        Kernel first = fromOddGeneration ? fromOdd : fromEven;
        if (layers == 1) {
            first.advanceInTurn(fromOddGeneration ? fromEven : fromOdd, words[0], rows, generations);
            return;
        }
        family.begin(words, rows);
        for (int done = 0; done < generations; done++) {
            // Each generation spoils one more row at both ends. Only those at the bottom can be left out.
            family.findAlive(words, lives, 0, (rows - done) * Kernel.LANES);
            advanceInPlace(first, lives, rows - done);
            family.update(words, lives, (done + 1) * Kernel.LANES, (rows - done - 1) * Kernel.LANES);
        }
        for (long[] layer : words) {
            moveUp(layer, rows, generations);
        }
    }
}
