package org.lifestudio.simulation;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.HeapShare;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.engine.Engine;
import org.lifestudio.simulation.history.CheckpointStore;
import org.lifestudio.simulation.history.History;
import org.lifestudio.simulation.history.HistoryTrimmer;
import org.lifestudio.simulation.history.Recording;
import org.lifestudio.simulation.history.Replayer;
import org.lifestudio.simulation.history.ViewArea;

/**
 * Moves a board through time. It keeps the cells and the board on show in step with the history's present, through a
 * {@link ControllerState}. A {@link BoardEditor} makes the edits. Both live on the controller's thread, and never block.
 */
final class Simulation implements AutoCloseable {
    static final long IDLE = Long.MAX_VALUE;

    private static final long SLICE_NANOS = Duration.ofMillis(50).toNanos();

    private final LongSupplier clock;
    private final CheckpointStore store = new CheckpointStore(HeapShare.HISTORY.bytes());
    private final History history;
    private final Replayer replayer;
    private final HistoryTrimmer trimmer;
    private final Pacer pacer = new Pacer();
    private final ShownBoard shown;
    private final BatchPlanner batches;
    private final SimulationController.Observer observer;
    private ControllerState state = new ControllerState.Paused();
    private boolean mayRun = true;

    Simulation(
            Recording recording,
            Function<World, Engine> engines,
            LongSupplier clock,
            SimulationController.Observer observer) {
        this.clock = clock;
        this.observer = observer;
        history = new History(store, recording, observer::editsDropped);
        replayer = new Replayer(engines, store, clock, history.node().first());
        World stored = recording.shown();
        if (stored != null) {
            replayer.resume(history.node(), stored);
        }
        trimmer = new HistoryTrimmer(history, first -> new Replayer(engines, store, clock, first));
        shown = new ShownBoard(replayer, history);
        batches = new BatchPlanner(history, replayer, shown, pacer, clock);
        if (stored == null) {
            followHistory();
        }
    }

    ControllerState state() {
        return state;
    }

    History history() {
        return history;
    }

    Replayer replayer() {
        return replayer;
    }

    World shownWorld() {
        return shown.world();
    }

    void setBudget(long bytes) {
        store.setBudget(bytes);
    }

    void setPace(Pace pace) {
        if (state.activity() instanceof ControllerState.Running
                && pace.generationsPerStep() != pacer.pace().generationsPerStep()) {
            stopAtComputedGeneration();
        }
        pacer.setPace(pace);
    }

    void setMayRun(boolean allowed) {
        mayRun = allowed;
    }

    /** Plays from the start at another pace, which holds only until the run stops. */
    void playFromStart(Pace pace) {
        reset();
        pacer.setPaceOfOneRun(pace);
        play();
    }

    void play() {
        requireMayRun();
        if (!state.isRunning()) {
            stopUnlessReplaying();
            pacer.start();
            state = state.then(new ControllerState.Waiting());
        }
    }

    /** Pauses, but lets a replay finish. */
    void pause() {
        stopUnlessReplaying();
        endRun(new ControllerState.Paused());
    }

    /** Pauses, and stops even a replay where it is. */
    void halt() {
        stopAtComputedGeneration();
        endRun(new ControllerState.Paused());
    }

    void step(long generations) {
        requireMayRun();
        if (!(state.activity() instanceof ControllerState.Stepping)) {
            pause();
            state = state.then(
                    state.isReplaying() ? new ControllerState.Paused() : new ControllerState.Stepping(batches.of(1)));
        }
        advanceBy(BigInteger.valueOf(generations));
    }

    void step() {
        step(pacer.pace().generationsPerStep());
    }

    void stepBack() {
        pause();
        goTo(history.generation().subtract(BigInteger.ONE));
    }

    void goTo(BigInteger generation) {
        if (generation.compareTo(history.start()) > 0) {
            requireMayRun();
        }
        pause();
        history.moveTo(generation);
        followHistory();
        if (state.isReplaying() && shown.isBehindReplayer()) {
            state = state.arrived().then(new ControllerState.Seeking(replayer.generation()));
        }
    }

    void reset() {
        restartCountdown();
        goTo(history.start());
    }

    void restartCountdown() {
        pacer.restartCountdown();
    }

    void beginStroke() {
        state = state.strokeBegun();
    }

    void endStroke() {
        state = state.activity();
    }

    /** If the board is paused, frees the engine and drops checkpoints until the history fits in that many bytes. */
    void release(long bytes) {
        if (state.status() == Snapshot.Status.PAUSED) {
            trimmer.close();
            replayer.releaseEngine();
            store.shrinkTo(bytes);
        }
    }

    /** Pauses after a failure, at the last generation that is known to be whole. */
    void recover(Throwable failure) {
        trimmer.close();
        if (!(failure instanceof LifeException)) {
            replayer.recover();
        }
        if (failure instanceof OutOfMemoryError) {
            store.shrinkTo(0);
        }
        halt();
    }

    /** Does about a slice of work, and says whether anything changed. */
    boolean work(BooleanSupplier commandWaits) {
        if (nanosUntilStep() > 0) {
            return false;
        }
        long started = clock.getAsLong();
        if (state.activity() instanceof ControllerState.Waiting) {
            Batch batch = batches.next();
            state = state.then(new ControllerState.Running(batch));
            advanceBy(pacer.generationsIn(batch.steps()));
        }
        BooleanSupplier stop =
                () -> clock.getAsLong() - started > SLICE_NANOS || state.isReplaying() && commandWaits.getAsBoolean();
        // Counting every generation for the chart would slow a run that has no delay.
        boolean flatOut = state.isRunning() && pacer.pace().delayMillis() == 0;
        if (!flatOut && !state.isReplaying() && shown.canChartTheWay()) {
            shown.chartTheWay(stop);
        } else {
            replayer.advance(stop);
        }
        if (replayer.hasArrived()) {
            arrive();
        }
        return true;
    }

    /** Works for a slice at bringing the history within its budget, and says whether any of it was dropped. */
    boolean trim(BooleanSupplier commandWaits) {
        long started = clock.getAsLong();
        return replayer.hasArrived()
                && trimmer.trim(() -> clock.getAsLong() - started > SLICE_NANOS || commandWaits.getAsBoolean());
    }

    /** Returns how long there is nothing to do, which is {@link #IDLE} if only a command can bring work. */
    long nanosUntilWork() {
        return trimmer.isBusy() ? 0 : nanosUntilStep();
    }

    /** Returns whether enough has been computed since the last frame to be worth another. */
    boolean isFrameDue() {
        return pacer.isFrameDue(clock.getAsLong());
    }

    /** Returns a snapshot with all the cells. */
    Snapshot snapshot() {
        if (!state.isReplaying()) {
            shown.showWhole();
        }
        return shown.snapshot(state, pacer, store.bytes());
    }

    /** Returns a snapshot with only the cells that the view needs, or with all if paused. It never shows half a step. */
    Snapshot snapshot(@Nullable ViewArea view) {
        if (state.status() == Snapshot.Status.PAUSED || state.isReplaying()) {
            return snapshot();
        }
        if (!(state.activity() instanceof ControllerState.Running && shown.serves(view))) {
            long started = clock.getAsLong();
            shown.show(view);
            pacer.framed(started, clock.getAsLong());
        }
        return shown.snapshot(state, pacer, store.bytes());
    }

    @Override
    public void close() {
        trimmer.close();
        replayer.close();
    }

    private void requireMayRun() {
        if (!mayRun) {
            throw new LifeException("Here it is for you to work out what comes next, so the board does not run.");
        }
    }

    private long nanosUntilStep() {
        if (state.activity() instanceof ControllerState.Waiting) {
            return pacer.nanosUntilDue(clock.getAsLong());
        }
        return state.status() == Snapshot.Status.PAUSED ? IDLE : 0;
    }

    private void advanceBy(BigInteger generations) {
        BigInteger goal = history.generation().add(generations);
        if (history.meetsEditBy(goal)) {
            alterHistory(History.RUN_PAST_EDITS, it -> it.advanceTo(goal));
        } else {
            history.advanceTo(goal);
        }
        replayer.extend(history.generation());
    }

    private void arrive() {
        Optional<Batch> done = state.batchUnderWay();
        if (state.isReplaying()) {
            shown.showWhole();
        }
        state = state.arrived();
        done.ifPresent(batch -> {
            long nanos = clock.getAsLong() - batch.startedAt();
            pacer.measured(batch.steps(), nanos);
            if (state.isRunning()) {
                continueRun(batch, nanos);
            }
        });
    }

    private void continueRun(Batch done, long nanos) {
        BatchPlanner.Outcome outcome = batches.after(done, nanos, state.isDrawing());
        if (outcome instanceof BatchPlanner.End end) {
            endRun(new ControllerState.Finished(end.ending()));
        } else if (outcome instanceof BatchPlanner.Overshot) {
            history.moveTo(done.from().generation());
            followHistory();
        }
    }

    private void endRun(ControllerState next) {
        pacer.endRun();
        state = state.then(next);
    }

    /** Changes the history, and gives the observer the course that this leaves behind, if it does. */
    void alterHistory(String name, Consumer<History> change) {
        Recording before = shown.recording(state);
        CourseIds ids = CourseIds.of(history);
        change.accept(history);
        Recording left = ids.isLeftIn(history) ? before.atLastEditOrLater() : null;
        observer.historyChanged(new HistoryChange(name, left, ids.last(), history.lastId()));
    }

    /** Starts a replay to the history's present. It ends at once if there are no generations to compute. */
    void followHistory() {
        replayer.aim(history.node(), history.generation());
        state = state.replaying(replayer.generation());
        if (replayer.hasArrived()) {
            arrive();
        }
    }

    /** Cuts short a step or a jump ahead, so that what follows acts on what the user sees. A replay goes on. */
    void stopUnlessReplaying() {
        if (!state.isReplaying()) {
            stopAtComputedGeneration();
            shown.showWhole();
        }
    }

    private void stopAtComputedGeneration() {
        replayer.halt();
        if (history.hasEditDue(replayer.node(), replayer.generation())) {
            stopBeforeEdit();
        } else {
            history.stopAt(replayer.node(), replayer.generation());
        }
        state = state.arrived();
    }

    /** Drops the edits from one that could not be replayed. Undo and the observer each keep the course that had them. */
    private void stopBeforeEdit() {
        String name = "Stop before an edit";
        Recording left = shown.recording(state).atLastEditOrLater();
        long last = history.lastId();
        history.mark(name);
        history.stopAt(replayer.node(), replayer.generation());
        observer.historyChanged(new HistoryChange(name, left, last, history.lastId()));
    }
}
