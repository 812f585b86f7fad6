package org.lifestudio.analysis.placement;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.lifestudio.analysis.objects.Effort;
import org.lifestudio.analysis.objects.Run;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.States;

/**
 * The future of some cells, computed when it is asked for. Every early generation is kept, and later ones ever more
 * sparsely. The uneven gaps also keep the samples from always catching an oscillator in the same phase.
 */
final class SampledRun {

    private static final int GAP_GROWS_EVERY = 64;

    /** The most tiles that a generation may cover on average. With some 300 samples, this bounds the memory. */
    private static final int MOST_TILES = 500;

    /** The fewest generations by which the samples are extended, since opening an engine costs as much as several. */
    private static final int LEAST_RUN = 32;

    /** The most generations in a closing span. It shows every phase of the common oscillators. */
    private static final int LONGEST_CLOSING = 120;

    private static final int MOST_CLOSINGS = 4;

    /** How far apart the paths of two things that meet can be, since paths are made of samples only. */
    private static final int PATH_MARGIN = 3;

    private final World start;
    private final int first;
    private final NavigableMap<Integer, Cells> samples = new TreeMap<>();
    private final NavigableMap<Integer, Pattern> paths = new TreeMap<>();
    private final Map<Integer, Pattern> reaches = new HashMap<>();
    private final Map<Integer, Pattern> fixed = new HashMap<>();
    private final NavigableMap<Integer, List<Pattern>> closings = new TreeMap<>();

    /** Times count from the board's generation, but its cells are those at the time {@code first}. */
    SampledRun(World start, int first) {
        this.start = start;
        this.first = first;
        samples.put(first, States.withoutMarks(start.rule(), start.cells()));
        paths.put(first, start.alive());
    }

    static int nextSample(int time) {
        return time + 1 + time / GAP_GROWS_EVERY;
    }

    /** Returns the times of the samples in a span, both ends included. */
    static IntStream times(int from, int to) {
        return IntStream.iterate(0, time -> time <= to, SampledRun::nextSample).filter(time -> time >= from);
    }

    Cells at(int time, Progress progress) {
        if (time > samples.lastKey()) {
            extendTo(time + LEAST_RUN + time / 4, progress);
        }
        Map.Entry<Integer, Cells> sample = requireNonNull(samples.floorEntry(time));
        if (sample.getKey() == time) {
            return sample.getValue();
        }
        try (Run run = open(sample, time, progress)) {
            return advance(run, time - sample.getKey());
        }
    }

    /** Returns every cell that is occupied in some sample up to that time. */
    Pattern pathUntil(int time, Progress progress) {
        for (int next = nextSample(paths.lastKey()); next <= time; next = nextSample(next)) {
            paths.put(
                    next, paths.lastEntry().getValue().union(at(next, progress).occupied()));
        }
        return requireNonNull(paths.floorEntry(time)).getValue();
    }

    /** Returns the cells at which something else could meet this run by that time. */
    Pattern reachUntil(int time, Progress progress) {
        return reaches.computeIfAbsent(time, end -> Difference.grown(pathUntil(end, progress), PATH_MARGIN));
    }

    /** Returns the cells that are occupied in every sample up to that time. */
    Pattern fixedUntil(int time, Progress progress) {
        return fixed.computeIfAbsent(
                time,
                end -> times(first, end)
                        .mapToObj(sample -> at(sample, progress).occupied())
                        .reduce(Pattern::intersection)
                        .orElseThrow());
    }

    /** Returns every generation of a short span that starts at that time. The span is longer for a later time. */
    List<Pattern> closing(int time, Progress progress) {
        if (!closings.containsKey(time)) {
            int length = Math.min(LONGEST_CLOSING, time / 8);
            Cells cells = at(time, progress);
            List<Pattern> generations = new ArrayList<>(List.of(cells.occupied()));
            try (Run run = open(Map.entry(time, cells), time + length, progress)) {
                while (generations.size() <= length) {
                    generations.add(advance(run, 1).occupied());
                }
            }
            if (closings.size() == MOST_CLOSINGS) {
                closings.pollFirstEntry();
            }
            closings.put(time, generations);
        }
        return requireNonNull(closings.get(time));
    }

    private void extendTo(int end, Progress progress) {
        try (Run run = open(samples.lastEntry(), nextSample(end), progress)) {
            for (int time = samples.lastKey(); time < end; time = nextSample(time)) {
                samples.put(nextSample(time), advance(run, nextSample(time) - time));
            }
        }
    }

    private Run open(Map.Entry<Integer, Cells> from, int end, Progress progress) {
        World world = start.with(from.getValue()).at(start.generation().add(BigInteger.valueOf(from.getKey())));
        long allowance = (long) MOST_TILES * (end - from.getKey() + LEAST_RUN);
        return new Run(world, new Effort(allowance, progress.unmeasured()));
    }

    private Cells advance(Run run, int generations) {
        Pattern occupied = run.advance(generations);
        return start.rule().states() == 2 ? Cells.of(occupied) : States.withoutMarks(start.rule(), run.cells());
    }
}
