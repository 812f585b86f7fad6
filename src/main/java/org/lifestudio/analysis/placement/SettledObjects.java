package org.lifestudio.analysis.placement;

import java.util.List;
import java.util.Optional;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.analysis.census.ObjectFinder;
import org.lifestudio.analysis.fate.Ash;
import org.lifestudio.analysis.fate.Fate;
import org.lifestudio.analysis.fate.FateSearch;
import org.lifestudio.analysis.objects.Cycle;
import org.lifestudio.analysis.objects.Effort;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;

/** Cells that, left alone, are objects which repeat and never meet. Times count from the moment they were seen. */
final class SettledObjects {

    /** The generations to search, which are enough to prove a period of 30 among escaping gliders. */
    private static final int MOST_GENERATIONS = 130;

    private static final long MOST_WORK = 50_000;

    private final Ash ash;
    private final int ashAt;
    private final PatternRunner runner;

    private SettledObjects(Ash ash, int ashAt, PatternRunner runner) {
        this.ash = ash;
        this.ashAt = ashAt;
        this.runner = runner;
    }

    /**
     * Returns the board's objects if it has settled already. A grid is tried first as the plane, where a glider flies
     * for ever, and then with its edges, which a block on a seam needs.
     */
    static Optional<SettledObjects> of(World world, Progress progress) {
        Progress unmeasured = progress.unmeasured();
        PatternRunner runner = new PatternRunner(world, Effort.unlimited(unmeasured));
        Optional<SettledObjects> onPlane = find(world.with(Topology.PLANE), runner, unmeasured);
        return world.topology() instanceof Grid ? onPlane.or(() -> find(world, runner, unmeasured)) : onPlane;
    }

    Pattern at(int time) {
        return ash.at((long) time - ashAt, runner);
    }

    /** Counts the objects, but for those that lie wholly within an area. */
    List<Census.Row> rowsOutside(Pattern area) {
        PatternRunner plane = runner.onPlane();
        boolean freeOfEdges = ash.parts().stream()
                .allMatch(part ->
                        plane.cycle(part.pattern(), part.motion().period()).isPresent());
        return Census.rows(new ObjectFinder(BuiltInNames.NAMES, freeOfEdges ? plane : runner)
                .objects(ash, 0).stream()
                        .filter(object -> !Patterns.isPartOf(object.cells(), area))
                        .toList());
    }

    private static Optional<SettledObjects> find(World world, PatternRunner runner, Progress progress) {
        Pattern cells = world.pattern();
        if (cells.isEmpty()) {
            return Optional.of(new SettledObjects(new Ash(List.of()), 0, runner));
        }
        Fate fate = FateSearch.of(world, MOST_GENERATIONS, MOST_WORK, progress);
        if (fate instanceof Fate.InCycle repeats) {
            Cycle whole = new Cycle(cells, repeats.motion(), Patterns.box(cells));
            return Optional.of(new SettledObjects(new Ash(List.of(whole)), 0, runner));
        }
        return fate instanceof Fate.BecomesAsh settles && settles.since() == 0
                ? Optional.of(new SettledObjects(settles.ash(), settles.seenAt(), runner))
                : Optional.empty();
    }
}
