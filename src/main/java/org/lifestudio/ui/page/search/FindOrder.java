package org.lifestudio.ui.page.search;

import java.util.Comparator;
import org.lifestudio.analysis.census.ObjectKind;
import org.lifestudio.search.soup.SoupCensus.Find;

/** The orders in which the soup table can sort its objects. */
enum FindOrder {
    RAREST("Rarest first"),
    COMMONEST("Commonest"),
    LARGEST("Largest first"),
    PERIOD("By period"),
    NAME("By name");

    private final String title;

    FindOrder(String title) {
        this.title = title;
    }

    String title() {
        return title;
    }

    Comparator<Find> comparator() {
        Comparator<Find> rarest = Comparator.comparingLong(Find::count);
        Comparator<Find> largest =
                Comparator.comparingLong(find -> -find.species().sample().count());
        return switch (this) {
            case RAREST -> rarest.thenComparing(largest);
            case COMMONEST -> rarest.reversed();
            case LARGEST -> largest;
            case PERIOD ->
                Comparator.<Find>comparingInt(find -> -ObjectKind.periodOf(find.species()))
                        .thenComparing(rarest);
            case NAME ->
                Comparator.<Find, Boolean>comparing(
                                find -> find.species().name().isEmpty())
                        .thenComparing(find -> find.species().label(), String.CASE_INSENSITIVE_ORDER);
        };
    }
}
