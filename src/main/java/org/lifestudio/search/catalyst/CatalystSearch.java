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
 * taken as a new reaction, and a still life is added that is touched no sooner than the last. A catalyst
 * that comes back but is hit again too soon is kept for one more round, since the next may shield it.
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

    /** A catalyst is tried as a help to the one before it if it is touched at most this many generations later. */
    private static final int HELPS_WITHIN = 8;

    /**
     * The reaction with some catalysts.
     *
     * @param recoveredAt the generation at which each has recovered, or empty if the last needs the help of another still life
     */
    record Arrangement(BitPattern cells, List<Recovery> catalysts, List<Integer> recoveredAt) {
        Arrangement with(Recovery added) {
            return new Arrangement(
                    cells.union(added.cells()),
                    Stream.concat(catalysts.stream(), Stream.of(added)).toList(),
                    List.of());
        }

        boolean needsHelp() {
            return recoveredAt.size() < catalysts.size();
        }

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
            boolean isLast = placed + 1 == question.most();
            latest = FanOut.flatMap(
                            tasks,
                            threads,
                            FanOut.stage(progress, 0, isLast ? 1 : 0),
                            (task, own) -> counted(withOneMore(task, question.until(), isLast, own), count))
                    .stream()
                    .filter(each -> seen.add(catalystCells(each)))
                    .toList();
            latest.stream().filter(each -> !each.needsHelp()).forEach(all::add);
        }
        return all;
    }

    /** Returns each way to add the still life. Unless it is the last to be added, it may need the help of the next. */
    private static List<Arrangement> withOneMore(Task task, int until, boolean isLast, Progress progress) {
        Arrangement before = task.before;
        List<BitPattern> run =
                before.cells.run(before.needsHelp() ? Math.min(until, before.lastTouch() + HELPS_WITHIN) : until);
        List<Arrangement> found = new ArrayList<>();
        for (Probe.Touch touch : task.stillLife.touches(run, before.lastTouch(), progress)) {
            progress.at(Progress.UNKNOWN);
            Recovery added = new Recovery(task.stillLife.stencil(), touch);

            BitPattern touching = run.get(touch.generation()).union(added.cells());
            if (added.recoveredAt(touching).isPresent()) {
                ifAllRecover(before.with(added)).ifPresent(found::add);
            } else if (!isLast && !before.needsHelp() && added.comesBack(touching)) {
                found.add(before.with(added));
            }
        }
        return found;
    }

    /** Returns the arrangement with the time of each recovery, or empty if one of its catalysts does not recover. */
    private static Optional<Arrangement> ifAllRecover(Arrangement untried) {
        List<BitPattern> run = untried.cells.run(untried.lastTouch());
        List<Integer> times = untried.catalysts.stream()
                .flatMapToInt(each -> each.recoveredAt(run.get(each.touch().generation())).stream())
                .boxed()
                .toList();
        return Optional.of(new Arrangement(untried.cells, untried.catalysts, times))
                .filter(tried -> !tried.needsHelp());
    }

    private static Set<Cell> catalystCells(Arrangement arrangement) {
        return Set.copyOf(arrangement.catalysts.stream()
                .flatMap(each -> each.cells().cells().stream())
                .toList());
    }

    private static List<Arrangement> counted(List<Arrangement> found, AtomicInteger count) {
        if (count.addAndGet(
                        (int) found.stream().filter(each -> !each.needsHelp()).count())
                > MOST_RESULTS) {
            throw new LifeException("The catalysts fit in more than " + Counts.exact(MOST_RESULTS)
                    + " ways. Ask for fewer catalysts or fewer generations.");
        }
        return found;
    }
}
