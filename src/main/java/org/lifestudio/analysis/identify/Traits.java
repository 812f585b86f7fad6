package org.lifestudio.analysis.identify;

import java.util.Optional;
import java.util.stream.IntStream;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.BinaryRule;

/**
 * What is said of an object beyond its period and size.
 *
 * @param mod the first generation at which it is itself again, turned or mirrored in any way
 */
public record Traits(int mod, RuleRange rules) {
    /** In cells times generations: a few seconds. */
    private static final double MAX_WORK = 1e8;

    /** Of an object that repeats with that period on the plane. Empty if it is too large. */
    static Optional<Traits> of(Pattern object, int period, PatternRunner plane) {
        if ((double) object.count() * period > MAX_WORK || !(plane.rule() instanceof BinaryRule rule)) {
            return Optional.empty();
        }
        RuleRange.Builder rules = new RuleRange.Builder();
        plane.forEachPhase(object, period, rules::add);
        // A turn or a mirror undoes itself after two or four goes.
        int mod = IntStream.of(4, 2)
                .filter(goes -> period % goes == 0)
                .map(goes -> period / goes)
                .filter(generation -> Patterns.congruent(object, plane.after(generation, object)))
                .findFirst()
                .orElse(period);
        return Optional.of(new Traits(mod, rules.build(rule)));
    }
}
