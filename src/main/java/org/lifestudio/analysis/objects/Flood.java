package org.lifestudio.analysis.objects;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Topology;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;

/**
 * The live cells that can be reached from one in short hops, across joined edges too.
 *
 * @param cells where they are on the board
 * @param unrolled the same cells laid flat on the plane, so that an object on a seam is in one piece
 */
public record Flood(Pattern cells, Pattern unrolled) {
    public static final int MAX_CELLS = 20_000;

    /** Wide enough for the gaps within an object that is known to be one. */
    private static final int LONG_HOP = 6;

    /** Empty if there are more than {@link #MAX_CELLS}. */
    static Optional<Flood> from(Cell start, int hop, Pattern pattern, PatternRunner lab) {
        Topology topology = lab.topology();
        Set<Cell> found = new HashSet<>(Set.of(start));
        List<Cell> places = new ArrayList<>(List.of(start));
        for (int i = 0; i < places.size() && places.size() <= MAX_CELLS; i++) {
            lab.effort().tick();
            for (int dy = -hop; dy <= hop; dy++) {
                for (int dx = -hop; dx <= hop; dx++) {
                    Cell place = places.get(i).plus(dx, dy);
                    Optional<Cell> cell = topology.resolve(place.x(), place.y());
                    if (cell.isPresent()
                            && pattern.isAlive(cell.get().x(), cell.get().y())
                            && found.add(cell.get())) {
                        places.add(place);
                    }
                }
            }
        }
        return places.size() > MAX_CELLS
                ? Optional.empty()
                : Optional.of(new Flood(Pattern.of(found), Pattern.of(places)));
    }

    /** One object in one piece, if it lies across a seam; otherwise as it is. */
    public static Pattern unrolled(Pattern object, PatternRunner lab) {
        if (!(lab.topology() instanceof Grid grid)
                || object.count() > MAX_CELLS
                || grid.box().contains(Patterns.box(object).grown(LONG_HOP))) {
            return object;
        }
        // Short hops first: on a small grid, a long one may go the wrong way round.
        return IntStream.rangeClosed(1, LONG_HOP)
                .mapToObj(hop -> from(object.cells().get(0), hop, object, lab))
                .flatMap(Optional::stream)
                .map(Flood::unrolled)
                .filter(flat -> flat.count() == object.count())
                .findFirst()
                .orElse(object);
    }
}
