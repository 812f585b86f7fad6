package org.lifestudio.ui.document;

import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.IntegerBinding;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.engine.Engine;
import org.lifestudio.render.Viewport;
import org.lifestudio.simulation.SimulationController;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.DroppedEdits;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.simulation.history.ViewArea;
import org.lifestudio.storage.RecoverySlot;
import org.lifestudio.storage.StoredBoard;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;

/** The window's side of one controller: its loop on a background {@link Task}, and its snapshots, one to a frame. */
public final class ObservedBoard {
    private static final long READABLE_NANOS = 60_000_000;

    private final SimulationController controller;
    private final RecoverySlot slot;
    private final Notices notices;
    private final ReadOnlyObjectWrapper<Snapshot> snapshot = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Snapshot> readable = new ReadOnlyObjectWrapper<>();
    private @Nullable ViewArea viewAskedFor;
    private long readableAt = System.nanoTime();

    /** Parts of strokes that no snapshot shows yet, in order. */
    private final ObservableList<Edit.Paint> pending = FXCollections.observableArrayList();

    private final IntegerBinding pendingCount = Bindings.size(pending);

    private final Task<@Nullable Void> loop = new Task<>() {
        @Override
        protected @Nullable Void call() {
            controller.run();
            return null;
        }

        @Override
        protected void failed() {
            Jobs.report(getException());
        }
    };

    private final AnimationTimer frames = new AnimationTimer() {
        @Override
        public void handle(long now) {
            take();
            if (readable.get().generation().equals(snapshot().generation())) {
                stop();
            }
        }
    };

    /** It counts the board's memory, so a large one is not for the FX thread. */
    ObservedBoard(StoredBoard start, RecoverySlot slot, Function<World, Engine> engines, Notices notices) {
        this.slot = slot;
        this.notices = notices;
        controller = new SimulationController(start.world(), start.origin(), engines, System::nanoTime, new Listener());
        snapshot.set(controller.take());
        readable.set(snapshot.get());
    }

    public SimulationController controller() {
        return controller;
    }

    public ReadOnlyObjectProperty<Snapshot> snapshotProperty() {
        return snapshot.getReadOnlyProperty();
    }

    /** For counters and the chart: it skips the snapshots of a fast run that nobody could read. */
    public ReadOnlyObjectProperty<Snapshot> readableProperty() {
        return readable.getReadOnlyProperty();
    }

    public Snapshot snapshot() {
        return snapshot.get();
    }

    /** As it is drawn, so the cells of a large run are true only in view. For all of them, ask the controller. */
    public World world() {
        return snapshot().shownWorld();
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

    /** A part of the snapshot, whose change listeners hear only when that part changes. */
    public <T> ObservableValue<T> watch(Function<Snapshot, T> part) {
        return snapshot.map(part);
    }

    /** Runs on the FX thread once the window shows what came of a command, or that nothing did. */
    public void onceShown(CompletionStage<Snapshot> command, Runnable then) {
        command.whenComplete((shown, failure) -> Platform.runLater(() -> {
            take();
            then.run();
        }));
    }

    /** The frame's cells, under the strokes that are still on their way to the engine. */
    public Cells cells() {
        return overlaid(snapshot().frame().cells());
    }

    public Cells overlaid(Cells cells) {
        Cells shown = cells;
        for (Edit.Paint paint : pending) {
            shown = paint.apply(shown);
        }
        return shown;
    }

    /** How many parts of strokes are still on their way. */
    public ObservableValue<Number> pendingStrokes() {
        return pendingCount;
    }

    /** Part of a stroke. It shows at once. */
    public void stroke(Pattern cells, int state) {
        Pattern inside = world().with(Cells.of(cells)).pattern();
        if (!inside.isEmpty()) {
            Edit.Paint paint =
                    state == 0 ? Edit.Paint.clearing(inside) : new Edit.Paint(Pattern.EMPTY, Cells.of(inside, state));
            pending.add(paint);
            onceShown(controller.stroke(state == 0 ? "Erase" : "Draw", paint), () -> pending.remove(0));
        }
    }

    void start() {
        Jobs.daemons("simulation").newThread(loop).start();
    }

    void end() {
        loop.cancel(true);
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
        }
    }

    private final class Listener implements SimulationController.Observer {
        @Override
        public void published() {
            slot.offer(controller.latest());
            Platform.runLater(frames::start);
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
        public void historyTrimmed() {
            notices.tell("The oldest history was dropped to stay within its memory.");
        }

        @Override
        public void editsDropped(DroppedEdits edits) {
            notices.offer(
                    "Going on from here drops what you edited up to generation " + Counts.brief(edits.generation())
                            + ".",
                    "Bring it back",
                    () -> controller.restore(edits));
        }
    }
}
