package org.lifestudio.simulation.history;

import java.math.BigInteger;

/**
 * A place in a history.
 *
 * @param last the history's last era, which may lie in the future of this generation
 */
public record HistoryPosition(EditNode last, BigInteger generation, Chart chart, SaveState filing) {
    public EditNode era() {
        return last.at(generation);
    }

    HistoryPosition at(BigInteger other) {
        return new HistoryPosition(last, other, chart, filing);
    }

    HistoryPosition with(Chart other) {
        return new HistoryPosition(last, generation, other, filing);
    }

    /** With that era as the last, and no samples beyond this generation. */
    HistoryPosition endingIn(EditNode era) {
        return new HistoryPosition(era, generation, chart.before(generation.add(BigInteger.ONE)), filing);
    }
}
