package org.lifestudio.ui.edit;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.lifestudio.analysis.placement.GliderPair;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.States;
import org.lifestudio.render.Viewport;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.service.Jobs;

/** The figures of the selection, the paste and the ruler, as text. Each is empty while there is nothing to say. */
public final class Readouts {

    private final ActiveDocument active;
    private final FloatingPaste paste;
    private final Jobs jobs;
    private final ObservableValue<Pattern> area;
    private final ObservableValue<String> place;
    private final ObservableValue<String> distance;
    private final StringProperty contents = new SimpleStringProperty("");
    private Jobs.@Nullable Job counting;

    public Readouts(ActiveDocument active, Pointer pointer, FloatingPaste paste, Jobs jobs) {
        this.active = active;
        this.paste = paste;
        this.jobs = jobs;
        area = active.follow(it -> it.selection().areaProperty());
        place = Bindings.createStringBinding(
                () -> paste.floating()
                        .getValue()
                        .map(held -> ofPaste(held, paste.home().get()))
                        .orElseGet(() -> ofArea(pointer.drag().get().areaOr(active.selection()))),
                paste.floating(),
                paste.home(),
                pointer.drag(),
                area);
        distance = pointer.ruler().map(ruler -> ruler.map(Readouts::ofRuler).orElse(""));
        Stream.of(
                        paste.floating(),
                        area,
                        active.readable()
                                .map(now -> List.of(
                                        now.revision(),
                                        now.generation(),
                                        now.run().status())))
                .forEach(input -> input.subscribe((was, now) -> count()));
    }

    /** The selection's size and corner, or the paste's corner, offset and phase. */
    public ObservableValue<String> place() {
        return place;
    }

    /** The selection's population, and how it or the paste lies to another glider. */
    public ObservableValue<String> contents() {
        return contents;
    }

    public ObservableValue<String> distance() {
        return distance;
    }

    private void count() {
        if (counting != null) {
            counting.cancel();
        }
        Pattern selected = area.getValue();
        World world = active.world();
        FloatingPaste.Floating held = paste.floating().getValue().orElse(null);
        // The frame of a large run has the true cells only in view.
        boolean whole = active.snapshot().world().generation().equals(world.generation());
        Viewport view = active.camera().viewport();
        if (held != null && whole) {
            show(progress -> ofGliders(States.alive(held.rule(), held.cells()), world, progress)
                    .orElse(""));
        } else if (held == null
                && selected.bounds()
                        .filter(box ->
                                whole || (view.level() == 0 && view.visible().contains(box)))
                        .isPresent()) {
            show(progress -> ofSelection(selected, world, whole, progress));
        } else {
            contents.set("");
        }
    }

    private void show(Function<Progress, String> text) {
        counting = jobs.quietly(text, contents::set, why -> contents.set(""));
    }

    private static String ofSelection(Pattern area, World world, boolean whole, Progress progress) {
        BigInteger population = world.alive().overlap(area);
        String cells = Counts.brief(population) + (population.equals(BigInteger.ONE) ? " cell" : " cells");
        return whole && population.compareTo(BigInteger.TEN) <= 0
                ? cells
                        + ofGliders(
                                        world.alive().intersection(area),
                                        world.with(world.cells().minus(area)),
                                        progress)
                                .map(text -> " · " + text)
                                .orElse("")
                : cells;
    }

    private static Optional<String> ofGliders(Pattern cells, World rest, Progress progress) {
        return GliderPair.of(cells, rest, progress)
                .map(pair -> switch (pair.course()) {
                            case PARALLEL -> "Parallel";
                            case HEAD_ON -> "Head-on";
                            case CROSSING -> "Crossing";
                        }
                        + " gliders: lane " + signed(pair.lane()) + ", timing " + signed(pair.timing()));
    }

    private static String ofArea(Pattern area) {
        return area.bounds()
                .map(box -> Counts.exact(box.width()) + " × " + Counts.exact(box.height()) + " at " + corner(box))
                .orElse("");
    }

    private static String ofPaste(FloatingPaste.Floating held, Cell home) {
        return held.cells()
                        .occupied()
                        .bounds()
                        .map(box -> "Corner " + corner(box))
                        .orElse("Empty")
                + ", offset " + offset(held.place().x() - home.x(), held.place().y() - home.y())
                + ", phase " + signed(held.phase());
    }

    private static String ofRuler(Ruler ruler) {
        double length = Math.hypot((double) ruler.dx(), (double) ruler.dy());
        return String.format(Locale.ROOT, "Distance %,.1f, offset %s", length, offset(ruler.dx(), ruler.dy()));
    }

    private static String corner(Box box) {
        return "(" + box.x() + ", " + box.y() + ")";
    }

    private static String offset(long dx, long dy) {
        return "(" + signed(dx) + ", " + signed(dy) + ")";
    }

    private static String signed(long number) {
        return (number > 0 ? "+" : "") + number;
    }
}
