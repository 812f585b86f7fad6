package org.lifestudio.analysis.objects;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;

/** Finds the object at a cell by looking only nearby, so the size of the board does not matter. */
public final class ObjectPicker {
    private static final int MAX_PERIOD = 120;
    private static final int SURROUNDINGS = 48;

    /** In cells times generations. */
    private static final int MAX_WORK = 100_000;

    /** How far from the rest of its object a spark may be. */
    private static final int SPARK_DISTANCE = 4;

    private static final int SPARK_LIFE = 8;

    private ObjectPicker() {}

    /**
     * The cells of the object at or within two cells of the place; empty if there is none. Something that repeats by
     * itself is an object as in a census. Anything else comes with what it is about to touch, as the parts of a gun do.
     * Refuses a connected mass of more than 20,000 cells.
     */
    public static Pattern objectAt(World board, Cell place, Progress progress) {
        World world = board.unmarked();
        Optional<Cell> nearest =
                world.pattern().cropped(Box.spanning(place, place).grown(Islands.REACH)).cells().stream()
                        .min(Comparator.comparingDouble(
                                cell -> Math.hypot((double) (cell.x() - place.x()), (double) (cell.y() - place.y()))));
        if (nearest.isEmpty()) {
            return Pattern.EMPTY;
        }
        Cell cell = nearest.get();
        PatternRunner runner = new PatternRunner(world, Effort.unlimited(progress));
        ConnectedCells island = ConnectedCells.from(cell, Islands.REACH, world.pattern(), runner)
                .orElseThrow(
                        () -> new LifeException("That object has more than 20,000 cells. Select it with a rectangle."));
        if (PatternRunner.whyNoObjects(world).isPresent()) {
            return island.cells();
        }
        int generations = (int) Math.min(MAX_PERIOD, MAX_WORK / island.cells().count());
        Optional<Cycle> cycle = runner.onPlane().cycle(island.unrolled(), generations);
        if (cycle.isEmpty()) {
            return withInteracting(island.cells(), world.pattern(), runner);
        }
        Pattern object = Separation.objects(island.unrolled(), cycle.get().motion(), runner.onPlane()).stream()
                .filter(part -> part.isAlive(cell.x(), cell.y()))
                .findFirst()
                .orElseThrow();
        return Pattern.of(object.cells().stream()
                .flatMap(flat -> world.topology().resolve(flat.x(), flat.y()).stream())
                .toList());
    }

    private static Pattern withInteracting(Pattern island, Pattern board, PatternRunner runner) {
        Pattern nearby = board.cropped(Patterns.box(island).grown(SURROUNDINGS));
        int generations = (int) Math.min(MAX_PERIOD, MAX_WORK / nearby.count());
        if (generations < Islands.REACH) {
            return island;
        }
        List<Pattern> pieces = Islands.of(nearby, 0, runner.effort());
        Pattern seed = isSpark(island, runner) ? sourceOf(island, pieces, runner) : island;
        Pattern interacting = Patterns.union(Separation.during(generations, nearby, runner).stream()
                .filter(group -> group.overlap(seed).signum() > 0)
                .toList());
        Box close = Patterns.box(interacting).grown(SPARK_DISTANCE);
        return Patterns.union(pieces.stream()
                .filter(piece ->
                        piece.overlap(interacting).signum() > 0 || (isNear(piece, close) && isSpark(piece, runner)))
                .toList());
    }

    /** A spark will touch nothing, so it is taken to belong to the active pieces beside it. */
    private static Pattern sourceOf(Pattern spark, List<Pattern> pieces, PatternRunner runner) {
        Box close = Patterns.box(spark).grown(SPARK_DISTANCE);
        return spark.union(Patterns.union(pieces.stream()
                .filter(piece -> isNear(piece, close)
                        && runner.onPlane().cycle(piece, SPARK_LIFE).isEmpty())
                .toList()));
    }

    private static boolean isSpark(Pattern piece, PatternRunner runner) {
        return runner.onPlane().after(SPARK_LIFE, piece).isEmpty();
    }

    private static boolean isNear(Pattern piece, Box close) {
        return close.intersection(Patterns.box(piece)).isPresent();
    }
}
