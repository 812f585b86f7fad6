package org.lifestudio.search.sheet;

import java.util.List;
import java.util.stream.Collectors;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;

/** One thing that a search has found: a board to run, and the words for what happens on it. */
public interface SearchResult {
    World start();

    /** Returns the objects that the board settles into, the commonest first, or none if it does not settle. */
    List<Census.Row> objects();

    /** Returns the objects that the result makes. A search may leave out those that were there from the start. */
    default List<Census.Row> made() {
        return objects();
    }

    /** Returns the whole result in words. */
    String summary();

    /** Returns the sentences that go with the board when it is opened. */
    default String note() {
        return summary() + ".";
    }

    /** Returns the main fact about the result in several lengths, longest first. */
    List<String> headlines();

    /** Returns a fact about its timing in several lengths, longest first. */
    List<String> timings();

    /** Returns how many generations a moving picture needs to show what happens. */
    int generationsToShow();

    /** Returns the cells that a picture should tint, whether they are alive or not. */
    default Pattern highlighted() {
        return Pattern.EMPTY;
    }

    default boolean makes(String apgcode) {
        return made().stream().anyMatch(row -> row.species().apgcode().equals(apgcode));
    }

    default long objectCount() {
        return Census.total(objects());
    }

    /** Names the objects in several lengths, longest first. */
    static List<String> namesOf(List<Census.Row> objects) {
        long total = Census.total(objects);
        String names = objects.stream()
                .map(row -> (row.count() == 1 ? "" : Counts.exact(row.count()) + " × ")
                        + row.species().label())
                .collect(Collectors.joining(", "));
        return total == 0
                ? List.of("Nothing", "None")
                : List.of(names, Counts.of(total, "object"), Counts.exact(total));
    }

    /** Words a number of generations in several lengths, longest first. */
    static List<String> durationOf(int generations) {
        return List.of(
                Counts.of(generations, "generation"), Counts.exact(generations) + " gens", Counts.exact(generations));
    }
}
