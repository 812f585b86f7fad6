package org.lifestudio.simulation;

import java.math.BigInteger;
import org.lifestudio.simulation.history.BoardState;
import org.lifestudio.simulation.history.Chart;
import org.lifestudio.simulation.history.Sample;

/** The still that is on show and its counters. Counting costs as much as computing, so it also says when to count. */
final class ShownState {
    private static final long CHEAP_TO_COUNT = 4096;

    private BoardState shown;
    private Sample sample;

    ShownState(BoardState first) {
        shown = first;
        sample = Sample.of(first);
    }

    BoardState shown() {
        return shown;
    }

    Sample sample() {
        return sample;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing cells would cost as much as counting them.
    void show(BoardState still) {
        if (still != shown) {
            shown = still;
            sample = Sample.of(still);
        }
    }

    boolean isCheap() {
        return shown.world().pattern().count() <= CHEAP_TO_COUNT;
    }

    /** A small board would run thousands of generations between two frames, and leave the chart with none of them. */
    long stepsToNextSample(BigInteger generationsSoFar, long generationsPerStep) {
        return isCheap()
                ? Math.max(1, (long) (2 * generationsSoFar.doubleValue() / Chart.MOST / (double) generationsPerStep))
                : Long.MAX_VALUE;
    }
}
