package org.lifestudio.simulation;

import java.math.BigInteger;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.simulation.history.Course;
import org.lifestudio.simulation.history.Frame;
import org.lifestudio.simulation.history.History;
import org.lifestudio.simulation.history.Moment;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Recording;
import org.lifestudio.simulation.history.Replayer;
import org.lifestudio.simulation.history.Revision;
import org.lifestudio.simulation.history.Sample;
import org.lifestudio.simulation.history.ViewArea;

/** The board that is on show. A large one is copied whole only when asked, and otherwise only as far as the view needs. */
final class ShownBoard {
    private static final BigInteger MOST_CELLS_OF_SMALL_BOARD = BigInteger.valueOf(4096);
    private static final BigInteger LONGEST_CHARTED_JUMP = BigInteger.valueOf(20_000);

    private final Replayer replayer;
    private final History history;
    private Moment board;
    private Frame frame;
    private Revision revision;
    private Origin origin;
    /** The course that the board belongs to, or null if no board of a stored course has been computed yet. */
    private @Nullable Course course;

    /** The area that the frame holds, or null if it holds all the cells. */
    private @Nullable ViewArea area;

    /** The newest counters, which may be ahead of the frame. */
    private Sample counted;

    ShownBoard(Replayer replayer, History history) {
        this.replayer = replayer;
        this.history = history;
        board = replayer.moment();
        frame = Frame.of(board);
        counted = frame.sample();
        revision = history.revision(replayer.node());
        origin = history.origin();
    }

    World world() {
        return board.world();
    }

    Sample counted() {
        return counted;
    }

    /** Returns whether the board is so small that it costs next to nothing to copy and to count. */
    boolean isSmall() {
        return counted.population().compareTo(MOST_CELLS_OF_SMALL_BOARD) <= 0;
    }

    /** Returns whether every generation up to the present is new to the chart, and cheap enough to count. */
    boolean canChartTheWay() {
        return isSmall()
                && !replayer.leaps()
                && !replayer.hasArrived()
                && !history.chart().reaches(history.generation())
                && history.generation().subtract(replayer.generation()).compareTo(LONGEST_CHARTED_JUMP) <= 0;
    }

    /** Advances the replayer a generation at a time, and charts each, until that is no longer cheap or it is told to stop. */
    void chartTheWay(BooleanSupplier stop) {
        do {
            replayer.advanceAtMost(BigInteger.ONE, stop);
            record(replayer.sample());
        } while (canChartTheWay() && !stop.getAsBoolean());
    }

    /** Returns whether the replayer is at or past the generation on show, so that watching it shows no jump back. */
    boolean isBehindReplayer() {
        return counted.generation().compareTo(replayer.generation()) <= 0;
    }

    /** Returns whether the frame, however old, has the cells for that view. */
    boolean serves(@Nullable ViewArea wanted) {
        return area == null || area.equals(wanted);
    }

    /** Adds counters to the chart, and leaves the frame as it is. */
    void record(Sample sample) {
        counted = sample;
        history.record(sample);
    }

    @SuppressWarnings("ReferenceEquality") // Comparing cells would cost as much as counting them.
    void showWhole() {
        Moment now = replayer.moment();
        show(now == board && area == null ? frame : Frame.of(now), null);
    }

    void show(@Nullable ViewArea wanted) {
        if (wanted == null || isSmall() || replayer.lastMoment().generation().equals(replayer.generation())) {
            showWhole();
        } else {
            show(replayer.frame(wanted), wanted);
        }
    }

    Snapshot snapshot(ControllerState state, Pacer pacer, long historyBytes) {
        Snapshot.Run run = new Snapshot.Run(
                state.status(),
                state.activity() instanceof ControllerState.Finished finished ? finished.ending() : null,
                pacer.stepsLeft(),
                state.startedFrom().map(this::progressFrom).orElse(null),
                replayer.engineName(),
                state.isRunning() ? pacer.generationsPerSecond() : 0,
                pacer.millisPerStep());
        Snapshot.Timeline timeline = new Snapshot.Timeline(
                history.start(), history.chart(), history.undoName(), history.redoName(), historyBytes);
        return new Snapshot(
                board.world(),
                frame,
                revision,
                origin.at(frame.sample().generation()),
                run,
                timeline,
                recording(state));
    }

    /** Returns what to store. Edits that are still being replayed are in it, but then there is no board to go with them. */
    @SuppressWarnings("ReferenceEquality") // A history gives one course object until it is edited.
    Recording recording(ControllerState state) {
        Course newest = history.course();
        return state.isReplaying() && newest != course
                ? new Recording(newest, history.generation(), null, history.origin())
                : new Recording(newest, board.generation(), board.world(), history.origin());
    }

    private double progressFrom(BigInteger from) {
        double way = history.generation().subtract(from).doubleValue();
        return replayer.generation().subtract(from).doubleValue() / Math.max(1, way);
    }

    private void show(Frame next, @Nullable ViewArea nextArea) {
        board = replayer.lastMoment();
        frame = next;
        area = nextArea;
        revision = history.revision(replayer.node());
        origin = history.origin();
        course = history.course();
        record(frame.sample());
    }
}
