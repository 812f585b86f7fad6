package org.lifestudio.analysis.objects;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;

/** Finds the object at a cell by looking only nearby, so the size of the board does not matter. */
public final class ObjectPicker {
    private static final int MAX_PERIOD = 120;
    private static final int SURROUNDINGS = 48;

    /** The most cells times generations to spend on an island or its surroundings. */
    private static final int MAX_WORK = 100_000;

    /** How far from the rest of its object a spark may be. A spark is an island that soon dies when left alone. */
    private static final int SPARK_DISTANCE = 4;

    private static final int SPARK_LIFE = 8;

    private ObjectPicker() {}

    /**
     * Returns the cells of the object at or within two cells of the place, or no cells if there is none. Cells that
     * repeat are split into objects as in a census. A gun is one object, though a ship in its stream is picked alone.
     * Any other cells come with those that they are about to touch. Refuses a connected mass of more than 20,000 cells.
     */
    public static Pattern objectAt(World board, Cell place, Progress progress) {
        World world = board.unmarked();
        Optional<Cell> nearest = world.pattern().cropped(Box.of(place).grown(Islands.REACH)).cells().stream()
                .min(Comparator.comparingDouble(place::distanceTo));
        if (nearest.isEmpty()) {
            return Pattern.EMPTY;
        }
        Cell cell = nearest.get();
        PatternRunner runner = new PatternRunner(world, Effort.unlimited(progress));
        ConnectedCells island = ConnectedCells.from(cell, Islands.REACH, world.pattern(), runner)
                .orElseThrow(() -> new LifeException("That object has more than "
                        + Counts.exact(ConnectedCells.MAX_CELLS) + " cells. Select it with a rectangle."));
        if (PatternRunner.whyNoObjects(world).isPresent()) {
            return island.cells();
        }
        int generations = (int) Math.min(MAX_PERIOD, MAX_WORK / island.cells().count());
        Optional<Motion> own =
                runner.onPlane().cycle(island.unrolled(), generations).map(Cycle::motion);
        Optional<Mechanism> whole = Mechanism.around(island.unrolled(), world.pattern(), world.rule(), progress)
                .filter(found ->
                        own.filter(Motion::moves).isEmpty() || found.motion().moves());
        if (whole.isPresent()) {
            Mechanism found = whole.get();
            return found.isGun()
                    ? withInteracting(
                            island.cells(),
                            found.cells(),
                            Math.max(MAX_PERIOD, 2 * found.motion().period()),
                            runner.onPlane())
                    : separated(cell, found.cells(), found.motion(), runner);
        }
        if (own.isPresent()) {
            return separated(cell, island.unrolled(), own.get(), runner);
        }
        Pattern nearby = world.pattern().cropped(Patterns.box(island.cells()).grown(SURROUNDINGS));
        int affordable = (int) Math.min(MAX_PERIOD, MAX_WORK / nearby.count());
        return affordable < Islands.REACH
                ? island.cells()
                : withInteracting(island.cells(), nearby, affordable, runner);
    }

    /** Splits cells that repeat on the plane into objects, and returns the one that holds the given cell. */
    private static Pattern separated(Cell cell, Pattern flat, Motion motion, PatternRunner runner) {
        Pattern object = Separation.objects(flat, motion, runner.onPlane()).stream()
                .filter(part -> part.isAlive(cell.x(), cell.y()))
                .findFirst()
                .orElseThrow();
        return Pattern.of(object.cells().stream()
                .flatMap(place -> runner.topology().resolve(place.x(), place.y()).stream())
                .toList());
    }

    private static Pattern withInteracting(Pattern island, Pattern nearby, int generations, PatternRunner runner) {
        List<Pattern> pieces = Islands.of(nearby, 0, runner.effort());
        Pattern seed = isSpark(island, runner) ? withItsSource(island, pieces, runner) : island;
        Pattern interacting = Patterns.union(Separation.during(generations, nearby, runner).stream()
                .filter(group -> group.overlap(seed).signum() > 0)
                .toList());
        Box close = Patterns.box(interacting).grown(SPARK_DISTANCE);
        return Patterns.union(pieces.stream()
                .filter(piece ->
                        piece.overlap(interacting).signum() > 0 || (isNear(piece, close) && isSpark(piece, runner)))
                .toList());
    }

    /** Returns the spark with the active pieces beside it. It will touch nothing, so it is taken to belong to them. */
    private static Pattern withItsSource(Pattern spark, List<Pattern> pieces, PatternRunner runner) {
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
