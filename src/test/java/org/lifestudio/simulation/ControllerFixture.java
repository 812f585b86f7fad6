package org.lifestudio.simulation;

import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.lifestudio.core.World;
import org.lifestudio.engine.Engine;
import org.lifestudio.engine.EngineKind;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.auto.Engines;
import org.lifestudio.simulation.history.DroppedEdits;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Recording;

/** A controller on the test's own thread, with a clock that the test moves. */
final class ControllerFixture implements SimulationController.Observer {
    final SimulationController controller;
    final List<String> notices = new ArrayList<>();
    final List<DroppedEdits> dropped = new ArrayList<>();
    final List<Recording> leftBehind = new ArrayList<>();
    int trims;
    int enginesOpened;

    /** Whether an engine runs out of memory when it is edited. */
    boolean editsFail;

    /** How far the clock moves each time it is read. */
    long tick;

    private long now;

    ControllerFixture(World world) {
        this(world, EngineKind.TILES);
    }

    ControllerFixture(World world, EngineKind kind) {
        this(Recording.of(world, Origin.UNTITLED), kind);
    }

    ControllerFixture(Recording recording, EngineKind kind) {
        EngineOptions options = EngineOptions.defaults().withKind(kind).withThreads(1);
        controller = new SimulationController(
                recording,
                start -> {
                    enginesOpened++;
                    Engine engine = Engines.open(start, options);
                    return editsFail ? failingToEdit(engine) : engine;
                },
                () -> now += tick,
                this);
    }

    private static Engine failingToEdit(Engine engine) {
        return (Engine) Proxy.newProxyInstance(
                Engine.class.getClassLoader(), new Class<?>[] {Engine.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("edit")) {
                        throw new OutOfMemoryError("heap");
                    }
                    return method.invoke(engine, arguments);
                });
    }

    /** Lets the controller work until it has to wait, and returns its snapshot. */
    Snapshot settle() {
        for (int turns = 0; turns < 100_000; turns++) {
            if (controller.loop.turn() > 0) {
                return controller.take();
            }
        }
        throw new AssertionError("The controller never came to rest");
    }

    Snapshot after(int millis) {
        now += Duration.ofMillis(millis).toNanos();
        return settle();
    }

    @Override
    public void published() {}

    @Override
    public void failed(Throwable failure) {
        notices.add(failure.toString());
    }

    @Override
    public void historyTrimmed() {
        trims++;
    }

    @Override
    public void editsDropped(DroppedEdits edits) {
        dropped.add(edits);
    }

    @Override
    public void historyChanged(HistoryChange change) {
        if (change.left() != null) {
            leftBehind.add(change.left());
        }
    }
}
