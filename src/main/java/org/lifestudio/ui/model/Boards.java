package org.lifestudio.ui.model;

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
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.storage.Recovery;
import org.lifestudio.storage.Setting;

/** The ways to a new board. Each begins a new history, which undo takes back. */
public final class Boards {
    public static final Grid FIRST_GRID = Grid.torus(42, 32);

    private static final int WIDEST_SOUP = 4096;
    private static final Set<Kind> SPREADING = EnumSet.of(Kind.GUN, Kind.PUFFER, Kind.METHUSELAH, Kind.GROWTH);

    private final Session session;
    private final Camera camera;
    private final Selection selection;
    private final Preferences preferences;
    private final Notices notices;

    public Boards(Session session, Camera camera, Selection selection, Preferences preferences, Notices notices) {
        this.session = session;
        this.camera = camera;
        this.selection = selection;
        this.preferences = preferences;
        this.notices = notices;
    }

    /** What a first launch shows. */
    public static Recovery first(long seed) {
        Soup soup = new Soup(FIRST_GRID.box(), Setting.DENSITY.initial() / 100.0, seed);
        return new Recovery(World.of(Rule.LIFE, FIRST_GRID, soup.cells()), Origin.named("Random soup"), null);
    }

    public void clear() {
        leave();
        session.controller().clear();
    }

    public void startAfresh() {
        World now = session.world();
        open("New", World.of(now.rule(), now.topology(), Pattern.EMPTY), Origin.UNTITLED);
    }

    /** Fills the grid, or on the plane the view, closing in first if that is vast. */
    public void randomise() {
        leave();
        Box visible = camera.viewport().visible();
        Box view = Box.centred(Math.min(WIDEST_SOUP, visible.width()), Math.min(WIDEST_SOUP, visible.height()))
                .moved(visible.centre().x(), visible.centre().y());
        if (!(session.world().topology() instanceof Grid) && !view.contains(visible)) {
            camera.fit(view, false);
        }
        double density = preferences.density();
        long seed = ThreadLocalRandom.current().nextLong();
        session.controller()
                .randomise(world -> new Soup(world.topology() instanceof Grid grid ? grid.box() : view, density, seed));
    }

    /** Keeps the grid or the plane, whichever is in use, and a run goes on. */
    public void openBuiltIn(Entry entry) {
        PatternFile document = entry.load(Progress.NONE).document();
        Pattern cells = document.world().pattern().centred();
        Topology topology = session.world().topology() instanceof Grid grid
                ? grid.holding(cells.bounds().orElseThrow())
                : Topology.PLANE;
        String undoName = "Open " + entry.name();
        World world = World.of(document.world().rule(), topology, cells);
        Origin origin = new Origin(document.description(), null, false);
        begin(undoName, world, origin);
        if (topology instanceof Grid && entry.kind().filter(SPREADING::contains).isPresent()) {
            notices.offer(
                    entry.name() + " will outgrow this grid.",
                    "Use the infinite plane",
                    () -> moveToPlane(undoName, world, origin));
        }
    }

    /** The grid's edges may have wrecked the pattern by now, so it starts again unless the user has changed it. */
    private void moveToPlane(String undoName, World start, Origin origin) {
        if (session.snapshot().origin().modified()) {
            session.controller().edit("Switch to Infinite", new Edit.Reshape(Topology.PLANE));
        } else {
            begin(undoName, start.with(Topology.PLANE), origin);
        }
    }

    public void open(String undoName, World world, Origin origin) {
        session.controller().pause();
        begin(undoName, world, origin);
    }

    private void begin(String undoName, World world, Origin origin) {
        leave();
        session.controller().begin(undoName, was -> world, origin);
        camera.fit(world);
    }

    private void leave() {
        selection.deselect();
        notices.withdrawOffers();
        if (session.snapshot().origin().modified() && !session.world().pattern().isEmpty()) {
            notices.tell("Your unsaved board is not lost: Undo brings it back.");
        }
    }
}
