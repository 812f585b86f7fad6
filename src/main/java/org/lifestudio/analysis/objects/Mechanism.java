package org.lifestudio.analysis.objects;

import java.util.Optional;
import org.lifestudio.core.Topology;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;

/**
 * The cells that work together with an island, however seldom they touch it: a corner block of a period 144 oscillator
 * is met once in a period.
 *
 * <p>The surroundings are run, and every cell that is ever alive is noted. The cells that start in the island's own
 * patch of that trace are the candidate, which is accepted if it repeats when alone. Otherwise a longer run is tried.
 *
 * @param motion how the cells repeat; a gun's repeat with ships added
 */
record Mechanism(Pattern cells, Motion motion, boolean isGun) {
    private static final int SURROUNDINGS = 256;
    private static final int SHORTEST_RUN = 256;
    private static final int LONGEST_RUN = 4_096;
    private static final long MAX_WORK = 400_000;

    /** Telling objects apart goes cell by cell, so it has a limit in cells times generations. */
    private static final long MAX_SEPARATION = 2_000_000;

    /** On the plane. Empty if a short search finds nothing that repeats. */
    static Optional<Mechanism> around(Pattern island, Pattern board, Rule rule, Progress progress) {
        PatternRunner runner = new PatternRunner(rule, Topology.PLANE, new Effort(MAX_WORK, progress));
        Pattern nearby = board.cropped(Patterns.box(island).grown(SURROUNDINGS)).union(island);
        Pattern trace = nearby;
        try (Run run = runner.start(nearby)) {
            for (int generation = 1; generation <= LONGEST_RUN; generation++) {
                trace = trace.union(run.step());
                if (generation >= SHORTEST_RUN && Integer.bitCount(generation) == 1) {
                    Pattern cells = nearby.intersection(patchOf(island, trace, runner));
                    if (cells.count() * generation > MAX_SEPARATION) {
                        break;
                    }
                    Optional<Mechanism> found = repeating(cells, generation, runner);
                    if (found.isPresent()) {
                        return found;
                    }
                }
            }
        } catch (Effort.Spent spent) {
            return Optional.empty();
        }
        return Optional.empty();
    }

    /** All the trace if the patch is vast. */
    private static Pattern patchOf(Pattern island, Pattern trace, PatternRunner runner) {
        return ConnectedCells.from(island.cells().get(0), Islands.REACH, trace, runner)
                .map(ConnectedCells::cells)
                .orElse(trace);
    }

    private static Optional<Mechanism> repeating(Pattern cells, int maxPeriod, PatternRunner runner) {
        return runner.cycle(cells, maxPeriod)
                .map(cycle -> new Mechanism(cells, cycle.motion(), false))
                .or(() -> gun(cells, maxPeriod, runner));
    }

    /** Cells that are all back in their places, among more than before. */
    private static Optional<Mechanism> gun(Pattern cells, int maxPeriod, PatternRunner runner) {
        try (Run run = runner.start(cells)) {
            for (int period = 1; period <= maxPeriod; period++) {
                Pattern later = run.step();
                if (Patterns.isPartOf(cells, later) && Patterns.isPartOf(cells, runner.after(period, later))) {
                    return Optional.of(new Mechanism(cells, new Motion(period, 0, 0), true));
                }
            }
        }
        return Optional.empty();
    }
}
