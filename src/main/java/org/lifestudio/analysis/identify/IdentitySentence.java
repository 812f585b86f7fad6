package org.lifestudio.analysis.identify;

import java.util.Locale;
import java.util.Optional;
import org.lifestudio.analysis.fate.Growth;
import org.lifestudio.analysis.identify.Identity.Dies;
import org.lifestudio.analysis.identify.Identity.Emitting;
import org.lifestudio.analysis.identify.Identity.Periodic;
import org.lifestudio.analysis.identify.Identity.Settles;
import org.lifestudio.analysis.identify.Identity.Unknown;
import org.lifestudio.analysis.objects.Motion;
import org.lifestudio.core.feedback.Counts;

/** Says what a pattern does, for someone who has not met the words "period" and "c/4". */
final class IdentitySentence {
    private IdentitySentence() {}

    static String of(Identity identity) {
        if (identity instanceof Periodic periodic) {
            return of(periodic.motion());
        }
        if (identity instanceof Emitting emitting) {
            return of(emitting);
        }
        if (identity instanceof Settles settles) {
            return "It keeps changing until generation " + Counts.exact(settles.at()) + ", and then settles down "
                    + end(settles) + ".";
        }
        if (identity instanceof Dies dies) {
            return "It dies out: by generation " + Counts.exact(dies.at()) + " no cell is alive.";
        }
        Unknown unknown = (Unknown) identity;
        return unknown.growth()
                .map(IdentitySentence::of)
                .orElse("It was still changing after " + Counts.of(unknown.after(), "generation")
                        + ", so what becomes of it is not known.");
    }

    private static String end(Settles settles) {
        return settles.objects().size() == 1
                        && settles.objects().get(0).count() == 1
                        && settles.objects().get(0).species().name().isPresent()
                ? "as " + settles.objects().get(0).species().withArticle()
                : "with " + Counts.of(settles.population(), "cell") + " alive";
    }

    private static String of(Growth growth) {
        return switch (growth) {
            case LINEAR -> "It seems to grow for ever, at a steady rate.";
            case QUADRATIC ->
                "It seems to grow for ever, faster and faster: in twice the time it has four times the cells.";
            case IRREGULAR -> "It seems to grow without limit, but not at a steady rate.";
        };
    }

    private static String of(Motion motion) {
        if (motion.moves()) {
            return "It travels " + journey(motion) + ".";
        }
        return motion.period() == 1 ? "It never changes." : "It stays in place, and repeats " + every(motion) + ".";
    }

    private static String of(Emitting emitting) {
        long count =
                emitting.emits().stream().mapToLong(Emitting.Emission::count).sum();
        Optional<String> name = count == 1 ? emitting.emits().get(0).species().name() : Optional.empty();
        String made = name.map(known -> "one " + known.toLowerCase(Locale.ROOT)).orElse(Counts.of(count, "object"));
        return emitting.motion().moves()
                ? "It travels " + journey(emitting.motion()) + ", and leaves " + made + " behind each time."
                : "It stays in place, and sends out " + made + " " + every(emitting.motion()) + ", for ever.";
    }

    private static String journey(Motion motion) {
        String vertical = motion.dy() < 0 ? "up" : "down";
        String horizontal = motion.dx() < 0 ? "left" : "right";
        String way = motion.dx() == 0 ? vertical : motion.dy() == 0 ? horizontal : vertical + " and " + horizontal;
        return way + ", " + Counts.of(Math.max(Math.abs(motion.dx()), Math.abs(motion.dy())), "cell") + " "
                + every(motion);
    }

    private static String every(Motion motion) {
        return motion.period() == 1 ? "every generation" : "every " + Counts.of(motion.period(), "generation");
    }
}
