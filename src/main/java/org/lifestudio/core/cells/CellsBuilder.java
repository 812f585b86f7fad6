package org.lifestudio.core.cells;

import java.util.ArrayList;
import java.util.List;

/** Gathers cells with states, in any order, each place at most once. It builds once. */
public final class CellsBuilder {
    private final List<PatternBuilder> layers = new ArrayList<>(List.of(new PatternBuilder()));

    public void add(long x, long y, int state) {
        addWord(x, y, 1, state);
    }

    /** Adds up to 64 cells of a row in one state; the lowest bit is the cell at x. */
    public void addWord(long x, long y, long bits, int state) {
        for (int among = layersOf(state); among != 0; among &= among - 1) {
            addToLayer(Integer.numberOfTrailingZeros(among), x, y, bits);
        }
    }

    /** Layers count as in {@link Cells#layers}. */
    public void addToLayer(int layer, long x, long y, long bits) {
        while (layers.size() <= layer) {
            layers.add(new PatternBuilder());
        }
        layers.get(layer).addWord(x, y, bits);
    }

    /** A bit for each layer that has the cells of a state. */
    public static int layersOf(int state) {
        return state == 0 ? 0 : 2 * state - 1;
    }

    /** The inverse of {@link #layersOf}. */
    public static int stateOf(int layers) {
        return (layers + 1) / 2;
    }

    /** Of the occupied cells. */
    public int leafCount() {
        return layers.get(0).leafCount();
    }

    public Cells build() {
        return Cells.ofLayers(layers.stream().map(PatternBuilder::build).toList());
    }
}
