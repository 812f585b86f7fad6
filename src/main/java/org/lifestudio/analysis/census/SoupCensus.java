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
public record SoupCensus(long unsettled, List<Row> rows) {
    /** {@code firstSoup} is the number of the first soup that made this species. */
    public record Row(Species species, long count, long firstSoup) {
        private Row plus(Row other) {
            Row first = firstSoup <= other.firstSoup ? this : other;
            return new Row(first.species, count + other.count, first.firstSoup);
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
        List<CompletableFuture<SoupCensus>> shares = new ArrayList<>();
        for (int i = 0; i < Math.min(threads, series.size); i++) {
            shares.add(CompletableFuture.supplyAsync(
                    () -> share(series, next, names, overall), task -> new Thread(task, "soups").start()));
        }
        Map<String, Row> rows = new HashMap<>();
        long unsettled = 0;
        try {
            for (CompletableFuture<SoupCensus> share : shares) {
                unsettled += share.join().unsettled;
                share.join().rows.forEach(row -> rows.merge(row.species.apgcode(), row, Row::plus));
            }
        } catch (CompletionException e) {
            next.set(series.size);
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
        Comparator<Row> order = Comparator.comparingLong(Row::count).reversed();
        return new SoupCensus(
                unsettled,
                rows.values().stream()
                        .sorted(order.thenComparing(row -> row.species.apgcode()))
                        .toList());
    }

    /** Takes soups until there are none left. */
    private static SoupCensus share(Series series, AtomicLong next, Names names, Progress progress) {
        PatternRunner lab = new PatternRunner(series.rule, Topology.PLANE, Effort.unlimited(progress));
        CensusTaker taker = new CensusTaker(names, lab);
        Map<String, Row> rows = new HashMap<>();
        long unsettled = 0;
        for (long number = next.getAndIncrement(); number < series.size; number = next.getAndIncrement()) {
            Optional<Ash> ash =
                    AshFinder.findAsh(series.soup(number), MAX_GENERATIONS, lab).map(AshFinder.Sighting::ash);
            if (ash.isEmpty()) {
                unsettled++;
                continue;
            }
            for (CensusTaker.Found found : taker.objects(ash.get(), 0)) {
                rows.merge(found.species().apgcode(), new Row(found.species(), 1, number), Row::plus);
            }
        }
        return new SoupCensus(unsettled, List.copyOf(rows.values()));
    }
}
