package org.lifestudio.ui.page.search;

import java.util.List;
import org.lifestudio.analysis.census.ObjectKind;
import org.lifestudio.analysis.census.Species;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.search.soup.SoupCensus;
import org.lifestudio.search.soup.SoupSeries;

/** A row of the soup table: a species, or a single soup. */
sealed interface SoupRow {
    /** Returns a key that identifies the row for as long as the search goes on. */
    String key();

    String title();

    String detail();

    /** Returns the text at the right of the row: a species' count, or nothing for a soup. */
    String figure();

    Pattern picture();

    /** Returns the numbers of the soups that the row can open. */
    List<Long> soups();

    record OfSpecies(SoupCensus.Find find) implements SoupRow {
        @Override
        public String key() {
            return find.species().apgcode();
        }

        @Override
        public String title() {
            Species species = find.species();
            return species.name().orElseGet(() -> switch (ObjectKind.of(species)) {
                case STILL_LIFE ->
                    species.isSpelled() ? "Still life, " + Counts.of(picture().count(), "cell") : "Large still life";
                case OSCILLATOR -> "Oscillator, period " + ObjectKind.periodOf(species);
                case SPACESHIP -> "Spaceship, period " + ObjectKind.periodOf(species);
            });
        }

        @Override
        public String detail() {
            return key();
        }

        @Override
        public String figure() {
            return Counts.exact(find.count());
        }

        @Override
        public Pattern picture() {
            return find.species().sample();
        }

        @Override
        public List<Long> soups() {
            return find.soups();
        }
    }

    record OfSoup(SoupSeries series, long number, String detail) implements SoupRow {
        @Override
        public String key() {
            return Long.toString(number);
        }

        @Override
        public String title() {
            return "Soup " + Counts.exact(number);
        }

        @Override
        public String figure() {
            return "";
        }

        @Override
        public Pattern picture() {
            return series.soup(number);
        }

        @Override
        public List<Long> soups() {
            return List.of(number);
        }
    }
}
