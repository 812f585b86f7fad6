package org.lifestudio.search.soup;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.lifestudio.analysis.census.Names;
import org.lifestudio.core.Symmetry;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.search.sheet.FanOut;
import org.lifestudio.search.soup.field.KnownClusters;
import org.lifestudio.search.soup.field.SoupSettler;

/**
 * Shares soups among threads in short ranges, and adds their censuses up in order. So the total at any moment covers
 * consecutive soups, and a search that is stopped goes on from that total alone.
 */
public final class SoupSearch {

    private static final double NANOS_PER_RANGE = 1e8;

    private final SoupSeries series;
    private final int threads;
    private final Names names;
    private final KnownClusters known = new KnownClusters();

    /** The censuses that wait for those of earlier soups, by the number of their first soup. */
    private final Map<Long, SoupCensus> waiting = new HashMap<>();

    private volatile SoupCensus total;

    /** The number of the first soup that no thread has taken. */
    private long untaken;

    /** Creates a search that goes on after the last soup of that census. */
    public SoupSearch(SoupCensus start, int threads, Names names) {
        this.threads = threads;
        this.names = names;
        series = start.series();
        total = start;
    }

    /** Adds that many more soups, and returns the total. The search's threads give the watcher each total on the way, in order. */
    public SoupCensus add(long count, Progress progress, Consumer<SoupCensus> watcher) {
        SoupRange all = new SoupRange(total.next(), count);
        untaken = all.from();
        waiting.clear();
        FanOut.onThreads(
                (int) Math.min(threads, count),
                ignored -> progress.at((double) (total.next() - all.from()) / count),
                own -> settle(all.end(), own, watcher));
        return total;
    }

    /** Settles one range after another, until all soups before {@code end} are taken. Each thread runs this. */
    private void settle(long end, Progress progress, Consumer<SoupCensus> watcher) {
        SoupSettler settler = new SoupSettler(series.rule(), names, known, progress);
        long started = System.nanoTime();
        long done = 0;
        for (SoupRange range = take(0, end);
                range.count() > 0;
                range = take(done * NANOS_PER_RANGE / (System.nanoTime() - started + 1), end)) {
            SoupCounter counter = new SoupCounter();
            settler.settle(this::centredSoup, range.from(), range.end(), counter);
            handIn(range, counter.census(series, range), watcher);
            done += range.count();
        }
    }

    /** Takes about that many soups, but fewer near the end, so that the threads finish together. */
    private synchronized SoupRange take(double wanted, long end) {
        long left = end - untaken;
        SoupRange range = new SoupRange(untaken, Math.min(left, 1 + Math.min(left / (2L * threads), (long) wanted)));
        untaken = range.end();
        return range;
    }

    private synchronized void handIn(SoupRange range, SoupCensus census, Consumer<SoupCensus> watcher) {
        waiting.put(range.from(), census);
        for (SoupCensus next = waiting.remove(total.next()); next != null; next = waiting.remove(total.next())) {
            SoupCensus sum = total.plus(next);
            total = sum;
            watcher.accept(sum);
        }
    }

    /** Returns a soup with its random cells centred where a square's are, so that a long row of them fits the field. */
    private Pattern centredSoup(long number) {
        long extraWidth = series.symmetry().box().width() - Symmetry.C1.box().width();
        return series.soup(number).moved(-extraWidth / 2, 0);
    }
}
