package org.lifestudio.core;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.Rule;

/** The rules over a plain set of cells. Every fast engine is held to this one. */
public final class NaiveLife {
    private NaiveLife() {}

    public static World after(int generations, World world) {
        Set<Cell> cells = new HashSet<>(world.pattern().cells());
        for (int i = 0; i < generations; i++) {
            cells = step(cells, world.rule(), world.topology());
        }
        return world.with(Cells.of(Pattern.of(cells))).at(world.generation().add(BigInteger.valueOf(generations)));
    }

    private static Set<Cell> step(Set<Cell> cells, Rule rule, Topology topology) {
        Set<Cell> next = new HashSet<>();
        cells.stream()
                .flatMap(NaiveLife::block)
                .distinct()
                .flatMap(place -> topology.resolve(place.x(), place.y()).stream())
                .filter(cell -> ((BinaryRule) rule).lives(neighbourhood(cell, cells, topology)))
                .forEach(next::add);
        return next;
    }

    private static int neighbourhood(Cell centre, Set<Cell> cells, Topology topology) {
        return block(centre)
                .filter(place -> topology.resolve(place.x(), place.y())
                        .filter(cells::contains)
                        .isPresent())
                .mapToInt(place -> BinaryRule.bit((int) (place.x() - centre.x()), (int) (place.y() - centre.y())))
                .sum();
    }

    private static Stream<Cell> block(Cell centre) {
        return Stream.of(0, 1, 2, 3, 4, 5, 6, 7, 8).map(i -> centre.plus(i % 3 - 1, i / 3 - 1));
    }
}
