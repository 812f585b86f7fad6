package org.lifestudio.simulation;

import java.math.BigInteger;
import org.lifestudio.simulation.history.BoardState;
import org.lifestudio.simulation.history.Chart;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Revision;
import org.lifestudio.simulation.history.Sample;

/** The board that is on show, with its counters. Counting costs as much as computing, so it also says when to count. */
record ShownState(BoardState board, Sample sample, Revision revision, Origin origin) {
    private static final long CHEAP_TO_COUNT = 4096;

    static ShownState of(BoardState board, Revision revision, Origin origin) {
        return new ShownState(board, Sample.of(board), revision, origin);
    }

    @SuppressWarnings("ReferenceEquality") // Comparing cells would cost as much as counting them.
    ShownState updated(BoardState now, Revision newRevision, Origin newOrigin) {
        return new ShownState(now, now == board ? sample : Sample.of(now), newRevision, newOrigin);
    }

    boolean isCheap() {
        return board.world().pattern().count() <= CHEAP_TO_COUNT;
    }

    /** A small board would run thousands of generations between two frames, and leave the chart with none of them. */
    long stepsToNextSample(BigInteger generationsSoFar, long generationsPerStep) {
        return isCheap()
                ? Math.max(1, (long) (2 * generationsSoFar.doubleValue() / Chart.MOST / (double) generationsPerStep))
                : Long.MAX_VALUE;
    }
}
