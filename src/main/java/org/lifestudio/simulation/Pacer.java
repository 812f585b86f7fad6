package org.lifestudio.simulation;

import java.math.BigInteger;
import java.time.Duration;
import org.lifestudio.simulation.history.Chart;

/**
 * Decides when the next step and the next frame are due, and how many steps to take at once. With no delay, quick steps
 * go in batches, so that counting and drawing take a small share of the time. Steps slower than 30 a second are all
 * shown.
 */
final class Pacer {
    private static final long BATCH_NANOS = Duration.ofMillis(7).toNanos();
    private static final long LONGEST_FRAME_NANOS =
            Duration.ofSeconds(1).dividedBy(30).toNanos();
    /** Computing takes this many times as long as counting or copying a frame, unless frames would then be too rare. */
    private static final int COMPUTING_TO_SHOWING = 16;
    /** The speed that is shown is the average over this long. */
    private static final long RATE_NANOS = Duration.ofMillis(450).toNanos();

    private static final long LARGEST_BATCH = 4096;

    private Pace usualPace = Pace.DEFAULT;
    /** The pace in force, which is the usual one unless this run has its own. */
    private Pace pace = usualPace;

    private long stepsLeft;
    private long batch = 1;
    private long lastStepAt;
    private boolean firstStep;

    private long frameDueAt;
    private long rateSince;
    private double generationsSince;
    private double generationsPerSecond;
    private double millisPerStep;

    Pace pace() {
        return pace;
    }

    long stepsLeft() {
        return stepsLeft;
    }

    double generationsPerSecond() {
        return generationsPerSecond;
    }

    double millisPerStep() {
        return millisPerStep;
    }

    void setPace(Pace newPace) {
        usualPace = newPace;
        setPaceOfOneRun(newPace);
    }

    /** Sets a pace that holds only until {@link #endRun}. */
    void setPaceOfOneRun(Pace newPace) {
        stepsLeft = newPace.stopAfter() == pace.stopAfter() ? stepsLeft : newPace.stopAfter();
        pace = newPace;
        batch = 1;
    }

    void endRun() {
        setPace(usualPace);
    }

    void restartCountdown() {
        stepsLeft = pace.stopAfter();
    }

    /** Starts a run, whose first step is due at once. */
    void start() {
        firstStep = true;
        batch = 1;
        generationsPerSecond = 0;
    }

    /**
     * Returns the wait for the next step. It counts from the last step, so a new delay applies in the middle of the old
     * one.
     */
    long nanosUntilDue(long now) {
        return firstStep
                ? 0
                : Math.max(0, lastStepAt + Duration.ofMillis(pace.delayMillis()).toNanos() - now);
    }

    long nextBatch() {
        long most = Math.min(batch, Pace.MOST_GENERATIONS / pace.generationsPerStep());
        return pace.delayMillis() > 0 ? 1 : stepsLeft > 0 ? Math.min(most, stepsLeft) : most;
    }

    /**
     * Returns how many steps may pass before the chart needs a sample. A small board would otherwise run thousands
     * between two frames.
     */
    long stepsToNextSample(BigInteger generationsSoFar) {
        return Math.max(
                1, (long) (2 * generationsSoFar.doubleValue() / Chart.MOST / (double) pace.generationsPerStep()));
    }

    boolean isFrameDue(long now) {
        return firstStep || now - frameDueAt >= 0;
    }

    /** Notes how long a frame took to copy, which decides when the next is due. */
    void framed(long started, long ended) {
        frameDueAt = started + nanosToOutweigh(ended - started);
    }

    BigInteger generationsIn(long steps) {
        return BigInteger.valueOf(steps * pace.generationsPerStep());
    }

    /** Halves the batch, after one that went past the end of the run. */
    void retry(long steps) {
        batch = steps / 2;
    }

    void measured(long steps, long nanos) {
        millisPerStep = (double) nanos / 1e6 / (double) steps;
    }

    /**
     * Notes a finished batch, and says whether the countdown has run out.
     *
     * @param countNanos what it cost to count the result; the next batch is made long enough to be worth that
     */
    boolean completed(long steps, long nanos, long countNanos, long now) {
        long wanted = Math.max(BATCH_NANOS, nanosToOutweigh(countNanos));
        long fits = (long) ((double) steps * (double) wanted / Math.max(1.0, (double) nanos));
        batch = Math.max(1, Math.min(LARGEST_BATCH, Math.min(2 * steps, fits)));
        countRate(steps, now);
        lastStepAt = now;
        firstStep = false;
        if (stepsLeft > 0 && stepsLeft <= steps) {
            restartCountdown();
            return true;
        }
        stepsLeft = Math.max(0, stepsLeft - steps);
        return false;
    }

    private void countRate(long steps, long now) {
        generationsSince += (double) steps * (double) pace.generationsPerStep();
        if (firstStep || now - rateSince >= RATE_NANOS) {
            generationsPerSecond = firstStep ? 0 : generationsSince * 1e9 / (double) (now - rateSince);
            generationsSince = 0;
            rateSince = now;
        }
    }

    private static long nanosToOutweigh(long showingNanos) {
        return Math.min(LONGEST_FRAME_NANOS, COMPUTING_TO_SHOWING * showingNanos);
    }
}
