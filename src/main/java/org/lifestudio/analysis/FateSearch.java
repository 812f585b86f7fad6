package org.lifestudio.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Node;
import org.lifestudio.core.Pattern;
import org.lifestudio.core.Progress;
import org.lifestudio.core.World;

/**
 * Runs a pattern one generation at a time until its fate is proved.
 *
 * <p>Each generation is compared with the first and with the last milestone, which finds any cycle of the whole board.
 * Milestones grow further apart. At each, the recent populations say whether a costlier proof is worth a try: they are
 * periodic for {@link Ash}, and grow by the same amount each period for an {@link Emitter}.
 */
final class FateSearch {
    private static final int MAX_GENERATIONS = 100_000;
    private static final long MAX_WORK = 40_000_000;

    private static final int FIRST_MILESTONE = 32;
    private static final int MIN_ASH_PERIOD = 60;

    /** Larger milestones are not kept for replaying from, to bound the memory. */
    private static final int MAX_KEPT_CELLS = 200_000;

    private final Pattern start;
    private final Lab lab;
    private final Lab unlimited;
    private final NavigableMap<Integer, Pattern> kept = new TreeMap<>();
    private long[] populations = new long[FIRST_MILESTONE];
    private int generation;

    private FateSearch(World world, long maxWork, Progress progress) {
        start = world.pattern();
        lab = new Lab(world, new Effort(maxWork, progress));
        unlimited = new Lab(world, Effort.unlimited(progress));
        kept.put(0, start);
    }

    /** With the full effort. */
    static Fate of(World world, Progress progress) {
        return of(world, MAX_GENERATIONS, MAX_WORK, progress);
    }

    static Fate of(World world, int maxGenerations, long maxWork, Progress progress) {
        FateSearch search = new FateSearch(world, maxWork, progress);
        try {
            return world.pattern().isEmpty() ? new Fate.Dies(0) : search.run(maxGenerations);
        } catch (Effort.Spent e) {
            return new Fate.Unknown(search.generation);
        }
    }

    private Fate run(int maxGenerations) {
        Pattern milestone = start;
        int milestoneAt = 0;
        try (Run run = lab.start(start)) {
            while (generation < maxGenerations) {
                Pattern now = run.step();
                record(now);
                lab.effort().reached((double) generation / maxGenerations);
                if (now.isEmpty()) {
                    return new Fate.Dies(generation);
                }
                Optional<Fate> fate = lab.repetition(start, now, generation).map(Fate.Repeats::new);
                if (fate.isEmpty()) {
                    fate = lab.repetition(milestone, now, generation - milestoneAt)
                            .map(motion -> cycles(now, motion));
                }
                if (fate.isEmpty()
                        && (generation == milestoneAt + FIRST_MILESTONE + milestoneAt / 4
                                || generation == maxGenerations)) {
                    milestone = now;
                    milestoneAt = generation;
                    fate = examine(now);
                }
                if (fate.isPresent()) {
                    return fate.get();
                }
            }
        }
        return new Fate.Unknown(generation);
    }

    private void record(Pattern now) {
        if (++generation == populations.length) {
            populations = Arrays.copyOf(populations, 2 * generation);
        }
        populations[generation] = now.count();
    }

    /** A ship that began across the seam of a torus is first seen to repeat later, when it is in one piece. */
    private Fate cycles(Pattern now, Motion motion) {
        // A part that is alone has nothing to keep clear of, so its envelope does not matter.
        Fate.Settles settles = settles(new Ash(List.of(new Cycle(now, motion, Patterns.box(now)))));
        return settles.since() == 0 ? new Fate.Repeats(motion) : settles;
    }

    private Optional<Fate> examine(Pattern now) {
        if (now.count() <= MAX_KEPT_CELLS) {
            kept.put(generation, now);
        }
        OptionalInt found = populationPeriod();
        if (found.isEmpty() || lab.topology() instanceof Grid || now.count() > Islands.MAX_CELLS) {
            return Optional.empty();
        }
        int period = found.getAsInt();
        if (populations[generation] > populations[generation - period]) {
            return EmitterSearch.find(now, period, lab).map(Fate.Emits::new);
        }
        return Ash.of(now, Math.max(MIN_ASH_PERIOD, 4 * period), Node.MAX_LEVEL, lab)
                .map(this::settles);
    }

    /** The least period over which the population has changed at a steady rate, for the last quarter of the run. */
    private OptionalInt populationPeriod() {
        int window = generation / 4;
        for (int period = 1; period <= window; period++) {
            int t = generation;
            while (t > generation - window
                    && populations[t] - populations[t - period]
                            == populations[t - period] - populations[t - 2 * period]) {
                t--;
            }
            if (t == generation - window) {
                return OptionalInt.of(period);
            }
        }
        return OptionalInt.empty();
    }

    /** Bisects for the first generation that is the ash wound back. */
    private Fate.Settles settles(Ash ash) {
        int settled = generation;
        Map.Entry<Integer, Pattern> unsettled = null;
        for (Map.Entry<Integer, Pattern> entry : kept.descendingMap().entrySet()) {
            if (!entry.getValue().equals(ash.at((long) entry.getKey() - generation, unlimited))) {
                unsettled = entry;
                break;
            }
            settled = entry.getKey();
        }
        while (unsettled != null && settled - unsettled.getKey() > 1) {
            int middle = (unsettled.getKey() + settled) >>> 1;
            Pattern then = unlimited.after((long) middle - unsettled.getKey(), unsettled.getValue());
            if (then.equals(ash.at((long) middle - generation, unlimited))) {
                settled = middle;
            } else {
                unsettled = Map.entry(middle, then);
            }
        }
        return new Fate.Settles(settled, generation, ash);
    }
}
