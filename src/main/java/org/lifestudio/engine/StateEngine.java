package org.lifestudio.engine;

import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;

/** An engine whose cells have states. */
public interface StateEngine extends Engine {
    @Override
    Cells cells();

    @Override
    void edit(Pattern cleared, Cells set);

    /** The work done so far, counted in steps of about a nanosecond, so that two engines can be compared on a busy machine. */
    long work();

    @Override
    default Pattern snapshot() {
        return cells().occupied();
    }

    @Override
    default void edit(Pattern cleared, Pattern set) {
        edit(cleared, Cells.of(set));
    }
}
