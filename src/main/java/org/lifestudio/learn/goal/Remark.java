package org.lifestudio.learn.goal;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.lifestudio.analysis.explain.Explanation;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;

/**
 * What there is to say about one cell of a wrong answer.
 *
 * @param neighbours the count that decided the cell's fate, if the sentence is about that
 */
public record Remark(Cell cell, String sentence, OptionalInt neighbours) {
    private static final int MOST = 200;

    /** The same sentence about each cell. */
    public static List<Remark> about(Pattern cells, String sentence) {
        return inReadingOrder(cells)
                .map(cell -> new Remark(cell, sentence, OptionalInt.empty()))
                .toList();
    }

    /** What the rule makes of each cell, and then a further sentence. */
    public static List<Remark> explaining(World world, Pattern cells, Function<Cell, String> further) {
        return inReadingOrder(cells)
                .map(cell -> {
                    Explanation why = Explanation.of(world, cell);
                    return new Remark(
                            cell,
                            (why.sentence() + " " + further.apply(cell)).strip(),
                            OptionalInt.of(why.neighbours()));
                })
                .toList();
    }

    /** A pattern that is too large to list gets no remarks. */
    private static Stream<Cell> inReadingOrder(Pattern cells) {
        return cells.count() > MOST * MOST
                ? Stream.empty()
                : cells.cells().stream()
                        .sorted(Comparator.comparingLong(Cell::y).thenComparingLong(Cell::x))
                        .limit(MOST);
    }
}
