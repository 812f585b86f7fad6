package org.lifestudio.simulation;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.format.PatternFile;
import org.lifestudio.simulation.history.Chart;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Sample;

/**
 * All that a view needs, at one instant.
 *
 * @param before the cells one generation earlier, where they are known
 * @param commands how many commands this takes in; compare it with the ticket that a command returned
 */
public record Snapshot(
        World world,
        @Nullable Pattern before,
        Sample sample,
        Run run,
        Timeline timeline,
        Origin origin,
        long commands) {

    /**
     * @param ending why the state is {@code FINISHED}
     * @param stepsLeft of the countdown, or 0 without one
     * @param progress from 0 to 1 while a long step or a seek is under way
     * @param engine empty until one has been needed
     */
    public record Run(
            State state,
            @Nullable Ending ending,
            long stepsLeft,
            @Nullable Double progress,
            String engine,
            double generationsPerSecond,
            double millisPerStep) {}

    /**
     * @param start the earliest generation there is
     * @param undo what undo would take back, and {@code redo} likewise
     * @param revision changes with every edit, and not as time passes
     * @param bytes what the history holds
     */
    public record Timeline(
            BigInteger start,
            Chart chart,
            @Nullable String undo,
            @Nullable String redo,
            long revision,
            long bytes) {}

    public PatternFile document() {
        return new PatternFile(world, origin.description());
    }

    public boolean isRunning() {
        return run.state == State.RUNNING;
    }
}
