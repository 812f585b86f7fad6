package org.lifestudio.search.sheet;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.analysis.census.Species;

/** A choice among the results of a search. */
public interface ResultFilter<T extends SearchResult> {
    String title();

    boolean accepts(T result);

    default List<T> apply(List<T> results) {
        return results.stream().filter(this::accepts).toList();
    }

    /**
     * Returns each filter that accepts some of the results, with how many: the general filters, and then one for each
     * object, the commonest first.
     */
    static <T extends SearchResult> Map<ResultFilter<T>, Integer> counted(
            List<? extends ResultFilter<T>> general, List<T> results) {
        Map<ResultFilter<T>, Integer> counts = new LinkedHashMap<>();
        general.forEach(filter -> counts.put(filter, filter.apply(results).size()));
        counts.values().removeIf(count -> count == 0);
        results.stream()
                .flatMap(result -> result.made().stream().map(Census.Row::species))
                .collect(Collectors.groupingBy(Species::apgcode, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(same -> -same.size()))
                .forEach(same -> counts.put(new Makes<>(same.get(0)), same.size()));
        return counts;
    }

    /** Accepts the results that make this object, and lists those that leave the fewest objects first. */
    record Makes<T extends SearchResult>(Species species) implements ResultFilter<T> {
        @Override
        public String title() {
            return "Makes " + species.withArticle();
        }

        @Override
        public boolean accepts(T result) {
            return result.made().stream()
                    .anyMatch(row -> row.species().apgcode().equals(species.apgcode()));
        }

        @Override
        public List<T> apply(List<T> results) {
            return results.stream()
                    .filter(this::accepts)
                    .sorted(Comparator.comparingLong(SearchResult::objectCount))
                    .toList();
        }
    }
}
