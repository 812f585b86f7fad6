package org.lifestudio.simulation;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifestudio.simulation.history.ViewArea;

/**
 * The work of the controller's thread. In each turn it applies the waiting commands, lets the simulation work for a
 * slice, and publishes a snapshot if one is wanted. Other threads may call only {@link #take} and {@link #latest}.
 */
final class ControllerLoop {
    private final CommandQueue commands;
    private final Simulation simulation;
    private final SimulationController.Observer observer;
    private @Nullable ViewArea view;
    /** Whether something has changed since the latest snapshot. */
    private boolean stale;
    /** The failure from which the simulation has yet to recover. */
    private @Nullable Throwable failure;

    private volatile Snapshot latest;
    private volatile boolean taken = true;

    ControllerLoop(CommandQueue commands, Simulation simulation, SimulationController.Observer observer) {
        this.commands = commands;
        this.simulation = simulation;
        this.observer = observer;
        latest = simulation.snapshot();
    }

    Snapshot take() {
        taken = true;
        return latest;
    }

    Snapshot latest() {
        return latest;
    }

    void setView(@Nullable ViewArea area) {
        view = area;
    }

    void run() {
        try (simulation) {
            while (!Thread.currentThread().isInterrupted()) {
                try {
                    long wait = turn();
                    CommandQueue.Entry command = commands.poll(simulation.state(), wait);
                    if (command != null) {
                        apply(command);
                    }
                } catch (OutOfMemoryError whileWaitingOrRecovering) {
                    failure = whileWaitingOrRecovering;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            commands.close();
        }
    }

    /** Takes one turn, and returns the nanoseconds until there is more to do. */
    long turn() {
        recover();
        CommandQueue.Entry command;
        while ((command = commands.poll(simulation.state())) != null) {
            apply(command);
        }
        work();
        long wait = simulation.nanosUntilWork();
        if (stale && (wait > 0 || isSnapshotWanted())) {
            guarded(this::publish);
        }
        return stale || isCommandWaiting() ? 0 : wait;
    }

    /** Returns whether to publish although there is more work: the view is ready for a frame, or a command is done. */
    private boolean isSnapshotWanted() {
        return (taken && simulation.isFrameDue())
                || !commands.shownIn(simulation.state()).isEmpty();
    }

    private void apply(CommandQueue.Entry command) {
        stale = true;
        guarded(command.action())
                .ifPresentOrElse(
                        fault -> command.end(result -> result.completeExceptionally(fault)),
                        () -> commands.markApplied(command));
        if (simulation.state().activity() instanceof ControllerState.Stepping) {
            // A short step ends before the next command, so that a stroke made after Space lands on the new generation.
            work();
        }
    }

    private void work() {
        guarded(() -> {
            stale |= simulation.work(this::isCommandWaiting);
            if (simulation.trim(this::isCommandWaiting)) {
                stale = true;
                observer.historyTrimmed();
            }
        });
    }

    private boolean isCommandWaiting() {
        return commands.hasWaiting(simulation.state());
    }

    private void publish() {
        boolean awaited = commands.shownIn(simulation.state()).stream().anyMatch(command -> command.result() != null);
        Snapshot snapshot = awaited ? simulation.snapshot() : simulation.snapshot(view);
        latest = snapshot;
        stale = false;
        taken = false;
        observer.published();
        commands.complete(simulation.state(), snapshot);
    }

    /** Does the work. If it fails, this recovers and returns the failure. */
    private Optional<Throwable> guarded(Runnable work) {
        try {
            work.run();
            return Optional.empty();
        } catch (RuntimeException | Error e) {
            failure = e;
            recover();
            return Optional.of(e);
        }
    }

    /** Recovers from a failure, which is kept until that succeeds, since recovering can itself run out of memory. */
    private void recover() {
        if (failure != null) {
            simulation.recover(failure);
            stale = true;
            observer.failed(failure);
            failure = null;
        }
    }
}
