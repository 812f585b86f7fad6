package org.lifestudio.simulation;

import org.jspecify.annotations.Nullable;
import org.lifestudio.simulation.history.Sample;

/** Why a run ended by itself. */
public enum Ending {
    EMPTY("every cell has died"),
    STILL("the board no longer changes"),
    COUNTDOWN("the countdown reached zero");

    private final String reason;

    Ending(String reason) {
        this.reason = reason;
    }

    /** A generation is compared with the one before, never with the last step, which a blinker would fool. */
    static @Nullable Ending of(Sample now) {
        if (now.isEmpty()) {
            return EMPTY;
        }
        return now.isStill() ? STILL : null;
    }

    public String reason() {
        return reason;
    }
}
