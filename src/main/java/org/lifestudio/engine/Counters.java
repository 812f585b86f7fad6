package org.lifestudio.engine;

import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;

/**
 * What the status bar and the chart show of a generation.
 *
 * @param bounds the box around the cells whose state is not 0; empty if there are none
 * @param lastGeneration how the cells differ from one generation earlier. It is null before the first advance, after an
 *     edit, and after an engine that {@linkplain Engine#leaps leaps} took a longer last step that changed the board.
 */
public record Counters(
        BigInteger population,
        Optional<Box> bounds,
        @Nullable BirthsAndDeaths lastGeneration) {
    /** Counts cells whose previous generation is not known. */
    public static Counters of(Pattern cells) {
        return new Counters(cells.population(), cells.bounds(), null);
    }
}
