package org.lifestudio.analysis.fate;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.lifestudio.analysis.objects.Cycle;
import org.lifestudio.analysis.objects.Effort;
import org.lifestudio.analysis.objects.Islands;
import org.lifestudio.analysis.objects.Motion;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.analysis.objects.Run;
import org.lifestudio.core.Grid;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Node;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;

/**
 * Runs a pattern one generation at a time until its fate is proved.
 *
 * <p>Each generation is compared with the first and with the last milestone, which finds any cycle of the whole board.
 * Milestones grow further apart. At each, the recent populations say whether a costlier proof is worth a try: they are
 * periodic for {@link Ash}, and grow by the same amount each period for an {@link Emitter}. A gun whose ships have a
 * long period of their own shows sooner in another way: the area where it started repeats while the population grows.
 */
public final class FateSearch {
    private static final int MAX_GENERATIONS = 100_000;
    private static final long MAX_WORK = 40_000_000;

    /** What starts small and has used this much is most likely growing without end, so it is given up sooner. */
    private static final long SMALL_START_WORK = 15_000_000;

    private static final int SMALL_START = 10_000;
    private static final int FIRST_MILESTONE = 32;
    private static final int MIN_ASH_PERIOD = 60;

    /** What is still irregular by now is probably a methuselah, so a {@link AshFinder} is sent ahead, once. */
    private static final int SCOUT_FROM = 3_000;

    private final Pattern start;
    private final int maxGenerations;
    private final PatternRunner lab;
    private final PatternRunner scouting;
    private final PatternRunner unlimited;
    private final Milestones milestones;
    private final Populations populations = new Populations();
    private int generation;
    private int milestoneAt;
    private Pattern milestone;
    private boolean scouted;

    /** The milestone's cells within the starting area; empty once they have come back. */
    private Pattern home = Pattern.EMPTY;

    private FateSearch(World world, int maxGenerations, long maxWork, Progress progress) {
        this.maxGenerations = maxGenerations;
        start = world.pattern();
        milestone = start;
        milestones = new Milestones(start);
        Effort effort = new Effort(maxWork, progress);
        lab = new PatternRunner(world, effort);
        scouting = new PatternRunner(world, new Effort(maxWork / 2, ignored -> effort.tick()));
        unlimited = new PatternRunner(world, Effort.unlimited(progress));
    }

    /** With the full effort. */
    public static Fate of(World world, Progress progress) {
        boolean small = world.pattern().population().compareTo(BigInteger.valueOf(SMALL_START)) < 0;
        return of(world, MAX_GENERATIONS, small ? SMALL_START_WORK : MAX_WORK, progress);
    }

    public static Fate of(World world, int maxGenerations, long maxWork, Progress progress) {
        FateSearch search = new FateSearch(world, maxGenerations, maxWork, progress);
        try {
            return world.pattern().isEmpty() ? new Fate.Dies(0) : search.run();
        } catch (Effort.Spent e) {
            return new Fate.Unknown(search.generation);
        }
    }

    private Fate run() {
        populations.add(start.count());
        try (Run run = lab.start(start)) {
            while (generation < maxGenerations) {
                Pattern now = run.step();
                generation++;
                populations.add(now.count());
                lab.effort().reached((double) generation / maxGenerations);
                Optional<Fate> fate = now.isEmpty()
                        ? Optional.of(new Fate.Dies(generation))
                        : cycle(now).or(() -> gun(now)).or(() -> atMilestone(now));
                if (fate.isPresent()) {
                    return fate.get();
                }
            }
        }
        return new Fate.Unknown(generation);
    }

    private Optional<Fate> cycle(Pattern now) {
        // A part that is alone has nothing to keep clear of, so its envelope does not matter.
        return lab.repetition(start, now, generation)
                .<Fate>map(Fate.Repeats::new)
                .or(() -> lab.repetition(milestone, now, generation - milestoneAt)
                        .map(motion ->
                                settled(new Ash(List.of(new Cycle(now, motion, Patterns.box(now)))), generation)));
    }

    private Optional<Fate> gun(Pattern now) {
        int period = generation - milestoneAt;
        if (home.isEmpty() || !Patterns.isPartOf(home, now)) {
            return Optional.empty();
        }
        home = Pattern.EMPTY;
        return populations.grewOver(period) && period >= FIRST_MILESTONE
                ? Emitter.of(now, new Motion(period, 0, 0), lab).map(Fate.Emits::new)
                : Optional.empty();
    }

    private Optional<Fate> atMilestone(Pattern now) {
        if (generation < milestoneAt + FIRST_MILESTONE + milestoneAt / 4 && generation < maxGenerations) {
            return Optional.empty();
        }
        milestone = now;
        milestoneAt = generation;
        milestones.add(generation, now);
        if (lab.topology() instanceof Grid || now.count() > Islands.MAX_CELLS / 2) {
            return Optional.empty();
        }
        home = now.cropped(Patterns.box(start));
        OptionalInt period = populations.period();
        if (period.isEmpty()) {
            return generation < SCOUT_FROM || scouted ? Optional.empty() : scout(now);
        }
        if (populations.grewOver(period.getAsInt())) {
            return EmitterSearch.find(now, period.getAsInt(), lab).map(Fate.Emits::new);
        }
        return Ash.of(now, Math.max(MIN_ASH_PERIOD, 4 * period.getAsInt()), Node.MAX_LEVEL, lab)
                .map(ash -> settled(ash, generation));
    }

    private Optional<Fate> scout(Pattern now) {
        scouted = true;
        try {
            return AshFinder.findAsh(now, maxGenerations - generation, scouting)
                    .map(sighting -> settled(sighting.ash(), generation + sighting.after()));
        } catch (Effort.Spent e) {
            return Optional.empty();
        }
    }

    /** Ash may be recognised before the whole of it has come round once, and then it was a cycle from the start. */
    private Fate settled(Ash ash, int seenAt) {
        int since = milestones.firstAs(ash, seenAt, unlimited);
        if (ash.parts().isEmpty()) {
            return new Fate.Dies(since);
        }
        Optional<Motion> whole = since == 0 ? ash.motion(maxGenerations) : Optional.empty();
        return whole.<Fate>map(Fate.Repeats::new).orElse(new Fate.Settles(since, seenAt, ash));
    }
}
