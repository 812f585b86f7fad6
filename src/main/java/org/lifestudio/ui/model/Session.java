package org.lifestudio.ui.model;

import java.util.function.Function;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.Observable;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.engine.Engine;
import org.lifestudio.simulation.SimulationController;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.storage.Setting;

/** The window's side of the controller: its loop on a background {@link Task}, and its snapshots, one to a frame. */
public final class Session implements AutoCloseable {
    private static final long READABLE_NANOS = 60_000_000;

    private record Pending(long ticket, Edit.Paint paint) {}

    private final SimulationController controller;
    private final ReadOnlyObjectWrapper<Snapshot> snapshot = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Snapshot> readable = new ReadOnlyObjectWrapper<>();
    private long readableAt = System.nanoTime();
    private final ObservableList<Pending> pending = FXCollections.observableArrayList();
    private final Task<@Nullable Void> loop;

    private final AnimationTimer nextFrame = new AnimationTimer() {
        @Override
        public void handle(long now) {
            stop();
            take();
        }
    };

    public Session(
            World world, Origin origin, Function<World, Engine> engines, Preferences preferences, Notices notices) {
        controller =
                new SimulationController(world, origin, engines, System::nanoTime, new SimulationController.Observer() {
                    @Override
                    public void published() {
                        Platform.runLater(nextFrame::start);
                    }

                    @Override
                    public void notice(String message) {
                        notices.problem(message);
                    }
                });
        snapshot.set(controller.take());
        readable.set(snapshot.get());
        Stream.of(Setting.DELAY, Setting.GENERATIONS_PER_STEP, Setting.STOP_AFTER, Setting.STOP_WHEN_SETTLED)
                .forEach(setting ->
                        preferences.property(setting).subscribe(it -> controller.setPace(preferences.pace())));
        preferences
                .property(Setting.HISTORY_MEGABYTES)
                .subscribe(size -> controller.setHistoryBudget(
                        Math.min(size << 20, Runtime.getRuntime().maxMemory() / 4)));
        loop = new Task<>() {
            @Override
            protected @Nullable Void call() {
                controller.run();
                return null;
            }
        };
        Jobs.daemons("simulation").newThread(loop).start();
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

    public World world() {
        return snapshot().world();
    }

    /** A part of the snapshot, whose change listeners hear only when that part changes. */
    public <T> ObservableValue<T> watch(Function<Snapshot, T> part) {
        return snapshot.map(part);
    }

    /** The snapshot's cells, under the strokes that are still on their way to the engine. */
    public Pattern cells() {
        return overlaid(world().pattern());
    }

    public Pattern overlaid(Pattern cells) {
        Pattern shown = cells;
        for (Pending part : pending) {
            shown = part.paint.apply(shown);
        }
        return shown;
    }

    public Observable overlay() {
        return pending;
    }

    /** Part of a stroke. It shows at once. */
    public void stroke(Pattern cells, boolean alive) {
        Pattern inside = world().with(cells).pattern();
        if (!inside.isEmpty()) {
            Edit.Paint paint = alive ? Edit.Paint.setting(inside) : Edit.Paint.clearing(inside);
            pending.add(new Pending(controller.stroke(alive ? "Draw" : "Erase", paint), paint));
        }
    }

    @Override
    public void close() {
        loop.cancel(true);
    }

    private void take() {
        Snapshot next = controller.take();
        pending.removeIf(part -> part.ticket <= next.commands());
        snapshot.set(next);
        long now = System.nanoTime();
        if (!next.isRunning() || next.commands() != readable.get().commands() || now - readableAt >= READABLE_NANOS) {
            readableAt = now;
            readable.set(next);
        }
    }
}
