package org.lifestudio.workspace.tab;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.engine.Engine;
import org.lifestudio.render.Viewport;
import org.lifestudio.simulation.Confinement;
import org.lifestudio.simulation.HistoryChange;
import org.lifestudio.simulation.SimulationController;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.DroppedEdits;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.simulation.history.Recording;
import org.lifestudio.simulation.history.ViewArea;
import org.lifestudio.storage.RecoverySlot;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.job.Scheduler;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.value.ListVariable;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** The workspace's side of one controller. It runs the controller's loop, and takes one of its snapshots a frame. */
public final class ObservedBoard {
    /** The shortest time for which a counter shows one value while the board runs. */
    private static final long READABLE_NANOS = 60_000_000;

    private final SimulationController controller;
    private final RecoverySlot slot;
    private final Scheduler scheduler;
    private final Consumer<HistoryChange> onHistoryChanged;
    private final Notices notices;
    private final Variable<Snapshot> snapshot;
    private final Variable<Snapshot> readable;
    /** The parts of strokes that no snapshot shows yet, in order. */
    private final ListVariable<Edit.Paint> pending = new ListVariable<>();

    private final Runnable taking = this::take;
    private @Nullable Confinement confinement;
    private @Nullable ViewArea viewAskedFor;
    private @Nullable Future<?> loop;
    private long readableAt = System.nanoTime();

    /** Makes the controller. That counts the board's memory, so a large board needs a job. */
    ObservedBoard(
            Recording recording,
            RecoverySlot slot,
            Function<World, Engine> engines,
            Scheduler scheduler,
            Consumer<HistoryChange> onHistoryChanged,
            Notices notices) {
        this.slot = slot;
        this.onHistoryChanged = onHistoryChanged;
        this.scheduler = scheduler;
        this.notices = notices;
        controller = new SimulationController(recording, engines, System::nanoTime, new Listener());
        snapshot = new Variable<>(controller.take());
        readable = new Variable<>(snapshot.get());
    }

    public SimulationController controller() {
        return controller;
    }

    public Value<Snapshot> snapshots() {
        return snapshot;
    }

    /** Returns the snapshots for counters and the chart, which skip those of a fast run that nobody could read. */
    public Value<Snapshot> readable() {
        return readable;
    }

    public Snapshot snapshot() {
        return snapshot.get();
    }

    public BoardInView inView() {
        return BoardInView.of(snapshot());
    }

    /** Asks for frames that hold the view and a margin to pan into, or with null all the cells. */
    public void askForFrames(@Nullable Viewport view) {
        ViewArea wanted = view == null ? null : new ViewArea(withMargin(view.visible(), 4), view.level());
        boolean served = view != null && viewAskedFor != null
                ? viewAskedFor.level() == view.level() && viewAskedFor.box().contains(withMargin(view.visible(), 8))
                : Objects.equals(wanted, viewAskedFor);
        if (!served) {
            viewAskedFor = wanted;
            controller.setView(wanted);
        }
    }

    /** Returns a part of the snapshot, whose listeners hear only when that part changes. */
    public <T> Value<T> watch(Function<Snapshot, T> part) {
        return snapshot.map(part);
    }

    /** Runs the work once the snapshot shows what came of a command, or once the command has failed. */
    public void onceShown(CompletionStage<Snapshot> command, Runnable then) {
        command.whenComplete((shown, failure) -> scheduler.execute(() -> {
            take();
            then.run();
        }));
    }

    /** Returns the frame's cells, with the strokes that are still on their way to the engine. */
    public Cells cells() {
        return overlaid(snapshot().frame().cells());
    }

    /** Returns the cells that an edit would change. On a confined board they are those of the start. */
    public Cells cellsToEdit() {
        return confinement == null
                ? cells()
                : overlaid(snapshot().recording().course().drawn().cells());
    }

    boolean isConfined() {
        return confinement != null;
    }

    /** Returns whether there is any cell that may be drawn on. */
    public boolean takesDrawing() {
        return confinement == null || !confinement.area().isEmpty();
    }

    void confine(Confinement limits) {
        confinement = limits;
        controller.confine(limits);
    }

    public Cells overlaid(Cells cells) {
        Cells shown = cells;
        for (Edit.Paint paint : pending.get()) {
            shown = paint.apply(shown);
        }
        return shown;
    }

    /** Returns how many parts of strokes are still on their way to the engine. */
    public Value<Integer> pendingStrokes() {
        return pending.map(List::size);
    }

    /** Draws part of a stroke, which {@link #cells} shows at once. */
    public void stroke(Pattern cells, int state) {
        Pattern inside = snapshot().world().with(Cells.of(cells)).pattern();
        if (confinement != null) {
            inside = inside.intersection(confinement.area());
            if (inside.isEmpty()) {
                notices.tellHere(confinement.refusal());
            }
        }
        if (!inside.isEmpty()) {
            Edit.Paint paint =
                    state == 0 ? Edit.Paint.clearing(inside) : new Edit.Paint(Pattern.EMPTY, Cells.of(inside, state));
            pending.add(paint);
            onceShown(
                    controller.stroke(state == 0 ? "Erase" : "Draw", paint),
                    () -> pending.set(pending.get().subList(1, pending.get().size())));
        }
    }

    void start() {
        offer(snapshot());
        loop = scheduler.startLoop(controller::run);
    }

    void end() {
        if (loop != null) {
            loop.cancel(true);
        }
    }

    private void offer(Snapshot newest) {
        slot.offer(newest.recording(), newest.run().status() != Snapshot.Status.PAUSED);
    }

    private static Box withMargin(Box box, int fraction) {
        return box.grown(1 + Math.max(box.width(), box.height()) / fraction);
    }

    private void take() {
        Snapshot next = controller.take();
        snapshot.set(next);
        long now = System.nanoTime();
        if (!next.isRunning()
                || next.generation().equals(readable.get().generation())
                || now - readableAt >= READABLE_NANOS) {
            readableAt = now;
            readable.set(next);
        } else {
            scheduler.beforeNextFrame(taking);
        }
    }

    private final class Listener implements SimulationController.Observer {
        /** The last offer to bring dropped edits back, and the id of the last of those edits. */
        private Notices.@Nullable Notice offer;

        private long offeredEdit;

        @Override
        public void published() {
            offer(controller.latest());
            scheduler.beforeNextFrame(taking);
        }

        @Override
        public void failed(Throwable failure) {
            if (failure instanceof LifeException limit) {
                notices.problem(limit.getMessage());
            } else if (failure instanceof OutOfMemoryError) {
                notices.problem(
                        "There is not enough memory to go on. The board is paused at its last whole generation.");
            } else {
                Jobs.report(failure);
            }
        }

        @Override
        public void historyChanged(HistoryChange change) {
            onHistoryChanged.accept(change);
            if (offer != null && change.lastAfter() == offeredEdit) {
                notices.withdraw(offer);
            }
        }

        @Override
        public void historyTrimmed() {
            notices.tell("The oldest history was dropped to stay within its memory.");
        }

        @Override
        public void editsDropped(DroppedEdits edits) {
            offeredEdit = edits.last();
            offer = notices.offer(
                    "That dropped your later edits, up to generation " + Counts.brief(edits.generation()) + ".",
                    "Bring it back",
                    () -> controller.restore(edits));
        }
    }
}
