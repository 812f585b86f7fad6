package org.lifestudio.simulation;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The controller's state machine. Each method that returns a state is a transition, and there are no others. */
sealed interface ControllerState {

    record Paused() implements ControllerState {}

    /** The run ended by itself. */
    record Finished(Ending ending) implements ControllerState {}

    /** A run is waiting for its next batch. */
    record Waiting() implements ControllerState {}

    record Running(Batch batch) implements ControllerState {}

    /** The controller is taking steps that the user asked for one by one. */
    record Stepping(Batch batch) implements ControllerState {}

    /** The controller is going to a later generation, and the user watches it get there. */
    record Seeking(BigInteger from) implements ControllerState {}

    /** The controller is replaying from a checkpoint to an earlier or edited present, and shows nothing on the way. */
    record Replaying(BigInteger from, ControllerState next) implements ControllerState {}

    /** A stroke is under way, so more paint joins the same undo and a run does not end by itself. */
    record Drawing(ControllerState meanwhile) implements ControllerState {}

    /** Returns the state after the goal has been reached, or given up. */
    default ControllerState arrived() {
        return map(now -> {
            if (now instanceof Replaying replaying) {
                return replaying.next;
            }
            return now instanceof Running ? new Waiting() : now.isOnItsWay() ? new Paused() : now;
        });
    }

    /** Changes to another state. A replay is finished first, and a stroke goes on meanwhile. */
    default ControllerState then(ControllerState next) {
        return map(now -> now instanceof Replaying replaying ? new Replaying(replaying.from, next) : next);
    }

    /** Starts a replay. If the board was running, it runs on afterwards. */
    default ControllerState replaying(BigInteger from) {
        return map(now -> new Replaying(from, isRunning() ? new Waiting() : new Paused()));
    }

    default ControllerState strokeBegun() {
        return new Drawing(activity());
    }

    /** Returns the state apart from any stroke, which is also the state once the stroke has ended. */
    default ControllerState activity() {
        return this instanceof Drawing drawing ? drawing.meanwhile : this;
    }

    default boolean isRunning() {
        ControllerState now = activity() instanceof Replaying replaying ? replaying.next : activity();
        return now instanceof Waiting || now instanceof Running;
    }

    default boolean isDrawing() {
        return this instanceof Drawing;
    }

    default boolean isReplaying() {
        return activity() instanceof Replaying;
    }

    /** Returns whether the controller is heading for a generation at which it will pause. */
    default boolean isOnItsWay() {
        ControllerState now = activity();
        return now instanceof Stepping || now instanceof Seeking || isReplaying() && !isRunning();
    }

    /** Returns the generation at which the work under way began. */
    default Optional<BigInteger> startedFrom() {
        ControllerState now = activity();
        if (now instanceof Seeking seeking) {
            return Optional.of(seeking.from);
        }
        return now instanceof Replaying replaying
                ? Optional.of(replaying.from)
                : batchUnderWay().map(batch -> batch.from().generation());
    }

    default Optional<Batch> batchUnderWay() {
        ControllerState now = activity();
        if (now instanceof Running running) {
            return Optional.of(running.batch);
        }
        return now instanceof Stepping stepping ? Optional.of(stepping.batch) : Optional.empty();
    }

    default Snapshot.Status status() {
        if (isRunning()) {
            return Snapshot.Status.RUNNING;
        }
        return isOnItsWay() ? Snapshot.Status.COMPUTING : Snapshot.Status.PAUSED;
    }

    private ControllerState map(UnaryOperator<ControllerState> transition) {
        ControllerState next = transition.apply(activity());
        return isDrawing() ? new Drawing(next) : next;
    }
}
