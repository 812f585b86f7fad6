package org.lifestudio.analysis.rewind;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lifestudio.analysis.fate.Repeats;
import org.lifestudio.analysis.objects.Effort;
import org.lifestudio.analysis.objects.Islands;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.core.Edges;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.core.rule.States;
import org.lifestudio.engine.auto.Evolution;

/**
 * Advances or rewinds cells as if they were alone. Any cells can be advanced, and objects that repeat can be rewound.
 * Every rewind is proved by running it forwards again.
 */
public final class PhaseShift {
    private static final int MOST_CELLS_TO_SPLIT = 100_000;

    private PhaseShift() {}

    /** Returns the board's cells that many generations later, or earlier if the number is negative. */
    public static Cells by(long generations, World world, Progress progress) {
        if (world.rule().alternates() && generations % 2 != 0) {
            throw new LifeException("Under this rule odd and even generations differ, "
                    + "so a part can be advanced or rewound only by an even number.");
        }
        if (generations >= 0) {
            return advanced(generations, world, progress);
        }
        return keepingMarks(world, rewound(-generations, world.unmarkedUnlessWalled(), progress));
    }

    /**
     * Returns another phase of a board's cells, with the board's marks where they were. A cell that is alive in both phases
     * keeps its state.
     */
    public static Cells keepingMarks(World world, Cells phase) {
        if (!(world.rule() instanceof MarkedRule)) {
            return phase;
        }
        Pattern alive = world.alive();
        return world.cells()
                .minus(alive)
                .overlaid(phase)
                .overlaid(world.cells().within(alive.intersection(States.alive(world.rule(), phase))));
    }

    private static Cells advanced(long generations, World world, Progress progress) {
        if (generations == 0 || world.cells().isEmpty()) {
            return world.cells();
        }
        return Evolution.after(world, generations, progress.unmeasured()).cells();
    }

    /** Rewinds the cells as one object if they repeat as a whole, on the plane or on their grid, and else one by one. */
    private static Cells rewound(long generations, World world, Progress progress) {
        return Stream.of(world.with(Topology.PLANE), world)
                .distinct()
                .flatMap(whole -> Repeats.probe(whole, progress).map(motion -> new Repeater(whole, motion)).stream())
                .flatMap(whole -> proved(List.of(whole), generations, world, progress).stream())
                .findFirst()
                .orElseGet(() -> {
                    List<Repeater> objects = objectsOf(world, progress);
                    return proved(objects, generations, world, progress)
                            .orElseThrow(() -> tooFar(objects, generations, world, progress));
                });
    }

    private static List<Repeater> objectsOf(World world, Progress progress) {
        if (world.pattern().count() > MOST_CELLS_TO_SPLIT) {
            throw new LifeException("More than " + Counts.of(MOST_CELLS_TO_SPLIT, "cell")
                    + " can be rewound only if they repeat as a whole.");
        }
        Untangler.Split split = new Untangler(world, progress).all();
        if (!split.loose().isEmpty()) {
            throw new LifeException("Only spaceships, oscillators and still lifes can be rewound. The cells around "
                    + middleOf(split.loose()) + " are still changing.");
        }
        return split.objects();
    }

    /** Returns the objects as they were, if running that forwards gives the board. */
    private static Optional<Cells> proved(List<Repeater> objects, long generations, World world, Progress progress) {
        return Optional.of(onto(world.topology(), Repeater.allRewound(objects, generations, progress)))
                .filter(earlier ->
                        advanced(generations, world.with(earlier), progress).equals(world.cells()));
    }

    /** Finds by bisection how far back the objects can go, and says what stops them there. */
    private static LifeException tooFar(List<Repeater> objects, long generations, World world, Progress progress) {
        long step = world.rule().alternates() ? 2 : 1;
        long works = 0;
        long fails = generations;
        while (fails - works > step) {
            // Short rewinds are tried first, because a long one that fails may take long to run.
            long middle = works + Math.min(works + step, (fails - works) / step / 2 * step);
            if (proved(objects, middle, world, progress).isPresent()) {
                works = middle;
            } else {
                fails = middle;
            }
        }
        World before = world.with(Topology.PLANE).with(Repeater.allRewound(objects, fails, progress));
        Pattern clash = advanced(step, before, progress).difference(Repeater.allRewound(objects, works, progress));
        String cause = clash.isEmpty()
                ? "it would have met an edge, or another object across one."
                : "two of its objects would have met at "
                        + middleOf(
                                Islands.of(clash, 0, Effort.unlimited(progress)).get(0)) + ".";
        return new LifeException(
                works == 0
                        ? "It cannot be rewound: " + cause
                        : "It can be rewound by only " + Counts.of(works, "generation") + ". Before that, " + cause);
    }

    private static String middleOf(Pattern cells) {
        return Patterns.box(cells).centre().text();
    }

    /** Wraps cells that have left a torus back onto it. On any other topology they stay as they are. */
    private static Cells onto(Topology topology, Cells cells) {
        if (!(topology instanceof Grid grid) || !grid.edges().equals(Edges.WRAPPED) || cells.isEmpty()) {
            return cells;
        }
        Box box = Patterns.box(cells.occupied());
        Cells near = cells.moved(
                -Math.floorDiv(box.x() - grid.box().x(), grid.width()) * grid.width(),
                -Math.floorDiv(box.y() - grid.box().y(), grid.height()) * grid.height());
        Cells across = near.overlaid(near.moved(-grid.width(), 0));
        return across.overlaid(across.moved(0, -grid.height())).cropped(grid.box());
    }
}
