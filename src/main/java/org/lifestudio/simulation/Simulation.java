package org.lifestudio.simulation;

import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.engine.Engine;
import org.lifestudio.simulation.State.Event;
import org.lifestudio.simulation.history.BoardState;
import org.lifestudio.simulation.history.CheckpointStore;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.simulation.history.EditNode;
import org.lifestudio.simulation.history.History;
import org.lifestudio.simulation.history.HistoryPosition;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Replayer;
import org.lifestudio.simulation.history.SaveState;

/** The state machine that joins history, board and pace. It lives on the controller's thread and never blocks. */
final class Simulation implements AutoCloseable {
    static final long IDLE = Long.MAX_VALUE;
    private static final long SLICE_NANOS = Duration.ofMillis(50).toNanos();

    /** Steps under way, and the still that they began from. */
    private record Batch(long steps, BoardState from) {}

    private final Function<World, Engine> engines;
    private final LongSupplier clock;
    private final CheckpointStore archive;
    private final History history;
    private final Replayer board;
    private final ShownState tally;
    private final Pacer pacer = new Pacer();

    private State state = State.PAUSED;
    private @Nullable Ending ending;
    private @Nullable Batch batch;
    private long batchNanos;
    private boolean stroking;
    private boolean emptiedByHand;

    /** Whether the board is replaying its way to an earlier or edited present, which is not worth watching. */
    private boolean replaying;

    private BigInteger setOutFrom;

    Simulation(World world, Origin origin, Function<World, Engine> engines, long budget, LongSupplier clock) {
        this.engines = engines;
        this.clock = clock;
        archive = new CheckpointStore(budget);
        history = new History(archive, world, origin);
        board = new Replayer(engines, archive, clock, history.present().last());
        setOutFrom = board.generation();
        tally = new ShownState(board.still());
    }

    boolean isRunning() {
        return state == State.RUNNING;
    }

    boolean isReplaying() {
        return replaying;
    }

    boolean isStepping() {
        return state == State.STEPPING;
    }

    SaveState filing() {
        return history.present().filing();
    }

    /** A slow save may end after another board has been opened, which must not take on its file. */
    void saved(Snapshot snapshot, Path file) {
        long revision = snapshot.timeline().revision();
        if (filing().covers(revision)) {
            filing().saved(file, snapshot.origin().description(), revision);
        }
    }

    void setBudget(long bytes) {
        archive.setBudget(bytes);
    }

    void setPace(Pace pace) {
        if (isRunning() && pace.generationsPerStep() != pacer.pace().generationsPerStep()) {
            stopWhereShown();
        }
        pacer.setPace(pace);
    }

    void play() {
        if (!isRunning()) {
            stopWhereShown();
            pacer.start();
            fire(Event.PLAY);
        }
    }

    void pause() {
        stopWhereBoardIs();
        fire(Event.PAUSE);
    }

    void step(long generations) {
        if (state != State.STEPPING) {
            stopWhereShown();
        }
        setOut(1, BigInteger.valueOf(generations));
        fire(Event.STEP);
    }

    void step() {
        step(pacer.pace().generationsPerStep());
    }

    void stepBack() {
        stopWhereShown();
        goTo(history.present().generation().subtract(BigInteger.ONE));
    }

    void goTo(BigInteger generation) {
        stopWhereShown();
        history.moveTo(generation);
        follow(Event.SEEK);
        replaying &= generation.compareTo(tally.shown().generation()) < 0;
    }

    void reset() {
        pacer.restartCountdown();
        goTo(history.present().last().first().generation());
    }

    void undo() {
        stopWhereShown();
        endStroke();
        if (history.undo()) {
            follow(Event.SEEK);
        }
    }

    void redo() {
        if (history.redoName() != null) {
            stopWhereShown();
            endStroke();
            history.redo();
            follow(Event.SEEK);
        }
    }

    void begin(String name, Function<World, EditNode> start, Origin origin) {
        mark(name);
        history.begin(start.apply(board.still().world()), origin);
        pacer.restartCountdown();
        followEdit();
    }

    void edit(String name, Edit edit) {
        mark(name);
        history.edit(edit);
        followEdit();
    }

    /** The parts of a stroke are one undo, and those at one generation are one edit. */
    void stroke(String name, Edit.Paint paint) {
        if (!stroking) {
            edit(name, paint);
            stroking = true;
            return;
        }
        stopWhereShown();
        EditNode last = history.present().last();
        if (board.hasArrived()
                && board.era().id() == last.id()
                && board.generation().equals(last.generation())
                && last.edit() instanceof Edit.Paint sofar) {
            archive.amend(last, sofar.then(paint));
            board.paint(paint);
        } else {
            history.edit(paint);
        }
        followEdit();
    }

    void endStroke() {
        stroking = false;
    }

    /** Drops the oldest history if the budget calls for it, and says whether it did. */
    boolean trim() {
        return board.hasArrived()
                && history.trim((era, generation) -> {
                    try (Replayer replay = new Replayer(engines, archive, clock, era.first())) {
                        replay.aim(era, generation);
                        replay.advance(() -> false);
                        return replay.still().world();
                    }
                });
    }

    /** After a failure, keeps the last generation known to be whole. */
    void recover(boolean engineIsSound) {
        if (!engineIsSound) {
            board.recover();
        }
        pause();
    }

    /**
     * Does about a slice of work.
     *
     * @param wanted whether a command is waiting
     * @return whether anything changed
     */
    boolean work(BooleanSupplier wanted) {
        if (nanosUntilWork() > 0) {
            return false;
        }
        long started = clock.getAsLong();
        if (isRunning() && board.hasArrived() && batch == null) {
            BigInteger soFar =
                    board.generation().subtract(history.present().last().first().generation());
            long toNextSample = tally.stepsToNextSample(soFar, pacer.pace().generationsPerStep());
            long steps = board.leaps() ? 1 : Math.min(pacer.nextBatch(), toNextSample);
            steps = history.meetsEditBy(board.generation().add(pacer.generationsIn(steps))) ? 1 : steps;
            setOut(steps, pacer.generationsIn(steps));
        }
        board.advance(() -> clock.getAsLong() - started > SLICE_NANOS || replaying && wanted.getAsBoolean());
        batchNanos += clock.getAsLong() - started;
        if (board.hasArrived()) {
            arrive();
        }
        return true;
    }

    long nanosUntilWork() {
        if (!board.hasArrived() || state == State.SEEKING || state == State.STEPPING) {
            return 0;
        }
        return isRunning() ? pacer.nanosUntilDue(clock.getAsLong()) : IDLE;
    }

    Snapshot snapshot(long commands) {
        if (!replaying) {
            look();
        }
        HistoryPosition present = history.present();
        Snapshot.Run run = new Snapshot.Run(
                state,
                ending,
                pacer.stepsLeft(),
                progress(),
                board.engineName(),
                isRunning() ? pacer.generationsPerSecond() : 0,
                pacer.millisPerStep());
        Snapshot.Timeline timeline = new Snapshot.Timeline(
                present.last().first().generation(),
                present.chart(),
                history.undoName(),
                history.redoName(),
                present.last().id(),
                archive.bytes());
        BoardState shown = tally.shown();
        return new Snapshot(
                shown.world(),
                shown.before(),
                tally.sample(),
                run,
                timeline,
                filing().origin(present.last()),
                commands);
    }

    @Override
    public void close() {
        board.close();
    }

    private void look() {
        tally.show(board.still());
        history.record(tally.sample());
    }

    private @Nullable Double progress() {
        double way = history.present().generation().subtract(setOutFrom).doubleValue();
        return board.hasArrived()
                ? null
                : board.generation().subtract(setOutFrom).doubleValue() / Math.max(1, way);
    }

    private void setOut(long steps, BigInteger generations) {
        if (board.hasArrived()) {
            setOutFrom = board.generation();
            batch = new Batch(steps, board.still());
            batchNanos = 0;
        }
        history.advanceTo(history.present().generation().add(generations));
        board.extend(history.present().generation());
    }

    private void arrive() {
        Batch done = batch;
        batch = null;
        replaying = false;
        fire(Event.ARRIVE);
        if (done == null) {
            return;
        }
        pacer.measured(done.steps, batchNanos);
        if (!isRunning()) {
            return;
        }
        long started = clock.getAsLong();
        BoardState now = board.still();
        long lookNanos = clock.getAsLong() - started;
        boolean mayEnd = pacer.pace().stopsWhenSettled() && !stroking && !emptiedByHand;
        Ending settled = mayEnd ? Ending.of(done.from, now, engines) : null;
        if (settled != null && done.steps > 1) {
            // It settled somewhere in this batch: go back and close in on the very step.
            board.rewind(done.from);
            history.moveTo(board.generation());
            pacer.retry(done.steps);
        } else if (pacer.completed(done.steps, batchNanos, lookNanos, clock.getAsLong()) || settled != null) {
            fire(Event.FINISH);
            ending = settled == null ? Ending.COUNTDOWN : settled;
        } else if (tally.isCheap()) {
            look();
        }
    }

    private void mark(String name) {
        stopWhereShown();
        endStroke();
        if (board.hasArrived()) {
            board.checkpoint();
        }
        history.mark(name);
    }

    private void followEdit() {
        follow(Event.EDIT);
        emptiedByHand = board.hasArrived() && board.still().world().pattern().isEmpty();
    }

    private void follow(Event event) {
        fire(event);
        emptiedByHand = false;
        board.aim(history.present().era(), history.present().generation());
        setOutFrom = board.generation();
        replaying = !board.hasArrived();
        if (board.hasArrived()) {
            fire(Event.ARRIVE);
        }
    }

    /** Cuts short a step or a jump ahead, so that what follows acts on what the user sees. A replay goes on. */
    private void stopWhereShown() {
        if (!replaying) {
            stopWhereBoardIs();
            look();
        }
    }

    private void stopWhereBoardIs() {
        board.halt();
        history.stopAt(board.era(), board.generation());
        batch = null;
        replaying = false;
    }

    private void fire(Event event) {
        state = state.on(event);
        ending = state == State.FINISHED ? ending : null;
    }
}
