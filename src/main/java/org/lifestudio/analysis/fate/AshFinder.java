package org.lifestudio.analysis.fate;

import java.util.Optional;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.analysis.objects.Run;
import org.lifestudio.core.cells.Pattern;

/**
 * Looks for {@link Ash} in long strides. That is many times faster than looking at every generation, and is enough for
 * what random activity leaves behind.
 */
public final class AshFinder {
    /** The pattern was this ash after that many generations. */
    public record Sighting(int after, Ash ash) {}

    private static final int MAX_POPULATION = 20_000;

    /** A multiple of the common periods, so that ash has the same population at each look. */
    private static final int STRIDE = 120;

    /** For the rare periods that do not divide the stride, and the rare objects that are widely scattered. */
    private static final int THOROUGH_INTERVAL = 50 * STRIDE;

    private static final int THOROUGH_PERIOD = 1_000;
    private static final int THOROUGH_SCALE = 4;

    private AshFinder() {}

    public static Optional<Sighting> findAsh(Pattern pattern, int maxGenerations, PatternRunner lab) {
        try (Run run = lab.start(pattern)) {
            long population = -1;
            for (int time = STRIDE; time <= maxGenerations && population <= MAX_POPULATION; time += STRIDE) {
                Pattern now = run.advance(STRIDE);
                Optional<Ash> ash = Optional.empty();
                if (time % THOROUGH_INTERVAL == 0) {
                    ash = Ash.of(now, THOROUGH_PERIOD, THOROUGH_SCALE, lab);
                } else if (now.count() == population) {
                    ash = Ash.of(now, STRIDE, 0, lab);
                }
                if (ash.isPresent()) {
                    return Optional.of(new Sighting(time, ash.get()));
                }
                population = now.count();
            }
        }
        return Optional.empty();
    }
}
