package org.lifestudio.simulation;

import java.math.BigInteger;
import java.util.function.LongSupplier;
import org.lifestudio.simulation.history.History;
import org.lifestudio.simulation.history.Replayer;
import org.lifestudio.simulation.history.Sample;

/** Cuts a run into batches, and decides after each whether the run goes on. */
final class BatchPlanner {
    sealed interface Outcome {}

    record Continue() implements Outcome {}

    record End(Ending ending) implements Outcome {}

    /**
     * The board settled somewhere in the batch. The run goes back to the batch's start, and finds the step with shorter
     * ones.
     */
    record Overshot() implements Outcome {}

    private final History history;
    private final Replayer replayer;
    private final ShownBoard shown;
    private final Pacer pacer;
    private final LongSupplier clock;

    BatchPlanner(History history, Replayer replayer, ShownBoard shown, Pacer pacer, LongSupplier clock) {
        this.history = history;
        this.replayer = replayer;
        this.shown = shown;
        this.pacer = pacer;
        this.clock = clock;
    }

    /** Returns the next batch of a run. It is a single step if the engine leaps, or if more would pass an edit. */
    Batch next() {
        BigInteger soFar = replayer.generation().subtract(history.start());
        long steps = replayer.leaps()
                ? 1
                : Math.min(pacer.nextBatch(), shown.isSmall() ? pacer.stepsToNextSample(soFar) : Long.MAX_VALUE);
        return of(history.meetsEditBy(replayer.generation().add(pacer.generationsIn(steps))) ? 1 : steps);
    }

    Batch of(long steps) {
        return new Batch(steps, shown.counted(), clock.getAsLong());
    }

    /**
     * Counts the board after a batch, and decides whether the run goes on. While the user draws, a settled board runs
     * on.
     */
    Outcome after(Batch done, long nanos, boolean drawing) {
        long started = clock.getAsLong();
        Sample now = replayer.sample();
        long countNanos = clock.getAsLong() - started;
        Ending settled = !drawing && mayEndAfter(done) ? Ending.of(now) : null;
        if (settled != null && done.steps() > 1) {
            pacer.retry(done.steps());
            return new Overshot();
        }
        shown.record(now);
        boolean countedDown = pacer.completed(done.steps(), nanos, countNanos, clock.getAsLong());
        if (settled != null) {
            return new End(settled);
        }
        return countedDown ? new End(Ending.COUNTDOWN) : new Continue();
    }

    /**
     * Returns whether a settled board ends the run. One that the user has emptied runs on, so that it can be drawn on.
     */
    private boolean mayEndAfter(Batch done) {
        boolean emptiedByHand = done.from().isEmpty() && history.undoName() != null;
        return pacer.pace().stopsWhenSettled() && !emptiedByHand;
    }
}
