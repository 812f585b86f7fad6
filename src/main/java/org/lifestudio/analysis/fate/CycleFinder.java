package org.lifestudio.analysis.fate;

import java.util.Optional;
import org.lifestudio.analysis.objects.Effort;
import org.lifestudio.analysis.objects.Motion;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.analysis.objects.Run;
import org.lifestudio.core.Edges;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Strip;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.rule.States;

/**
 * Finds the cycle of a whole board under any rule, by comparing each generation with the first and with a checkpoint. It
 * knows nothing of objects, so it cannot tell a gun, or ash that flies apart.
 */
public final class CycleFinder {
    /** The board is in a cycle, or with no motion empty, from that many generations on. */
    public record Found(int since, Optional<Motion> motion) {}

    private final World start;
    private final Effort effort;
    private int generation;

    /** A tile with states costs some tens of times as much as one of Life, so the effort must be that much smaller. */
    public CycleFinder(World start, Effort effort) {
        this.start = start;
        this.effort = effort;
    }

    public int generationsTried() {
        return generation;
    }

    public Optional<Found> find(int maxGenerations) {
        Cells first = unmarked(start.cells());
        Cells checkpoint = first;
        int checkpointAt = 0;
        try (Run run = new Run(start, effort)) {
            for (Cells now = first; !States.alive(start.rule(), now).isEmpty(); now = step(run), generation++) {
                Optional<Motion> fromStart = repetition(first, now, generation);
                if (fromStart.isPresent()) {
                    return Optional.of(new Found(0, fromStart));
                }
                Optional<Motion> later = repetition(checkpoint, now, generation - checkpointAt);
                if (later.isPresent()) {
                    return Optional.of(new Found(firstOfCycle(later.get().period()), later));
                }
                if (generation == maxGenerations) {
                    return Optional.empty();
                }
                if (generation > checkpointAt + checkpointAt / 2) {
                    checkpoint = now;
                    checkpointAt = generation;
                }
            }
            return Optional.of(new Found(generation, Optional.empty()));
        } catch (Effort.Spent spent) {
            return Optional.empty();
        }
    }

    /** Two runs a period apart first agree where the cycle begins. */
    private int firstOfCycle(int period) {
        Effort known = Effort.unlimited(ignored -> effort.tick());
        try (Run behind = new Run(start, known);
                Run ahead = new Run(start, known)) {
            ahead.advance(period);
            int since = 1;
            while (repetition(step(behind), step(ahead), period).isEmpty()) {
                since++;
            }
            return since;
        }
    }

    private Optional<Motion> repetition(Cells earlier, Cells later, int period) {
        if (period == 0
                || (start.rule().alternates() && period % 2 == 1)
                || earlier.occupied().count() != later.occupied().count()) {
            return Optional.empty();
        }
        Box from = Patterns.box(earlier.occupied());
        Box to = Patterns.box(later.occupied());
        Motion motion = new Motion(period, to.x() - from.x(), to.y() - from.y());
        return Optional.of(motion)
                .filter(it -> canGoOn(it)
                        && from.moved(it.dx(), it.dy()).equals(to)
                        && earlier.moved(it.dx(), it.dy()).equals(later));
    }

    /** Whether no edge will ever stop it. */
    private boolean canGoOn(Motion motion) {
        if (start.topology() instanceof Strip strip) {
            return strip.wraps() || (strip.width() == 0 ? motion.dy() : motion.dx()) == 0;
        }
        return !motion.moves()
                || !(start.topology() instanceof Grid grid)
                || grid.edges().equals(Edges.WRAPPED);
    }

    private Cells step(Run run) {
        run.step();
        return unmarked(run.cells());
    }

    private Cells unmarked(Cells cells) {
        return States.withoutMarks(start.rule(), cells);
    }
}
