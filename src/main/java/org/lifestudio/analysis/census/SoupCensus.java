package org.lifestudio.analysis.census;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicLong;
import org.lifestudio.analysis.fate.Ash;
import org.lifestudio.analysis.fate.AshFinder;
import org.lifestudio.analysis.objects.Effort;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.core.Soup;
import org.lifestudio.core.Topology;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;

/**
 * The objects that random 16 by 16 soups settle into, the commonest first. A soup depends only on the seed and its
 * number, so the result does not depend on which thread runs it.
 *
 * @param unsettled soups that were still growing at the effort limit, and added no objects
 */
public record SoupCensus(long unsettled, List<Tally> rows) {
    /** {@code firstSoup} is the number of the first soup that made this species. */
    public record Tally(Species species, long count, long firstSoup) {
        private Tally plus(Tally other) {
            Tally first = firstSoup <= other.firstSoup ? this : other;
            return new Tally(first.species, count + other.count, first.firstSoup);
        }
    }

    /** A series of soups, numbered from 0. */
    public record Series(Rule rule, long seed, long size) {
        private static final Box BOX = new Box(0, 0, 16, 16);

        public Pattern soup(long number) {
            long base = new SplittableRandom(seed).nextLong();
            return new Soup(BOX, 0.5, new SplittableRandom(base + number).nextLong()).cells();
        }
    }

    private static final int MAX_GENERATIONS = 48_000;

    public static SoupCensus of(Series series, int threads, Names names, Progress progress) {
        AtomicLong next = new AtomicLong();
        Progress overall = ignored -> progress.at(Math.min(1, (double) next.get() / series.size));
        List<CompletableFuture<SoupCensus>> parts = new ArrayList<>();
        for (int i = 0; i < Math.min(threads, series.size); i++) {
            parts.add(CompletableFuture.supplyAsync(
                    () -> searchSoups(series, next, names, overall), task -> new Thread(task, "soups").start()));
        }
        Map<String, Tally> rows = new HashMap<>();
        long unsettled = 0;
        try {
            for (CompletableFuture<SoupCensus> part : parts) {
                unsettled += part.join().unsettled;
                part.join().rows.forEach(row -> rows.merge(row.species.apgcode(), row, Tally::plus));
            }
        } catch (CompletionException e) {
            next.set(series.size);
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
        Comparator<Tally> order = Comparator.comparingLong(Tally::count).reversed();
        return new SoupCensus(
                unsettled,
                rows.values().stream()
                        .sorted(order.thenComparing(row -> row.species.apgcode()))
                        .toList());
    }

    /** Takes soups until there are none left. */
    private static SoupCensus searchSoups(Series series, AtomicLong next, Names names, Progress progress) {
        PatternRunner runner = new PatternRunner(series.rule, Topology.PLANE, Effort.unlimited(progress));
        ObjectFinder finder = new ObjectFinder(names, runner);
        Map<String, Tally> rows = new HashMap<>();
        long unsettled = 0;
        for (long number = next.getAndIncrement(); number < series.size; number = next.getAndIncrement()) {
            Optional<Ash> ash = AshFinder.findAsh(series.soup(number), MAX_GENERATIONS, runner)
                    .map(AshFinder.FoundAsh::ash);
            if (ash.isEmpty()) {
                unsettled++;
                continue;
            }
            for (ObjectFinder.FoundObject found : finder.objects(ash.get(), 0)) {
                rows.merge(found.species().apgcode(), new Tally(found.species(), 1, number), Tally::plus);
            }
        }
        return new SoupCensus(unsettled, List.copyOf(rows.values()));
    }
}
