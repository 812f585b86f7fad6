package org.lifestudio.engine.layers;

import java.util.List;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.GenerationsRule;
import org.lifestudio.core.rule.LocalRule;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.core.rule.RangeRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.engine.kernel.Kernel;

/** Computes what comes next in a few tiles. Each thread has its own, with its own scratch space. */
sealed interface Stepper permits WordStepper, RangeStepper, CellStepper {
    /** The most tiles that it is given at once. */
    int BATCH = Kernel.LANES / 2;

    /** The fastest one for a board with no state above that. */
    static Stepper of(Rule rule, int highestState, Box board) {
        if (rule instanceof RangeRule range) {
            return new RangeStepper(range, board);
        }
        if (rule instanceof BinaryRule binary) {
            return new WordStepper(binary, new Decay(2, WordStepper.WORDS), board);
        }
        if (rule instanceof GenerationsRule generations) {
            return new WordStepper(generations.base(), new Decay(rule.states(), WordStepper.WORDS), board);
        }
        // Super's first states are History's, and never give rise to the others.
        if (rule instanceof MarkedRule marked && highestState <= MarkedRule.WALL) {
            return new WordStepper(marked.base(), new HistoryMarks(marked), board);
        }
        return new CellStepper((LocalRule) rule, board);
    }

    /** The most generations that it can take at once. */
    default int longestStride() {
        return 1;
    }

    /** Roughly the nanoseconds that a generation of one tile takes. */
    int cost();

    /** Gives each tile its {@link LayerTile#setNext next} cells. */
    void step(List<Surroundings> batch, int generations, boolean fromOddGeneration);
}
