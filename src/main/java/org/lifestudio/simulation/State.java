package org.lifestudio.simulation;

/** What the controller is doing. Every transition is in {@link #on}. */
public enum State {
    PAUSED,
    RUNNING,
    /** Taking steps that were asked for one by one. */
    STEPPING,
    /** On the way to a generation, through the recorded edits. */
    SEEKING,
    /** The run ended by itself. */
    FINISHED;

    enum Event {
        PLAY,
        PAUSE,
        STEP,
        SEEK,
        EDIT,
        ARRIVE,
        FINISH
    }

    State on(Event event) {
        return switch (event) {
            case PLAY -> RUNNING;
            case PAUSE -> PAUSED;
            case STEP -> STEPPING;
            case SEEK -> SEEKING;
            case EDIT -> this == RUNNING || this == STEPPING ? this : SEEKING;
            case ARRIVE -> this == STEPPING || this == SEEKING ? PAUSED : this;
            case FINISH -> FINISHED;
        };
    }
}
