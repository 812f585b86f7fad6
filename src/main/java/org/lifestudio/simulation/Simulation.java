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
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.simulation.history.EditNode;
import org.lifestudio.simulation.history.History;
import org.lifestudio.simulation.history.HistoryTrimmer;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Recording;
import org.lifestudio.simulation.history.Replayer;
import org.lifestudio.simulation.history.ViewArea;

/**
 * Joins the history, the cells and the pace through a {@link ControllerState}. It lives on the controller's thread and
 * never blocks.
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
    private @Nullable Confinement confinement;

    /** The pace that was last set. The pacer has another during {@link #playFromStart}. */
    private Pace usualPace = Pace.DEFAULT;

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

    void setBudget(long bytes) {
        store.setBudget(bytes);
    }

    void setPace(Pace pace) {
        if (state.activity() instanceof ControllerState.Running
                && pace.generationsPerStep() != pacer.pace().generationsPerStep()) {
            stopAtComputedGeneration();
        }
        usualPace = pace;
        pacer.setPace(pace);
    }

    void confine(Confinement limits) {
        confinement = limits;
        history.markKeptElsewhere();
    }

    /** Plays from the start at another pace, which holds only until the run stops. */
    void playFromStart(Pace pace) {
        reset();
        pacer.setPace(pace);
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
        pacer.setPace(usualPace);
        state = state.then(new ControllerState.Paused());
    }

    /** Pauses, and stops even a replay where it is. */
    void halt() {
        stopAtComputedGeneration();
        pacer.setPace(usualPace);
        state = state.then(new ControllerState.Paused());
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
        pacer.restartCountdown();
        goTo(history.start());
    }

    /** Pauses, and then undoes, redoes or restores. */
    void moveInHistory(String name, Consumer<History> move) {
        pause();
        endStroke();
        alterHistory(name, move);
        followHistory();
    }

    void edit(String name, Edit edit) {
        admit(edit);
        change(name, it -> it.edit(edit));
    }

    /** Makes a change to the history that undo can take back. A run goes on. */
    private void change(String name, Consumer<History> change) {
        stopUnlessReplaying();
        endStroke();
        if (replayer.hasArrived()) {
            replayer.checkpoint();
        }
        history.mark(name);
        alterHistory(name, change);
        followHistory();
    }

    void begin(String name, Function<World, EditNode> start, Origin origin) {
        refuseIfConfined();
        change(name, it -> it.begin(start.apply(shown.world()), origin));
        pacer.restartCountdown();
    }

    void restart() {
        stopUnlessReplaying();
        if (state.isReplaying()) {
            throw new LifeException("The board is still being computed. Try again when it is shown.");
        }
        if (shown.world().rule().alternates() && shown.world().generation().testBit(0)) {
            throw new LifeException(
                    "This rule treats odd and even generations differently, so only an even one can become generation 0.");
        }
        begin(
                "Make this generation 0",
                world -> EditNode.start(world.at(BigInteger.ZERO)),
                new Origin(
                        snapshot().patternFile().description(), history.origin().file(), true));
    }

    void editInSeries(String name, Edit edit) {
        admit(edit);
        stopUnlessReplaying();
        if (history.isContinuedBy(name, edit)) {
            history.edit(edit);
            followHistory();
        } else {
            change(name, it -> it.edit(edit));
        }
    }

    void editAt(Snapshot snapshot, String name, Edit edit) {
        stopUnlessReplaying();
        if (!history.revision(history.node()).equals(snapshot.revision())) {
            throw new LifeException(name + " was not done, because the board was edited in the meantime.");
        }
        history.moveTo(snapshot.generation());
        followHistory();
        edit(name, edit);
    }

    void takeOver(Takeover takeover, Takeover.Result result) {
        refuseIfConfined();
        pause();
        if (replayer.hasArrived()) {
            replayer.checkpoint();
        }
        observer.historyChanged(takeover.apply(result, history));
        endStroke();
        replayer.resume(history.node(), result.now());
        followHistory();
    }

    /** Draws part of a stroke. All its parts are one undo, and those at one generation are one edit. */
    void stroke(String name, Edit.Paint paint) {
        admit(paint);
        // If the user has gone back in time during the stroke, the rest of it drops edits and so is a change of its
        // own.
        if (!(state instanceof ControllerState.Drawing) || history.hasEditsAhead()) {
            change(name, it -> it.edit(paint));
            state = state.strokeBegun();
            return;
        }
        stopUnlessReplaying();
        if (replayer.hasArrived() && history.extendPaint(paint)) {
            replayer.paint(paint);
        } else {
            history.edit(paint);
        }
        followHistory();
    }

    void endStroke() {
        state = state.activity();
    }

    /**
     * Frees the engine, and drops checkpoints until the history fits in that many bytes. It does nothing unless it is
     * paused.
     */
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
            beginBatch();
        }
        BooleanSupplier stop =
                () -> clock.getAsLong() - started > SLICE_NANOS || state.isReplaying() && commandWaits.getAsBoolean();
        if (chartsEveryGeneration()) {
            do {
                replayer.advanceAtMost(BigInteger.ONE, stop);
                shown.record(replayer.sample());
            } while (chartsEveryGeneration() && !stop.getAsBoolean());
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

    /**
     * Returns a snapshot with only the cells that the view needs, or with all if the board is paused. It never shows
     * half a step.
     */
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

    private void refuseIfConfined() {
        if (confinement != null) {
            throw new LifeException("A task keeps its own board. Open a new tab for another.");
        }
    }

    private void requireMayRun() {
        if (confinement != null && !confinement.mayRun()) {
            throw new LifeException("Here it is for you to work out the next generation, so the board does not run.");
        }
    }

    /** On a confined board, refuses an edit that is not allowed, and goes back to the start for one that is. */
    private void admit(Edit edit) {
        if (confinement != null) {
            World drawn = history.course().drawn();
            confinement.require(drawn, edit.apply(drawn));
            reset();
        }
    }

    private long nanosUntilStep() {
        if (state.activity() instanceof ControllerState.Waiting) {
            return pacer.nanosUntilDue(clock.getAsLong());
        }
        return state.status() == Snapshot.Status.PAUSED ? IDLE : 0;
    }

    /** Returns whether to count every generation for the chart. That would slow a run that has no delay. */
    private boolean chartsEveryGeneration() {
        boolean flatOut = state.isRunning() && pacer.pace().delayMillis() == 0;
        return !flatOut && !state.isReplaying() && shown.canChartTheWay();
    }

    private void beginBatch() {
        Batch batch = batches.next();
        state = state.then(new ControllerState.Running(batch));
        advanceBy(pacer.generationsIn(batch.steps()));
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
        BatchPlanner.Outcome outcome = batches.after(done, nanos, state instanceof ControllerState.Drawing);
        if (outcome instanceof BatchPlanner.End end) {
            state = state.then(new ControllerState.Finished(end.ending()));
            pacer.setPace(usualPace);
        } else if (outcome instanceof BatchPlanner.Overshot) {
            history.moveTo(done.from().generation());
            followHistory();
        }
    }

    /** Changes the history, and gives the observer the course that this leaves behind, if it does. */
    private void alterHistory(String name, Consumer<History> change) {
        Recording before = shown.recording(state);
        long start = history.startId();
        long last = history.lastId();
        boolean editsAhead = history.hasEditsAhead();
        change.accept(history);
        boolean leaves = history.startId() != start || editsAhead && history.lastId() != last;
        observer.historyChanged(
                new Replacement(name, leaves ? before.atLastEditOrLater() : null, last, history.lastId()));
    }

    private void followHistory() {
        replayer.aim(history.node(), history.generation());
        state = state.replaying(replayer.generation());
        if (replayer.hasArrived()) {
            arrive();
        }
    }

    /** Cuts short a step or a jump ahead, so that what follows acts on what the user sees. A replay goes on. */
    private void stopUnlessReplaying() {
        if (!state.isReplaying()) {
            stopAtComputedGeneration();
            shown.showWhole();
        }
    }

    private void stopAtComputedGeneration() {
        replayer.halt();
        history.stopAt(replayer.node(), replayer.generation());
        state = state.arrived();
    }
}
