package org.lifestudio.analysis.census;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lifestudio.analysis.fate.Ash;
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

/** Turns repeating patterns into lists of objects, and does the work once for each shape. For one thread. */
public final class CensusTaker {
    record Found(Species species, Pattern cells) {}

    private static final int MEMORY = 10_000;

    private final Names names;
    private final PatternRunner lab;
    private final PatternRunner plane;
    private final Map<Shape, List<Found>> known = new HashMap<>();
    private final Map<Shape, Species> species = new HashMap<>();

    public CensusTaker(Names names, PatternRunner lab) {
        this.names = names;
        this.lab = lab;
        plane = lab.onPlane();
    }

    /** The objects in the ash, where they are that many generations later or earlier. */
    public List<Found> objects(Ash ash, long generations) {
        List<Found> found = new ArrayList<>();
        for (Cycle part : ash.parts()) {
            found.addAll(objects(lab.at(generations, part), part.motion()));
        }
        return found;
    }

    /** The objects in a pattern that repeats with that motion. */
    public List<Found> objects(Pattern pattern, Motion motion) {
        return lab.topology() instanceof Grid grid ? onGrid(pattern, motion, grid) : onPlane(pattern, motion);
    }

    /** What keeps clear of the edges behaves as on the plane, and can be taken piece by piece. */
    private List<Found> onGrid(Pattern pattern, Motion motion, Grid grid) {
        Pattern[] visited = {Pattern.EMPTY};
        lab.forEachPhase(pattern, motion.period() + 1, phase -> visited[0] = phase.union(visited[0]));
        List<Found> found = new ArrayList<>();
        List<Pattern> atEdges = new ArrayList<>();
        for (Pattern area : Islands.of(visited[0], 0, lab.effort())) {
            Pattern piece = area.intersection(pattern);
            if (!motion.moves() && grid.box().contains(Patterns.box(area).grown(Islands.REACH))) {
                found.addAll(onPlane(piece, motion));
            } else {
                atEdges.add(piece);
            }
        }
        for (Pattern object : Separation.objects(Patterns.union(atEdges), motion, lab)) {
            found.add(new Found(Species.of(object, motion, names, lab), object));
        }
        return found;
    }

    private List<Found> onPlane(Pattern pattern, Motion motion) {
        plane.effort().tick();
        if (known.size() == MEMORY) {
            known.clear();
            species.clear();
        }
        Box box = Patterns.box(pattern);
        return known.computeIfAbsent(Shape.of(pattern), shape -> atOrigin(pattern.normalised(), motion)).stream()
                .map(found -> new Found(found.species, found.cells.moved(box.x(), box.y())))
                .toList();
    }

    private List<Found> atOrigin(Pattern pattern, Motion motion) {
        Motion own = plane.cycle(pattern, motion.period()).orElseThrow().motion();
        return Separation.objects(pattern, own, plane).stream()
                .map(object -> new Found(
                        species.computeIfAbsent(Shape.of(object), shape -> Species.of(object, own, names, plane)),
                        object))
                .toList();
    }
}
