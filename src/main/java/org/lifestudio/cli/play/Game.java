package org.lifestudio.cli.play;

import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.auto.Engines;
import org.lifestudio.simulation.Ending;
import org.lifestudio.simulation.Pace;
import org.lifestudio.simulation.SimulationController;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Recording;

/** Runs a board with the same controller as the window, on a thread of its own, and knows when the game is over. */
final class Game implements SimulationController.Observer, AutoCloseable {
    private final SimulationController controller;
    private final Thread thread;
    private final Semaphore snapshotsPublished = new Semaphore(0);
    private final @Nullable BigInteger last;
    private volatile @Nullable String failure;
    private Pace pace;

    /** Makes a paused game. With no number of generations, it ends when the board is empty or still. */
    Game(World world, int delayMillis, @Nullable Long generations) {
        last = generations == null ? null : world.generation().add(BigInteger.valueOf(generations));
        pace = Pace.DEFAULT.withDelay(delayMillis).withStopsWhenSettled(generations == null);
        controller = new SimulationController(
                Recording.of(world, Origin.UNTITLED),
                start -> Engines.open(start, EngineOptions.defaults()),
                System::nanoTime,
                this);
        thread = new Thread(controller::run, "life-play");
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((source, fault) -> failed(fault));
        thread.start();
    }

    @Override
    public void published() {
        snapshotsPublished.release();
    }

    @Override
    public void failed(Throwable fault) {
        failure = fault instanceof LifeException limit ? limit.getMessage() : "The game stopped: " + fault;
        snapshotsPublished.release();
    }

    /** Waits up to that long for a new snapshot, and returns the newest. */
    Snapshot await(long millis) throws InterruptedException {
        if (snapshotsPublished.tryAcquire(millis, TimeUnit.MILLISECONDS)) {
            snapshotsPublished.drainPermits();
        }
        if (failure != null) {
            throw new LifeException(failure);
        }
        return controller.take();
    }

    /** Returns why the game is over, or nothing if it is not. */
    Optional<String> ending(Snapshot snapshot) {
        if (last != null && snapshot.world().generation().compareTo(last) >= 0) {
            return Optional.of("it has played the generations that were asked for");
        }
        return Optional.ofNullable(snapshot.run().ending())
                .filter(ending -> ending != Ending.COUNTDOWN)
                .map(Ending::reason);
    }

    Pace pace() {
        return pace;
    }

    /** Plays until the game is over. */
    void play() {
        playFor(
                last == null
                        ? 0
                        : last.subtract(controller.latest().world().generation())
                                .longValue());
    }

    /** Plays that many generations. With 0 there is no limit. */
    void playFor(long generations) {
        controller.setPace(pace.withStopAfter(0));
        pace = pace.withStopAfter(generations);
        controller.setPace(pace);
        controller.play();
    }

    void pause() {
        controller.pause();
    }

    void step() {
        controller.stepOneGeneration();
    }

    void stepBack() {
        controller.stepBack();
    }

    void setDelay(int millis) {
        pace = pace.withDelay(millis);
        controller.setPace(pace);
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
