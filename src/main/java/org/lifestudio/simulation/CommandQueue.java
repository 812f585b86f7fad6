package org.lifestudio.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Holds the controller's commands from when they are sent until a snapshot shows them. Any thread may {@link #send} or
 * {@link #post}. Only the controller's thread may call the rest.
 */
final class CommandQueue {
    /**
     * @param underWay the states in which a snapshot would not show the command yet
     * @param holdsBack the states in which later commands must wait until this one is shown
     * @param result null if nobody waits for it, so that no cells need be copied
     */
    record Entry(
            Runnable action,
            Predicate<ControllerState> underWay,
            Predicate<ControllerState> holdsBack,
            @Nullable CompletableFuture<Snapshot> result) {
        void end(Consumer<CompletableFuture<Snapshot>> outcome) {
            if (result != null) {
                outcome.accept(result);
            }
        }
    }

    private final BlockingQueue<Entry> waiting = new LinkedBlockingQueue<>();
    private final List<Entry> applied = new ArrayList<>();
    private volatile boolean closed;

    CompletionStage<Snapshot> send(Runnable action, Predicate<ControllerState> underWay) {
        return add(action, underWay, state -> false);
    }

    /**
     * Asks for a snapshot that shows every earlier command. In the states that hold back, later commands wait for it.
     */
    CompletionStage<Snapshot> ask(Predicate<ControllerState> holdsBack) {
        return add(() -> {}, ControllerState::isReplaying, holdsBack);
    }

    private CompletionStage<Snapshot> add(
            Runnable action, Predicate<ControllerState> underWay, Predicate<ControllerState> holdsBack) {
        CompletableFuture<Snapshot> result = new CompletableFuture<>();
        waiting.add(new Entry(action, underWay, holdsBack, result));
        if (closed) {
            result.cancel(false);
        }
        return result;
    }

    /** Sends a command for which nobody waits. */
    void post(Runnable action) {
        waiting.add(new Entry(action, state -> false, state -> false, null));
    }

    boolean hasWaiting(ControllerState state) {
        return !waiting.isEmpty() && !isHeldBack(state);
    }

    /** Returns the next command, unless an earlier one holds it back in this state. */
    @Nullable
    Entry poll(ControllerState state, long nanos) throws InterruptedException {
        return isHeldBack(state) ? null : waiting.poll(nanos, TimeUnit.NANOSECONDS);
    }

    @Nullable
    Entry poll(ControllerState state) {
        return isHeldBack(state) ? null : waiting.poll();
    }

    private boolean isHeldBack(ControllerState state) {
        return applied.stream().anyMatch(command -> command.holdsBack.test(state));
    }

    void markApplied(Entry command) {
        applied.add(command);
    }

    /** Returns the applied commands that a snapshot in this state would show. */
    List<Entry> shownIn(ControllerState state) {
        return applied.stream().filter(command -> !command.underWay.test(state)).toList();
    }

    /** Gives a snapshot that was taken in this state to the commands that it shows. */
    void complete(ControllerState state, Snapshot snapshot) {
        List<Entry> shown = shownIn(state);
        applied.removeIf(command -> !command.underWay.test(state));
        shown.forEach(command -> command.end(result -> result.complete(snapshot)));
    }

    /** Cancels the commands that are left, and any that come later. */
    void close() {
        closed = true;
        waiting.drainTo(applied);
        applied.forEach(command -> command.end(result -> result.cancel(false)));
    }
}
