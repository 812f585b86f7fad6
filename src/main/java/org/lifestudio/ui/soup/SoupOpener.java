package org.lifestudio.ui.soup;

import java.math.BigInteger;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import org.lifestudio.analysis.census.Species;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.format.Description;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.Reading;
import org.lifestudio.search.soup.Formation;
import org.lifestudio.search.soup.SoupSeries;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.document.Document;
import org.lifestudio.ui.document.Marks;
import org.lifestudio.ui.file.PatternOpener;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;

/** Opens a soup in a tab. Its generation 0 is always the soup itself, so that Reset and the timeline lead back to it. */
final class SoupOpener {
    /** The cells around an object that are shown with it. */
    private static final int SURROUNDINGS = 14;

    /** What to show when the tab with this description comes to the front. */
    private record Destination(Description tab, Formation formation) {}

    private final PatternOpener opener;
    private final Jobs jobs;
    private final Notices notices;
    private Jobs.@Nullable Job seeking;
    private @Nullable Destination destination;

    SoupOpener(ActiveDocument active, PatternOpener opener, Jobs jobs, Notices notices) {
        this.opener = opener;
        this.jobs = jobs;
        this.notices = notices;
        // Later, since the tab in front is not given an engine until all have been told of it.
        active.property().subscribe((was, now) -> Platform.runLater(() -> arrive(now)));
    }

    void open(SoupSeries series, long number) {
        forgetLast();
        PatternFile file = new PatternFile(series.world(number), describe(series, number));
        opener.open(file.description().name(), progress -> Reading.exact(file), false);
    }

    void openAtObject(SoupSeries series, long number, Species species) {
        forgetLast();
        seeking = jobs.run(
                "Finding the object",
                progress -> Formation.of(species.apgcode(), series.world(number), progress),
                found -> {
                    open(series, number);
                    found.ifPresentOrElse(
                            formation -> destination = new Destination(describe(series, number), formation),
                            () -> notices.problem(
                                    "Soup " + Counts.exact(number) + " leaves no " + species.label() + "."));
                });
    }

    private void forgetLast() {
        destination = null;
        if (seeking != null) {
            seeking.cancel();
        }
    }

    private void arrive(Document document) {
        if (destination != null && destination.tab.equals(document.origin().description())) {
            Formation formation = destination.formation;
            destination = null;
            Pattern view = Pattern.filled(Patterns.box(formation.cells()).grown(SURROUNDINGS));
            document.camera().fit(World.of(document.rule().getValue(), Topology.PLANE, view));
            document.controller().goTo(BigInteger.valueOf(formation.generation()));
            document.marks().set(new Marks(formation.cells(), Pattern.EMPTY));
        }
    }

    private static Description describe(SoupSeries series, long number) {
        return new Description(
                "Soup " + Counts.exact(number),
                "",
                Stream.concat(Stream.of("Soup " + number + " of " + series + "."), series.link(number).stream())
                        .toList());
    }
}
