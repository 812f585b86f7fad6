package org.lifestudio.simulation;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.engine.Engine;
import org.lifestudio.simulation.history.BoardState;

/** Why a run ended by itself. */
public enum Ending {
    EMPTY("every cell has died"),
    STILL("the board no longer changes"),
    COUNTDOWN("the countdown reached zero");

    private final String reason;

    Ending(String reason) {
        this.reason = reason;
    }

    /** Compares a generation with the one before, never with the last step, which a blinker would fool. */
    static @Nullable Ending of(BoardState lastStep, BoardState now, Function<World, Engine> engines) {
        Pattern cells = now.world().pattern();
        if (cells.isEmpty()) {
            return EMPTY;
        }
        if (now.before() != null) {
            return cells.equals(now.before()) ? STILL : null;
        }
        if (!cells.equals(lastStep.world().pattern())) {
            return null;
        }
        try (Engine probe = engines.apply(now.world())) {
            probe.advance(1);
            return cells.equals(probe.snapshot()) ? STILL : null;
        }
    }

    public String reason() {
        return reason;
    }
}
