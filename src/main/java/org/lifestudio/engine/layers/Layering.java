package org.lifestudio.engine.layers;

import java.util.ArrayList;
import java.util.List;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.States;

/**
 * How the cells of a rule are split into layers. They are the {@link Cells#layers}, except under History and Super.
 * There the first holds the live cells and the second the occupied ones, so that a kernel runs on the first as it is.
 * Under every rule, the first layer holds the cells that count towards the population.
 */
public record Layering(Rule rule) {
    /** History's states fit in this many layers. Super's first states are the same, and never give rise to its others. */
    static final int HISTORY_LAYERS = 4;

    public List<Pattern> split(Cells cells) {
        List<Pattern> layers = new ArrayList<>(List.of(cells.occupied()));
        for (int bit = 0; bit < Cells.planesFor(rule.states()); bit++) {
            layers.add(cells.plane(bit));
        }
        if (rule instanceof MarkedRule) {
            layers.set(0, States.alive(rule, cells));
            layers.set(1, cells.occupied());
        }
        return layers;
    }

    /** Joins layers into cells. It is the inverse of {@link #split}. */
    public Cells join(List<Pattern> layers) {
        if (!(rule instanceof MarkedRule)) {
            return Cells.ofLayers(layers);
        }
        List<Pattern> planes = new ArrayList<>(layers.subList(1, layers.size()));
        planes.set(0, layers.get(1).minus(layers.get(0)));
        return new Cells(layers.get(1), planes);
    }

    /** Splits some cells in place, as {@link #split} does. They are given as one word for each layer. */
    public void splitWords(long[] words) {
        if (rule instanceof MarkedRule) {
            words[0] ^= words[1];
            words[1] ^= words[0];
        }
    }

    /** Undoes {@link #splitWords}. */
    public void joinWords(long[] words) {
        if (rule instanceof MarkedRule) {
            words[1] ^= words[0];
            words[0] ^= words[1];
        }
    }

    /** Returns how many layers all of the rule's states need. */
    public int mostLayers() {
        return 1 + Cells.planesFor(rule.states());
    }

    /** Returns the layer that holds every cell whose state is not 0. */
    public int occupiedLayer() {
        return rule instanceof MarkedRule ? 1 : 0;
    }

    /** Returns how many layers these cells and their future can need. */
    public int layersFor(Cells cells) {
        int inUse = 1 + cells.planes().size();
        // States 7 and 8 fit in History's layers too, but only Super has them. They alone are in both of these planes.
        boolean onlyHistory = rule instanceof MarkedRule
                && inUse <= HISTORY_LAYERS
                && cells.plane(1).overlap(cells.plane(2)).signum() == 0;
        return onlyHistory ? Math.max(2, inUse) : mostLayers();
    }

    /**
     * Whether a board with that many layers has an envelope that only ever grows and has no effect on any other cell, so
     * that an engine need not keep it among the cells that it computes.
     */
    public boolean hasInertEnvelope(int layers) {
        return rule instanceof MarkedRule && layers <= HISTORY_LAYERS;
    }
}
