package org.lifestudio.search.synthesis;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.analysis.objects.Motion;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.search.sheet.ResultFilter;
import org.lifestudio.search.sheet.SearchResult;

/**
 * Gliders that collide into an object, and leave nothing else.
 *
 * @param finishedAt the first generation at which only the object is there
 */
public record Synthesis(World start, List<GliderPath> paths, int finishedAt) implements SearchResult {
    /** A glider's way in: it starts at that cell, and flies for that many generations before it is disturbed. */
    public record GliderPath(Cell from, Motion motion, int generations) {
        /** How many cells of a path lie behind the glider, so that its heading can be seen at the start. */
        private static final int TAIL = 4;

        /** How many cells of a path lie past the place where the glider is disturbed. */
        private static final int NOSE = 2;

        Stream<Cell> cells() {
            return IntStream.rangeClosed(-TAIL, generations / motion.period() + NOSE)
                    .mapToObj(step -> from.plus(step * motion.dx(), step * motion.dy()));
        }
    }

    /** Returns a filter for all syntheses, and then one for each number of gliders. */
    public static List<ResultFilter<Synthesis>> filters() {
        return IntStream.rangeClosed(0, SynthesisSearch.MAX_GLIDERS)
                .mapToObj(count -> ResultFilter.<Synthesis>of(
                        String.valueOf(count),
                        count == 0 ? "Any synthesis" : Counts.of(count, "glider"),
                        each -> count == 0 || each.gliders() == count))
                .toList();
    }

    public int gliders() {
        return paths.size();
    }

    /** Returns no objects, since every synthesis of one search makes the same. */
    @Override
    public List<Census.Row> objects() {
        return List.of();
    }

    @Override
    public String summary() {
        return Counts.of(gliders(), "glider") + " heading "
                + paths.stream().map(path -> path.motion.direction()).collect(Collectors.joining(", "))
                + "; finished at generation " + Counts.exact(finishedAt);
    }

    @Override
    public List<String> headlines() {
        return List.of(Counts.of(gliders(), "glider"), String.valueOf(gliders()));
    }

    @Override
    public List<String> timings() {
        return SearchResult.durationOf(finishedAt);
    }

    @Override
    public int generationsToShow() {
        return finishedAt;
    }

    @Override
    public Pattern highlighted() {
        return Pattern.of(paths.stream().flatMap(GliderPath::cells).toList());
    }
}
