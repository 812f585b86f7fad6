package org.lifestudio.analysis.census;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lifestudio.analysis.fate.Ash;
import org.lifestudio.analysis.fate.Fate;
import org.lifestudio.analysis.objects.Cycle;
import org.lifestudio.analysis.objects.Islands;
import org.lifestudio.analysis.objects.Motion;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.analysis.objects.Separation;
import org.lifestudio.analysis.objects.Shape;
import org.lifestudio.core.Grid;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;

/** Turns repeating patterns into lists of objects, and caches the result for each shape. Not thread-safe. */
public final class ObjectFinder {
    public record FoundObject(Species species, Pattern cells) {}

    private static final int CACHE_SIZE = 10_000;

    private final Names names;
    private final PatternRunner runner;
    private final PatternRunner plane;
    private final Map<Shape, List<FoundObject>> known = new HashMap<>();
    private final Map<Shape, Species> species = new HashMap<>();

    public ObjectFinder(Names names, PatternRunner runner) {
        this.names = names;
        this.runner = runner;
        plane = runner.onPlane();
    }

    /** Returns the objects in the ash, placed where they are that many generations later or earlier. */
    public List<FoundObject> objects(Ash ash, long generations) {
        List<FoundObject> found = new ArrayList<>();
        for (Cycle part : ash.parts()) {
            found.addAll(objects(runner.at(generations, part), part.motion()));
        }
        return found;
    }

    /** Returns the objects of a pattern that settles, placed where they are at the generation at which it does. */
    public List<FoundObject> objects(Fate.BecomesAsh settles) {
        return objects(settles.ash(), (long) settles.since() - settles.seenAt());
    }

    /** Returns the objects in a pattern that repeats with that motion. */
    public List<FoundObject> objects(Pattern pattern, Motion motion) {
        return runner.topology() instanceof Grid grid ? onGrid(pattern, motion, grid) : onPlane(pattern, motion);
    }

    /** Finds the objects on a grid. A piece that stays away from the edges behaves as on the plane, so it is cached. */
    private List<FoundObject> onGrid(Pattern pattern, Motion motion, Grid grid) {
        Pattern[] visited = {Pattern.EMPTY};
        runner.forEachPhase(pattern, motion.period() + 1, phase -> visited[0] = phase.union(visited[0]));
        List<FoundObject> found = new ArrayList<>();
        List<Pattern> atEdges = new ArrayList<>();
        for (Pattern area : Islands.of(visited[0], 0, runner.effort())) {
            Pattern piece = area.intersection(pattern);
            if (!motion.moves() && grid.box().contains(Patterns.box(area).grown(Islands.REACH))) {
                found.addAll(onPlane(piece, motion));
            } else {
                atEdges.add(piece);
            }
        }
        for (Pattern object : Separation.objects(Patterns.union(atEdges), motion, runner)) {
            found.add(new FoundObject(Species.of(object, motion, names, runner), object));
        }
        return found;
    }

    private List<FoundObject> onPlane(Pattern pattern, Motion motion) {
        plane.effort().tick();
        if (known.size() == CACHE_SIZE) {
            known.clear();
            species.clear();
        }
        Box box = Patterns.box(pattern);
        return known.computeIfAbsent(Shape.of(pattern), shape -> atOrigin(pattern.normalised(), motion)).stream()
                .map(found -> new FoundObject(found.species, found.cells.moved(box.x(), box.y())))
                .toList();
    }

    private List<FoundObject> atOrigin(Pattern pattern, Motion motion) {
        Motion own = plane.cycle(pattern, motion.period()).orElseThrow().motion();
        return Separation.objects(pattern, own, plane).stream()
                .map(object -> new FoundObject(
                        species.computeIfAbsent(Shape.of(object), shape -> Species.of(object, own, names, plane)),
                        object))
                .toList();
    }
}
