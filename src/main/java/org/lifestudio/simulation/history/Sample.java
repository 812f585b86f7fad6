package org.lifestudio.simulation.history;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.cells.Pattern;

/**
 * The counters at one generation.
 *
 * @param turnover null where the step was too large to count it
 */
public record Sample(
        BigInteger generation,
        BigInteger population,
        @Nullable Turnover turnover) {
    public record Turnover(BigInteger births, BigInteger deaths) {}

    public static Sample of(BoardState still) {
        Pattern now = still.world().pattern();
        Pattern before = still.before();
        if (before == null) {
            return new Sample(still.generation(), now.population(), null);
        }
        BigInteger survivors = now.overlap(before);
        return new Sample(
                still.generation(),
                now.population(),
                new Turnover(
                        now.population().subtract(survivors),
                        before.population().subtract(survivors)));
    }
}
