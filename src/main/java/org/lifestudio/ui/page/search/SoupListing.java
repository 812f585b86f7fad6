package org.lifestudio.ui.page.search;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.lifestudio.analysis.census.ObjectKind;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.search.soup.SoupCensus;

/** What the soup table can list. */
enum SoupListing {
    ALL("All objects"),
    STILL_LIFES("Still lifes"),
    OSCILLATORS("Oscillators"),
    SPACESHIPS("Spaceships"),
    LONGEST_LIVED("Longest-lived"),
    UNSETTLED("Never settled");

    private final String title;

    SoupListing(String title) {
        this.title = title;
    }

    String title() {
        return title;
    }

    boolean isOfObjects() {
        return this != LONGEST_LIVED && this != UNSETTLED;
    }

    List<SoupRow> rows(SoupCensus census, FindOrder order) {
        return switch (this) {
            case ALL -> objects(census, order, EnumSet.allOf(ObjectKind.class));
            case STILL_LIFES -> objects(census, order, Set.of(ObjectKind.STILL_LIFE));
            case OSCILLATORS -> objects(census, order, Set.of(ObjectKind.OSCILLATOR));
            case SPACESHIPS -> objects(census, order, Set.of(ObjectKind.SPACESHIP));
            case LONGEST_LIVED ->
                census.longest().stream()
                        .<SoupRow>map(soup -> new SoupRow.OfSoup(
                                census.series(), soup.soup(), "About " + Counts.of(soup.generations(), "generation")))
                        .toList();
            case UNSETTLED ->
                census.unsettled().soups().stream()
                        .<SoupRow>map(soup -> new SoupRow.OfSoup(census.series(), soup, "Still active or growing"))
                        .toList();
        };
    }

    private static List<SoupRow> objects(SoupCensus census, FindOrder order, Set<ObjectKind> kinds) {
        return census.rows().stream()
                .filter(find -> kinds.contains(ObjectKind.of(find.species())))
                .sorted(order.comparator())
                .<SoupRow>map(SoupRow.OfSpecies::new)
                .toList();
    }
}
