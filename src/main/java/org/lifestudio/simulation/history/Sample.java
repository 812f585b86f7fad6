package org.lifestudio.simulation.history;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.cells.Pattern;

/**
 * The counters at one generation.
 *
 * @param changes null where the step was too large to count it
 */
public record Sample(
        BigInteger generation,
        BigInteger population,
        @Nullable Changes changes) {
    public record Changes(BigInteger births, BigInteger deaths) {}

    public static Sample of(BoardState state) {
        Pattern now = state.world().pattern();
        Pattern before = state.before();
        if (before == null) {
            return new Sample(state.generation(), now.population(), null);
        }
        BigInteger survivors = now.overlap(before);
        return new Sample(
                state.generation(),
                now.population(),
                new Changes(
                        now.population().subtract(survivors),
                        before.population().subtract(survivors)));
    }
}
