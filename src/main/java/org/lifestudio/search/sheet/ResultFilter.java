package org.lifestudio.search.sheet;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.analysis.census.Species;

/**
 * A choice among the results of a search.
 *
 * @param word what the command line calls it
 * @param title what the window calls it
 * @param choice returns the chosen results, in the order in which to show them
 */
public record ResultFilter<T extends SearchResult>(String word, String title, UnaryOperator<List<T>> choice) {

    public static <T extends SearchResult> ResultFilter<T> of(String word, String title, Predicate<T> accepts) {
        return new ResultFilter<>(
                word, title, results -> results.stream().filter(accepts).toList());
    }

    public static <T extends SearchResult> ResultFilter<T> any() {
        return of("any", "Any result", result -> true);
    }

    /** Returns the filter for the results that make this object. It lists those that leave the fewest objects first. */
    public static <T extends SearchResult> ResultFilter<T> making(Species species) {
        return new ResultFilter<>(
                species.apgcode(),
                "Makes " + species.withArticle(),
                results -> results.stream()
                        .filter(result -> result.makes(species.apgcode()))
                        .sorted(Comparator.comparingLong(SearchResult::objectCount))
                        .toList());
    }

    public List<T> apply(List<T> results) {
        return choice.apply(results);
    }

    /**
     * Returns each filter that accepts some of the results, with how many: the general filters, and then one for each
     * object, the commonest first.
     */
    public static <T extends SearchResult> Map<ResultFilter<T>, Integer> counted(
            List<ResultFilter<T>> general, List<T> results) {
        Map<ResultFilter<T>, Integer> counts = new LinkedHashMap<>();
        general.forEach(filter -> counts.put(filter, filter.apply(results).size()));
        counts.values().removeIf(count -> count == 0);
        results.stream()
                .flatMap(result -> result.made().stream().map(Census.Row::species))
                .collect(Collectors.groupingBy(Species::apgcode, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(same -> -same.size()))
                .forEach(same -> counts.put(making(same.get(0)), same.size()));
        return counts;
    }
}
