package org.lifestudio.storage;

import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifestudio.render.Viewport;
import org.lifestudio.simulation.Pace;
import org.lifestudio.simulation.history.Origin;

/**
 * All that a tab comes back with besides its board. It is a small file of its own, so that panning never rewrites a large
 * board. That file is in the format of {@link Settings}, with whose keys it stores the pace.
 *
 * @param view null while the board fits itself to the window
 */
public record TabState(Place place, Title title, @Nullable Viewport view, boolean follows, Pace pace) {
    /** Where the tab is. */
    public sealed interface Place {}

    /** @param shown whether it is the tab in front */
    public record Open(long index, boolean shown) implements Place {}

    public record Closed(Instant at) implements Place {}

    /** What lists a closed tab without reading its board. */
    public record Title(String name, boolean modified) {
        public static Title of(Origin origin) {
            return new Title(origin.name(), origin.modified());
        }
    }

    private static final Setting<Long> INDEX = Setting.number("index", 0, 0, Long.MAX_VALUE);
    private static final Setting<Boolean> SHOWN = Setting.flag("shown", false);
    private static final Setting<Long> CLOSED_AT = Setting.number("closedAt", 0, 0, Long.MAX_VALUE);
    private static final Setting<String> NAME = new Setting<>("name", "", text -> text, text -> text);
    private static final Setting<Boolean> MODIFIED = Setting.flag("modified", true);
    private static final Setting<Optional<Viewport>> VIEW =
            new Setting<>("view", Optional.empty(), TabState::parseView, TabState::formatView);

    /** Of a tab that has just been made. */
    public static TabState initial(Origin origin, Pace pace) {
        return new TabState(new Open(0, true), Title.of(origin), null, false, pace);
    }

    /** Version 1 had one board to a window, and kept its pace and Follow in the settings. */
    static TabState ofVersion1(StoredBoard board, Settings settings) {
        TabState stored = of(settings);
        return new TabState(
                new Open(0, true), Title.of(board.origin()), board.viewOfVersion1(), stored.follows, stored.pace);
    }

    public TabState at(Place newPlace) {
        return new TabState(newPlace, title, view, follows, pace);
    }

    static TabState of(Settings stored) {
        return new TabState(
                stored.get(CLOSED_AT) > 0
                        ? new Closed(Instant.ofEpochMilli(stored.get(CLOSED_AT)))
                        : new Open(stored.get(INDEX), stored.get(SHOWN)),
                new Title(stored.get(NAME), stored.get(MODIFIED)),
                stored.get(VIEW).orElse(null),
                stored.get(Setting.FOLLOW),
                stored.pace()
                        .withGenerationsPerStep(stored.get(Setting.GENERATIONS_PER_STEP))
                        .withStopAfter(stored.get(Setting.STOP_AFTER)));
    }

    Settings toSettings() {
        Settings placed = place instanceof Open open
                ? Settings.INITIAL.with(INDEX, open.index).with(SHOWN, open.shown)
                : Settings.INITIAL.with(CLOSED_AT, ((Closed) place).at.toEpochMilli());
        return placed.with(NAME, title.name)
                .with(MODIFIED, title.modified)
                .with(VIEW, Optional.ofNullable(view))
                .with(Setting.FOLLOW, follows)
                .with(Setting.DELAY, (long) pace.delayMillis())
                .with(Setting.GENERATIONS_PER_STEP, pace.generationsPerStep())
                .with(Setting.STOP_AFTER, pace.stopAfter())
                .with(Setting.STOP_WHEN_SETTLED, pace.stopsWhenSettled());
    }

    private static String formatView(Optional<Viewport> view) {
        return view.map(it -> formatAxis(it.x()) + " " + formatAxis(it.y()) + " " + it.scale())
                .orElse("");
    }

    private static String formatAxis(Viewport.Axis axis) {
        return axis.cell() + " " + axis.fraction() + " " + axis.pixels();
    }

    private static Optional<Viewport> parseView(String text) {
        if (text.isEmpty()) {
            return Optional.empty();
        }
        Iterator<String> numbers = List.of(text.split(" ", -1)).iterator();
        return Optional.of(new Viewport(parseAxis(numbers), parseAxis(numbers), Double.parseDouble(numbers.next())));
    }

    private static Viewport.Axis parseAxis(Iterator<String> numbers) {
        return new Viewport.Axis(
                Long.parseLong(numbers.next()), Double.parseDouble(numbers.next()), Integer.parseInt(numbers.next()));
    }
}
