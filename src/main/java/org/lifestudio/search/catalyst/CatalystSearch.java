package org.lifestudio.search.catalyst;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.lifestudio.analysis.census.Names;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.search.bits.BitPattern;
import org.lifestudio.search.bits.Probe;
import org.lifestudio.search.sheet.FanOut;

/**
 * Finds every place where a still life reacts with a pattern and recovers. For more catalysts than one, each result is
 * taken as a new reaction, and a still life is added that is touched no sooner than the last.
 */
public final class CatalystSearch {
    static final int MOST_RESULTS = 100_000;

    /** The share of the progress that goes to placing the catalysts. The rest goes to running the results to their end. */
    private static final double PLACING = 0.4;

    private static final Comparator<Catalysis> BEST_FIRST = Comparator.comparing(
                    (Catalysis each) -> !each.catalystsSurvive())
            .thenComparingInt(each -> each.catalysts().size())
            .thenComparing(each -> each.remains().isEmpty())
            .thenComparingLong(Catalysis::mess)
            .thenComparing(each -> each.herschelAt().isEmpty())
            .thenComparingLong(Catalysis::objectCount)
            .thenComparingInt(Catalysis::recoveredAt);

    /** The reaction with some catalysts, and the generation at which each has recovered. */
    record Arrangement(BitPattern cells, List<Recovery> catalysts, List<Integer> recoveredAt) {
        int lastTouch() {
            return catalysts.isEmpty()
                    ? 1
                    : catalysts.get(catalysts.size() - 1).touch().generation();
        }
    }

    private record Task(Arrangement before, Probe stillLife) {}

    private CatalystSearch() {}

    /**
     * Returns every result: first those whose catalysts survive to the end, of those the ones with the fewest catalysts, and
     * of those the cleanest. The number of threads does not change the list.
     */
    public static List<Catalysis> all(CatalystQuestion question, Names names, int threads, Progress progress) {
        List<Arrangement> found = arrangements(question, threads, FanOut.stage(progress, 0, PLACING));
        return FanOut.<Arrangement, Catalysis>map(
                        found,
                        threads,
                        FanOut.stage(progress, PLACING, 1),
                        own -> new CatalysisRunner(question.reaction(), names, own)::run)
                .stream()
                .sorted(BEST_FIRST)
                .toList();
    }

    private static List<Arrangement> arrangements(CatalystQuestion question, int threads, Progress progress) {
        List<Probe> probes = Probe.orientations(
                        question.stillLifes().stream().map(BitPattern::of).toList())
                .stream()
                .map(cells -> new Probe(cells, 1))
                .toList();
        List<Arrangement> all = new ArrayList<>();
        List<Arrangement> latest = List.of(
                new Arrangement(BitPattern.of(question.reaction().pattern().normalised()), List.of(), List.of()));
        Set<Set<Cell>> seen = new HashSet<>();
        AtomicInteger count = new AtomicInteger();
        for (int placed = 0; placed < question.most(); placed++) {
            List<Task> tasks = latest.stream()
                    .flatMap(before -> probes.stream().map(probe -> new Task(before, probe)))
                    .toList();
            // Each further catalyst takes many times as long as all those before it.
            Progress stage = FanOut.stage(progress, 0, placed + 1 == question.most() ? 1 : 0);
            latest = FanOut.flatMap(
                            tasks,
                            threads,
                            stage,
                            (task, own) -> counted(withOneMore(task, question.until(), own), count))
                    .stream()
                    .filter(each -> seen.add(catalystCells(each)))
                    .toList();
            all.addAll(latest);
        }
        return all;
    }

    private static List<Arrangement> withOneMore(Task task, int until, Progress progress) {
        List<BitPattern> run = task.before.cells.run(until);
        List<Arrangement> found = new ArrayList<>();
        for (Probe.Touch touch : task.stillLife.touches(run, task.before.lastTouch(), progress)) {
            progress.at(Progress.UNKNOWN);
            Recovery added = new Recovery(task.stillLife.stencil(), touch);
            if (added.from(run.get(touch.generation()).union(added.cells())).isPresent()) {
                ifAllRecover(task.before, added).ifPresent(found::add);
            }
        }
        return found;
    }

    /** Adds a catalyst, unless that keeps an earlier one from recovering. */
    private static Optional<Arrangement> ifAllRecover(Arrangement before, Recovery added) {
        BitPattern cells = before.cells.union(added.cells());
        List<BitPattern> run = cells.run(added.touch().generation());
        List<Recovery> catalysts =
                Stream.concat(before.catalysts.stream(), Stream.of(added)).toList();
        List<Integer> times = catalysts.stream()
                .flatMapToInt(each -> each.from(run.get(each.touch().generation())).stream())
                .boxed()
                .toList();
        return times.size() == catalysts.size()
                ? Optional.of(new Arrangement(cells, catalysts, times))
                : Optional.empty();
    }

    private static Set<Cell> catalystCells(Arrangement arrangement) {
        return Set.copyOf(arrangement.catalysts.stream()
                .flatMap(each -> each.cells().cells().stream())
                .toList());
    }

    private static List<Arrangement> counted(List<Arrangement> found, AtomicInteger count) {
        if (count.addAndGet(found.size()) > MOST_RESULTS) {
            throw new LifeException("The catalysts fit in more than " + Counts.exact(MOST_RESULTS)
                    + " ways. Ask for fewer catalysts or fewer generations.");
        }
        return found;
    }
}
