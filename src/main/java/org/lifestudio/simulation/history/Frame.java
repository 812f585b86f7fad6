package org.lifestudio.simulation.history;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;

/**
 * What to draw of one generation. While a large board runs, its cells are true only in the {@link ViewArea} that was asked
 * for, and only as fine as that needs. The counters and the bounds are always those of the whole board.
 *
 * @param before the cells one generation earlier, where they are known
 */
public record Frame(Pattern cells, @Nullable Pattern before, Sample sample, Optional<Box> bounds) {
    public static Frame of(BoardState state) {
        Pattern cells = state.world().pattern();
        return new Frame(cells, state.before(), Sample.of(state), cells.bounds());
    }
}
