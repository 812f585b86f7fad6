package org.lifestudio.simulation;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.lifestudio.core.HeapShare;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.engine.Engine;
import org.lifestudio.simulation.history.BoardState;
import org.lifestudio.simulation.history.CheckpointStore;
import org.lifestudio.simulation.history.DroppedEdits;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.simulation.history.EditNode;
import org.lifestudio.simulation.history.History;
import org.lifestudio.simulation.history.HistoryTrimmer;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Replayer;

/** Joins history, cells and pace by way of a {@link State}. It lives on the controller's thread and never blocks. */
final class Simulation implements AutoCloseable {
    static final long IDLE = Long.MAX_VALUE;

    private static final long SLICE_NANOS = Duration.ofMillis(50).toNanos();

    private final Function<World, Engine> engines;
    private final LongSupplier clock;
    private final CheckpointStore store = new CheckpointStore(HeapShare.HISTORY.bytes());
    private final History history;
    private final Replayer replayer;
    private final HistoryTrimmer trimmer;
    private final Pacer pacer = new Pacer();
    private State state = new State.Paused();
    private ShownState shown;

    Simulation(
            World world,
            Origin origin,
            Function<World, Engine> engines,
            LongSupplier clock,
            Consumer<DroppedEdits> onDropped) {
        this.engines = engines;
        this.clock = clock;
        EditNode start = EditNode.start(world);
        history = new History(store, start, origin, onDropped);
        replayer = new Replayer(engines, store, clock, start);
        trimmer = new HistoryTrimmer(history, first -> new Replayer(engines, store, clock, first));
        shown = ShownState.of(replayer.state(), history.revision(start), origin);
    }

    State state() {
        return state;
    }

    History history() {
        return history;
    }

    void setBudget(long bytes) {
        store.setBudget(bytes);
    }

    void setPace(Pace pace) {
        if (state.isRunning() && pace.generationsPerStep() != pacer.pace().generationsPerStep()) {
            stopWhereShown();
        }
        pacer.setPace(pace);
    }

    void play() {
        if (!state.isRunning()) {
            stopWhereShown();
            pacer.start();
            state = state.then(new State.Waiting());
        }
    }

    /** Lets a replay finish. */
    void pause() {
        stopWhereShown();
        state = state.then(new State.Paused());
    }

    /** Stops a replay too. */
    void halt() {
        stopWhereCellsAre();
        state = state.then(new State.Paused());
    }

    void step(long generations) {
        if (!(state.activity() instanceof State.Stepping)) {
            pause();
            state = state.then(state.isReplaying() ? new State.Paused() : new State.Stepping(batchOf(1)));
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
        pause();
        history.moveTo(generation);
        followHistory();
        if (state.isReplaying() && isAtOrPastShown()) {
            state = state.arrived().then(new State.Seeking(replayer.generation()));
        }
    }

    void reset() {
        pacer.restartCountdown();
        goTo(history.start());
    }

    /** Undoes, redoes or restores. */
    void moveInHistory(Consumer<History> move) {
        pause();
        endStroke();
        move.accept(history);
        followHistory();
    }

    /** Makes a change to the history that undo can take back. A run goes on. */
    void change(String name, Consumer<History> change) {
        stopWhereShown();
        endStroke();
        if (replayer.hasArrived()) {
            replayer.checkpoint();
        }
        history.mark(name);
        change.accept(history);
        followHistory();
    }

    void begin(String name, Function<World, EditNode> start, Origin origin) {
        change(name, it -> it.begin(start.apply(shown.board().world()), origin));
        pacer.restartCountdown();
    }

    void restart() {
        if (state.isReplaying()) {
            throw new LifeException("The board is still being computed. Try again when it is shown.");
        }
        change("Make this generation 0", it -> it.restart(shown.board().world().at(BigInteger.ZERO)));
        pacer.restartCountdown();
    }

    void editAt(Snapshot snapshot, String name, Edit edit) {
        stopWhereShown();
        if (!history.revision(history.node()).equals(snapshot.revision())) {
            throw new LifeException(name + " was not done, because the board was edited in the meantime.");
        }
        history.moveTo(snapshot.generation());
        followHistory();
        change(name, it -> it.edit(edit));
    }

    /** The parts of a stroke are one undo, and those at one generation are one edit. */
    void stroke(String name, Edit.Paint paint) {
        if (!(state instanceof State.Drawing)) {
            change(name, it -> it.edit(paint));
            state = state.strokeBegun();
            return;
        }
        stopWhereShown();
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

    /** Unless there is work under way, frees the engine and as many checkpoints as it takes to fit in that much. */
    void release(long bytes) {
        if (state.status() == Snapshot.Status.PAUSED) {
            trimmer.close();
            replayer.releaseEngine();
            store.shrinkTo(bytes);
        }
    }

    /** After a failure, keeps the last generation known to be whole. */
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
        if (state.activity() instanceof State.Waiting) {
            beginBatch();
        }
        replayer.advance(
                () -> clock.getAsLong() - started > SLICE_NANOS || state.isReplaying() && commandWaits.getAsBoolean());
        if (replayer.hasArrived()) {
            arrive();
        }
        return true;
    }

    /** Works for a slice at bringing the history within its budget, and says whether any of it went. */
    boolean trim(BooleanSupplier commandWaits) {
        long started = clock.getAsLong();
        return replayer.hasArrived()
                && trimmer.trim(() -> clock.getAsLong() - started > SLICE_NANOS || commandWaits.getAsBoolean());
    }

    long nanosUntilWork() {
        return trimmer.isBusy() ? 0 : nanosUntilStep();
    }

    Snapshot snapshot() {
        if (!state.isReplaying()) {
            show();
        }
        Snapshot.Run run = new Snapshot.Run(
                state.status(),
                state.activity() instanceof State.Finished finished ? finished.ending() : null,
                pacer.stepsLeft(),
                state.startedFrom().map(this::progressFrom).orElse(null),
                replayer.engineName(),
                state.isRunning() ? pacer.generationsPerSecond() : 0,
                pacer.millisPerStep());
        Snapshot.Timeline timeline = new Snapshot.Timeline(
                history.start(), history.chart(), history.undoName(), history.redoName(), store.bytes());
        BoardState board = shown.board();
        return new Snapshot(
                board.world(), board.before(), shown.sample(), shown.revision(), shown.origin(), run, timeline);
    }

    @Override
    public void close() {
        trimmer.close();
        replayer.close();
    }

    private long nanosUntilStep() {
        if (state.activity() instanceof State.Waiting) {
            return pacer.nanosUntilDue(clock.getAsLong());
        }
        return state.status() == Snapshot.Status.PAUSED ? IDLE : 0;
    }

    private void show() {
        shown = shown.updated(replayer.state(), history.revision(replayer.node()), history.origin());
        history.record(shown.sample());
    }

    /** Whether watching the replayer would show time going on from where it stands, with no jump back. */
    private boolean isAtOrPastShown() {
        return replayer.generation().compareTo(shown.board().generation()) >= 0;
    }

    private double progressFrom(BigInteger from) {
        double way = history.generation().subtract(from).doubleValue();
        return replayer.generation().subtract(from).doubleValue() / Math.max(1, way);
    }

    private void beginBatch() {
        BigInteger soFar = replayer.generation().subtract(history.start());
        long toNextSample = shown.stepsToNextSample(soFar, pacer.pace().generationsPerStep());
        long steps = replayer.leaps() ? 1 : Math.min(pacer.nextBatch(), toNextSample);
        steps = history.meetsEditBy(replayer.generation().add(pacer.generationsIn(steps))) ? 1 : steps;
        state = state.then(new State.Running(batchOf(steps)));
        advanceBy(pacer.generationsIn(steps));
    }

    private Batch batchOf(long steps) {
        return new Batch(steps, replayer.state(), clock.getAsLong());
    }

    private void advanceBy(BigInteger generations) {
        history.advanceTo(history.generation().add(generations));
        replayer.extend(history.generation());
    }

    private void arrive() {
        Optional<Batch> done = state.batchUnderWay();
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
        long started = clock.getAsLong();
        BoardState now = replayer.state();
        long copyNanos = clock.getAsLong() - started;
        Ending settled = mayEndAfter(done) ? Ending.of(done.from(), now, engines) : null;
        if (settled != null && done.steps() > 1) {
            // It settled somewhere in this batch: go back and close in on the very step.
            replayer.rewind(done.from());
            history.moveTo(replayer.generation());
            pacer.retry(done.steps());
        } else if (pacer.completed(done.steps(), nanos, copyNanos, clock.getAsLong()) || settled != null) {
            state = state.then(new State.Finished(settled == null ? Ending.COUNTDOWN : settled));
        } else if (shown.isCheap()) {
            show();
        }
    }

    /** A board that the user has emptied runs on, to be drawn on. */
    private boolean mayEndAfter(Batch done) {
        boolean emptiedByHand = done.from().world().pattern().isEmpty() && history.undoName() != null;
        return pacer.pace().stopsWhenSettled() && !(state instanceof State.Drawing) && !emptiedByHand;
    }

    private void followHistory() {
        replayer.aim(history.node(), history.generation());
        state = state.replaying(replayer.generation());
        if (replayer.hasArrived()) {
            state = state.arrived();
        }
    }

    /** Cuts short a step or a jump ahead, so that what follows acts on what the user sees. A replay goes on. */
    private void stopWhereShown() {
        if (!state.isReplaying()) {
            stopWhereCellsAre();
            show();
        }
    }

    private void stopWhereCellsAre() {
        replayer.halt();
        history.stopAt(replayer.node(), replayer.generation());
        state = state.arrived();
    }
}
