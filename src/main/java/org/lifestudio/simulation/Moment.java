package org.lifestudio.simulation;

import java.math.BigInteger;

/**
 * A place in a history.
 *
 * @param last the history's last era, which may lie in the future of this generation
 */
record Moment(Era last, BigInteger generation, Chart chart, Filing filing) {
    Era era() {
        return last.at(generation);
    }

    Moment at(BigInteger other) {
        return new Moment(last, other, chart, filing);
    }

    Moment with(Chart other) {
        return new Moment(last, generation, other, filing);
    }

    /** With that era as the last, and no samples beyond this generation. */
    Moment endingIn(Era era) {
        return new Moment(era, generation, chart.before(generation.add(BigInteger.ONE)), filing);
    }
}
