package org.lifestudio.simulation;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.viewer.ViewerEdits;
import org.lifestudio.simulation.history.Chart;
import org.lifestudio.simulation.history.Course;
import org.lifestudio.simulation.history.Frame;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Recording;
import org.lifestudio.simulation.history.Revision;
import org.lifestudio.simulation.history.Sample;

/**
 * All that a view needs, at one instant. Its cells, revision and origin always belong together: during a replay they are
 * those last shown.
 *
 * @param world all the cells. While a large board runs, they are those of its last checkpoint, and the frame is later. A
 *     command's future always has both at one generation.
 */
public record Snapshot(
        World world, Frame frame, Revision revision, Origin origin, Run run, Timeline timeline, Recording recording) {
    public enum Status {
        PAUSED,
        RUNNING,
        /** The board is on its way to a generation at which it will pause. */
        COMPUTING
    }

    /**
     * @param ending why the run stopped, if it did so by itself
     * @param stepsLeft the steps that the countdown has left, or 0 without one
     * @param progress from 0 to 1 while a long step or a seek is under way
     * @param engine the engine's title, which is empty while none is open
     */
    public record Run(
            Status status,
            @Nullable Ending ending,
            long stepsLeft,
            @Nullable Double progress,
            String engine,
            double generationsPerSecond,
            double millisPerStep) {}

    /**
     * @param start the earliest generation there is
     * @param undo what undo would take back, and {@code redo} likewise
     * @param bytes the memory that the history takes
     */
    public record Timeline(
            BigInteger start,
            Chart chart,
            @Nullable String undo,
            @Nullable String redo,
            long bytes) {}

    /** Returns the board with its notes, in which the labels have been moved to where they are now. */
    public PatternFile patternFile() {
        return new PatternFile(
                world,
                ViewerEdits.moved(origin.description(), recording.course().start(), world));
    }

    public Sample sample() {
        return frame.sample();
    }

    /** Returns the generation on show. */
    public BigInteger generation() {
        return sample().generation();
    }

    /** Returns whether the board had cells, and they have all died since its last edit. */
    public boolean hasDiedOut() {
        Course course = recording.course();
        return sample().isEmpty() && generation().compareTo(course.lastEdited()) > 0 && course.hasCells();
    }

    public boolean isRunning() {
        return run.status == Status.RUNNING;
    }
}
