package org.lifestudio.analysis.census;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lifestudio.analysis.fate.Emitter;
import org.lifestudio.analysis.fate.Fate;
import org.lifestudio.analysis.fate.FateSearch;
import org.lifestudio.analysis.objects.Effort;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.analysis.objects.Run;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;

/**
 * Looks up the common name of an object, in any orientation, and under any rule in which it behaves as it does in its
 * own. An <i>entry</i> is a named pattern. It may be in any phase, because every phase of an object is looked up.
 * Several threads may share one instance.
 */
public final class Names {
    /** A pattern and what it is called. If two entries have the same cells, the first gives the name. */
    public record NamedPattern(String name, World world) {}

    public static final Names NONE = new Names(List::of);

    /** An entry is given this many periods to become the gun or puffer in question. */
    private static final int PERIODS_TO_START = 24;

    private static final long MAX_WORK = 500_000;

    private final Supplier<List<NamedPattern>> source;
    private @Nullable List<NamedPattern> entries;

    /** The source is asked once, when the first name is needed. */
    public Names(Supplier<List<NamedPattern>> source) {
        this.source = source;
    }

    /** Returns the name of the entry under this rule that has these cells, turned or mirrored in any way. */
    public Optional<String> of(Rule rule, Pattern pattern) {
        return entries().stream()
                .filter(entry -> Patterns.congruent(entry.world.pattern(), pattern)
                        && entry.world.rule().equals(rule))
                .map(NamedPattern::name)
                .findFirst();
    }

    /**
     * Returns the name of an entry under any rule that has these cells, and goes through the same phases there as they
     * do under the runner's rule.
     */
    Optional<String> fromAnyRule(Pattern phase, int period, PatternRunner runner) {
        return entries().stream()
                .filter(entry -> Patterns.congruent(entry.world.pattern(), phase)
                        && runner.runsAlike(phase, period, entry.world.rule()))
                .map(NamedPattern::name)
                .findFirst();
    }

    /** Returns the name of the entry that has the board's rule, cells and states, facing the same way. */
    public Optional<String> exactly(World world) {
        return entries().stream()
                .filter(entry -> entry.world.rule().equals(world.rule())
                        && entry.world.pattern().count() == world.pattern().count()
                        && entry.world.cells().normalised().equals(world.cells().normalised()))
                .map(NamedPattern::name)
                .findFirst();
    }

    /** Returns the name of the entry that becomes the same gun or puffer, ignoring what each has emitted so far. */
    public Optional<String> of(Emitter emitter, PatternRunner runner, Progress progress) {
        Pattern machinery = emitter.machinery(runner);
        int period = emitter.motion().period();
        Map<Rule, Boolean> alike = new HashMap<>();
        for (NamedPattern entry : entries()) {
            if (entry.world.pattern().count() <= 2 * machinery.count()
                    && alike.computeIfAbsent(entry.world.rule(), rule -> runner.runsAlike(machinery, period, rule))
                    && growsLike(emitter, entry.world, progress)
                    && FateSearch.of(entry.world, PERIODS_TO_START * (period + 8), MAX_WORK, progress)
                            instanceof Fate.Emits emits
                    && emits.emitter().motion().period() == period) {
                Emitter known = emits.emitter();
                for (int phase = 0; phase < period; phase++, known = known.aGenerationLater(runner)) {
                    if (Patterns.congruent(known.machinery(runner), machinery)) {
                        return Optional.of(entry.name);
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Whether the entry adds about as many cells in a period as the emitter. This rules out most entries quickly. */
    private static boolean growsLike(Emitter emitter, World entry, Progress progress) {
        long period = emitter.motion().period();
        long output = emitter.output().parts().stream()
                .mapToLong(part -> part.pattern().count())
                .sum();
        try (Run run = new Run(entry, new Effort(MAX_WORK, progress.unmeasured()))) {
            long before = 0;
            for (int periods = 0; periods < PERIODS_TO_START / 3; periods++) {
                before = run.advance(period).count();
            }
            long growth = run.advance(period).count() - before;
            return 3 * growth >= 2 * output && 2 * growth <= 3 * output;
        } catch (Effort.Spent e) {
            return false;
        }
    }

    private synchronized List<NamedPattern> entries() {
        if (entries == null) {
            entries = List.copyOf(source.get());
        }
        return entries;
    }
}
