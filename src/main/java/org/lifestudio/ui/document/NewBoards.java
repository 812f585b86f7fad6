package org.lifestudio.ui.document;

import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Soup;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.PatternFile;
import org.lifestudio.library.Entry;
import org.lifestudio.library.Kind;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.service.Notices;
import org.lifestudio.ui.service.Preferences;

/** Boards that come from no file: random ones, empty ones and the built-in patterns. */
public final class NewBoards {
    public static final Grid FIRST_GRID = Grid.torus(42, 32);
    private static final int WIDEST_SOUP = 4096;
    private static final Set<Kind> SPREADING = EnumSet.of(Kind.GUN, Kind.PUFFER, Kind.METHUSELAH, Kind.GROWTH);

    private final OpenDocuments documents;
    private final Preferences preferences;
    private final Notices notices;

    public NewBoards(OpenDocuments documents, Preferences preferences, Notices notices) {
        this.documents = documents;
        this.preferences = preferences;
        this.notices = notices;
    }

    /** What a first launch shows. */
    public static Document first(DocumentFactory factory) {
        Soup soup = new Soup(
                FIRST_GRID.box(),
                Setting.DENSITY.initial() / 100.0,
                ThreadLocalRandom.current().nextLong());
        return factory.create(World.of(Rule.LIFE, FIRST_GRID, soup.cells()), Origin.named("Random soup"));
    }

    public void clear() {
        leave().controller().clear();
    }

    /** Fills the grid, or on the plane the view, closing in first if that is vast. */
    public void randomise() {
        Document document = leave();
        Box visible = document.camera().viewport().visible();
        Box view = Box.centred(Math.min(WIDEST_SOUP, visible.width()), Math.min(WIDEST_SOUP, visible.height()))
                .moved(visible.centre().x(), visible.centre().y());
        if (!(document.topology().getValue() instanceof Grid) && !view.contains(visible)) {
            document.camera().fit(view, false);
        }
        double density = preferences.density();
        long seed = ThreadLocalRandom.current().nextLong();
        document.controller()
                .randomise(world -> new Soup(world.topology() instanceof Grid grid ? grid.box() : view, density, seed));
    }

    /** Keeps the grid, if one is in use and the pattern will not outgrow it. */
    public void openBuiltIn(Entry entry) {
        PatternFile file = entry.load(Progress.NONE).document();
        Pattern cells = file.world().pattern().centred();
        Topology topology = documents.active().world().topology() instanceof Grid grid
                        && entry.kind().filter(SPREADING::contains).isEmpty()
                ? grid.holding(cells.bounds().orElseThrow())
                : Topology.PLANE;
        documents.open(documents
                .factory()
                .create(World.of(file.world().rule(), topology, cells), new Origin(file.description(), null, false)));
    }

    private Document leave() {
        Document document = documents.active().get();
        document.selection().deselect();
        notices.withdrawOffers();
        if (document.origin().modified() && !document.board().world().pattern().isEmpty()) {
            notices.tell("Your unsaved board is not lost: Undo brings it back.");
        }
        return document;
    }
}
