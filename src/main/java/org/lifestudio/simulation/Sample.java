package org.lifestudio.simulation;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.Pattern;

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

    static Sample of(Still still) {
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
