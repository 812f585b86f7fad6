package org.lifestudio.analysis.rewind;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lifestudio.analysis.objects.Effort;
import org.lifestudio.analysis.objects.Islands;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;

/**
 * Where one glider is, relative to another. A glider's <i>lane</i> is the diagonal line along which it flies.
 *
 * @param lane how far to the other's right it flies, in half-diagonals: a move by one cell changes it by one. Lanes
 *     that cross have no distance, so there it is how many lanes ahead of the other the crossing is.
 * @param timing how many generations it is ahead: on a parallel course, or at the crossing. Head-on, it is the time
 *     that it needs to get to where the other is, negated, so that advancing it always adds to the timing.
 */
public record GliderPair(Course course, long lane, long timing) {

    private static final int CELLS = 5;
    private static final int PERIOD = 4;

    /** A glider's position is kept as the sum of its cells in all phases, which is this many times their mean. */
    private static final int SCALE = CELLS * PERIOD;

    /** How far around a glider another is sought, in cells. None is sought among more than {@link #MOST_CELLS}. */
    private static final int SEARCH_RADIUS = 512;

    private static final int MOST_CELLS = 20_000;

    /** A larger island is not taken apart, because the readout has to keep up with the pointer. */
    private static final int LARGEST_ISLAND = 60;

    private static final Comparator<Box> READING_ORDER =
            Comparator.comparingLong(Box::y).thenComparingLong(Box::x);

    public enum Course {
        PARALLEL,
        HEAD_ON,
        CROSSING
    }

    /** A glider's position and direction. Unlike its box, the mean of its phases moves evenly along its lane. */
    private record Glider(long sumX, long sumY, long dx, long dy) {}

    /**
     * Measures cells that are two gliders, or one glider against the nearest on the rest of the board. Returns empty
     * for any other cells.
     */
    public static Optional<GliderPair> of(Pattern cells, World rest, Progress progress) {
        World board = rest.unmarked();
        if ((cells.count() != CELLS && cells.count() != 2 * CELLS)
                || PatternRunner.whyNoObjects(board).isPresent()) {
            return Optional.empty();
        }
        Cell centre = Patterns.box(cells).centre();
        List<Glider> own = gliders(board.with(Topology.PLANE).with(Cells.of(cells)), centre, READING_ORDER, progress)
                .toList();
        if ((long) own.size() * CELLS != cells.count()) {
            return Optional.empty();
        }
        Pattern around = board.pattern().cropped(Box.of(centre).grown(SEARCH_RADIUS));
        Comparator<Box> nearestFirst =
                Comparator.comparingDouble(box -> box.centre().distanceTo(centre));
        Stream<Glider> others = own.size() == 2
                ? Stream.of(own.get(1))
                : around.count() <= MOST_CELLS
                        ? gliders(board.with(Cells.of(around)), centre, nearestFirst, progress)
                        : Stream.empty();
        return others.findFirst().map(other -> between(own.get(0), other));
    }

    /** Finds the gliders lazily, in that order. Positions count from an origin nearby, so that their sums stay small. */
    private static Stream<Glider> gliders(World world, Cell origin, Comparator<Box> order, Progress progress) {
        Untangler untangler = new Untangler(world, progress);
        PatternRunner runner = new PatternRunner(world.rule(), Topology.PLANE, Effort.unlimited(progress));
        return Islands.of(world.pattern(), 0, runner.effort()).stream()
                .sorted(Comparator.comparing(Patterns::box, order))
                .filter(island -> island.count() == CELLS
                        || (island.count() <= LARGEST_ISLAND
                                && !CommonShips.among(island).isEmpty()))
                .flatMap(island -> untangler.island(island).objects().stream()
                        .sorted(Comparator.comparing(object -> Patterns.box(object.pattern()), order)))
                .filter(object -> object.motion().period() == PERIOD
                        && Math.abs(object.motion().dx() * object.motion().dy()) == 1)
                .flatMap(object -> glider(object, origin, runner).stream());
    }

    private static Optional<Glider> glider(Repeater ship, Cell origin, PatternRunner runner) {
        List<Cell> cells = new ArrayList<>();
        runner.forEachPhase(
                ship.pattern().moved(-origin.x(), -origin.y()), PERIOD, phase -> cells.addAll(phase.cells()));
        return Optional.of(new Glider(
                        cells.stream().mapToLong(Cell::x).sum(),
                        cells.stream().mapToLong(Cell::y).sum(),
                        ship.motion().dx(),
                        ship.motion().dy()))
                .filter(glider -> cells.size() == SCALE);
    }

    /** Measures one glider against the other. A glider needs two generations to go one half-diagonal further. */
    private static GliderPair between(Glider one, Glider other) {
        double x = (double) (one.sumX - other.sumX) / SCALE;
        double y = (double) (one.sumY - other.sumY) / SCALE;
        double pastOther = x * one.dx + y * one.dy;
        double aheadOfOther = x * other.dx + y * other.dy;
        long toTheRight = Math.round(y * other.dx - x * other.dy);
        long alignment = one.dx * other.dx + one.dy * other.dy;
        if (alignment == 0) {
            return new GliderPair(
                    Course.CROSSING, Math.round(aheadOfOther), Math.round(2 * (pastOther + aheadOfOther)));
        }
        return new GliderPair(alignment > 0 ? Course.PARALLEL : Course.HEAD_ON, toTheRight, Math.round(2 * pastOther));
    }
}
