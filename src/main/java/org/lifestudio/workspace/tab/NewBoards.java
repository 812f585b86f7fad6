package org.lifestudio.workspace.tab;

import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import org.lifestudio.core.Edges;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Soup;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.Reading;
import org.lifestudio.library.Entry;
import org.lifestudio.library.Kind;
import org.lifestudio.library.Preset;
import org.lifestudio.library.Presets;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.storage.Setting;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Preferences;

/** Makes the boards that come from no file: random ones, empty ones and the library's patterns. */
public final class NewBoards {
    public static final Grid FIRST_GRID = Grid.torus(42, 32);
    private static final int WIDEST_SOUP = 4096;
    private static final int ROOM_FOR_SPARKS = 6;
    private static final Set<Kind> SPREADING = EnumSet.of(Kind.GUN, Kind.PUFFER, Kind.METHUSELAH, Kind.GROWTH);

    /** Where a pattern of the library is shown. */
    public enum Target {
        /** The tab in front if that is untouched, and otherwise a new one. */
        FRONT_TAB,
        NEW_TAB,
        /** The tab of the pattern that was browsed last if that is untouched, and otherwise as {@link #FRONT_TAB}. */
        BROWSING_TAB
    }

    /** A pattern of the library in a tab that is not open yet. */
    public record Prepared(Entry entry, Tab tab, List<String> warnings) {}

    private final Tabs tabs;
    private final Preferences preferences;
    private final Notices notices;

    /** The id of the tab of the pattern that was browsed last. */
    private String browsingTab = "";

    public NewBoards(Tabs tabs, Preferences preferences, Notices notices) {
        this.tabs = tabs;
        this.preferences = preferences;
        this.notices = notices;
    }

    /** Returns the soup that a first launch shows. */
    static Tab first(TabFactory factory) {
        Soup soup = new Soup(
                FIRST_GRID.box(),
                Setting.DENSITY.initial() / 100.0,
                ThreadLocalRandom.current().nextLong());
        return factory.create(World.of(Rule.LIFE, FIRST_GRID, soup.cells()), Origin.named("Random soup"));
    }

    public void clear() {
        prepareToReplace().controller().clear();
    }

    /** Fills the grid at random, or on the plane the view. If the view is vast, it zooms in first. */
    public void randomise() {
        Tab tab = prepareToReplace();
        Box visible = tab.camera().viewport().visible();
        Box view = Box.centred(Math.min(WIDEST_SOUP, visible.width()), Math.min(WIDEST_SOUP, visible.height()))
                .moved(visible.centre().x(), visible.centre().y());
        if (!(tab.topology().get() instanceof Grid) && !view.contains(visible)) {
            tab.camera().fit(view, false);
        }
        double density = preferences.density();
        long seed = ThreadLocalRandom.current().nextLong();
        tab.controller()
                .randomise(world -> new Soup(world.topology() instanceof Grid grid ? grid.box() : view, density, seed));
    }

    /** Opens a preset with the board, view and speed that it needs, and runs it unless it is a still life. */
    public void play(Preset preset) {
        show(preparing(preset).apply(preset.load(Progress.NONE)), Target.FRONT_TAB);
    }

    /** Returns the work that makes a tab of a pattern once it has been read. A large board needs a job for it. */
    public Function<Reading, Prepared> preparing(Entry entry) {
        Topology present = tabs.active().inView().topology();
        return reading ->
                new Prepared(entry, create(entry, reading.document(), present), reading.warningsWithoutChoice());
    }

    public void show(Prepared prepared, Target target) {
        Tab tab = prepared.tab();
        switch (target) {
            case FRONT_TAB -> tabs.open(tab);
            case NEW_TAB -> tabs.add(tab);
            case BROWSING_TAB -> browse(tab);
        }
        prepared.warnings().forEach(notices::problem);
        Optional<Kind> kind = prepared.entry().kind();
        if (kind.isEmpty()) {
            tab.playback().begin();
        } else if (prepared.entry() instanceof Preset && kind.get() != Kind.STILL_LIFE) {
            tab.controller().play();
        }
    }

    /** Opens an empty board, which takes the place of the tab in front if that is untouched. */
    public void openBlank() {
        tabs.open(tabs.factory().blankLike(tabs.active().inView()));
    }

    /**
     * Shows a tab in the place of the pattern that was browsed last. That one is discarded, since browsing would soon push
     * the user's own boards out of the closed tabs.
     */
    private void browse(Tab tab) {
        tabs.loaded().get().stream()
                .filter(old -> old.id().equals(browsingTab) && old.isUntouched())
                .findAny()
                .ifPresentOrElse(
                        old -> {
                            tabs.replace(old, tab);
                            tabs.discard(old.slot());
                        },
                        () -> tabs.open(tab));
        browsingTab = tab.id();
    }

    private Tab create(Entry entry, PatternFile file, Topology present) {
        if (entry.kind().isEmpty()) {
            return create(file);
        }
        Optional<Preset> preset = entry instanceof Preset own ? Optional.of(own) : Presets.of(entry);
        return preset.map(this::create)
                .orElseGet(() -> createWithRoom(file, entry.kind().orElseThrow(), present));
    }

    private Tab create(Preset preset) {
        Tab tab = create(preset.load(Progress.NONE).document());
        tab.pace()
                .set(tab.pace()
                        .get()
                        .withDelay(preset.delayMillis())
                        .withGenerationsPerStep(preset.generationsPerStep()));
        tab.camera().fit(preset.view(), preset.topology() instanceof Grid);
        tab.camera().following().set(preset.follows());
        return tab;
    }

    /**
     * Puts a pattern on the grid that is in use if it has room there and will not outgrow it, or else on the plane.
     */
    private Tab createWithRoom(PatternFile file, Kind kind, Topology present) {
        Cells cells = file.world().cells().centred();
        boolean fits = !SPREADING.contains(kind)
                && present.box()
                        .contains(cells.occupied().bounds().orElseThrow().grown(ROOM_FOR_SPARKS));
        boolean travels = kind == Kind.SPACESHIP || kind == Kind.PUFFER;
        boolean wraps = present instanceof Grid grid && grid.edges().equals(Edges.WRAPPED);
        Topology topology = fits && (wraps || !travels) ? present : Topology.PLANE;
        Tab tab = create(new PatternFile(World.of(file.world().rule(), topology, cells), file.description()));
        tab.camera().following().set(travels && !(topology instanceof Grid));
        return tab;
    }

    private Tab create(PatternFile file) {
        return tabs.factory().create(file.world(), new Origin(file.description(), null, false));
    }

    /** Returns the tab in front, ready for a new board. If it has unsaved work, the user hears where that goes. */
    private Tab prepareToReplace() {
        Tab tab = tabs.active().get();
        tab.selection().deselect();
        notices.withdrawOffers();
        if (tab.board().snapshot().recording().holdsUnsavedWork()) {
            // The notice goes once the change has been undone, which shows as something new to redo.
            String redo = tab.board().snapshot().timeline().redo();
            notices.keepWhile(
                    notices.tell("Your unsaved board is not lost: Undo brings it back, and so does File, Open recent."),
                    tabs.active()
                            .watch(now -> now.timeline().redo() == null
                                    || Objects.equals(now.timeline().redo(), redo)));
        }
        return tab;
    }
}
