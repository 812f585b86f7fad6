package org.lifestudio.workspace.edit;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.lifestudio.analysis.conduit.Conduit;
import org.lifestudio.analysis.conduit.Conduits;
import org.lifestudio.analysis.rewind.GliderPair;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.States;
import org.lifestudio.render.Viewport;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.job.Latest;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.BoardInView;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** The figures of the selection, the paste and the ruler, as text. Each is empty while there is nothing to say. */
public final class Readouts {

    private final ActiveTab active;
    private final FloatingPaste paste;
    private final Jobs jobs;
    private final Value<Pattern> area;
    private final Value<String> place;
    private final Value<String> distance;
    private final Variable<String> contents = new Variable<>("");
    private final Latest counting = new Latest();
    private final Latest recognising = new Latest();

    /** The conduit that the paste's shape is, around the origin as the shape is. */
    private final Variable<Optional<Conduit>> recognised = new Variable<>(Optional.empty());

    private final Value<Optional<Conduit>> conduit;

    public Readouts(ActiveTab active, Pointer pointer, FloatingPaste paste, Jobs jobs) {
        this.active = active;
        this.paste = paste;
        this.jobs = jobs;
        area = active.selectedArea();
        place = Value.computed(
                () -> paste.floating()
                        .get()
                        .map(held -> ofPaste(held, paste.home().get()))
                        .orElseGet(() -> ofArea(pointer.drag().get().areaOr(active.selection()))),
                paste.floating(),
                paste.home(),
                pointer.drag(),
                area);
        distance = pointer.ruler().map(ruler -> ruler.map(Readouts::ofRuler).orElse(""));
        conduit = Value.computed(
                () -> paste.floating()
                        .get()
                        .flatMap(held -> recognised
                                .get()
                                .map(found -> found.moved(
                                        held.place().x(), held.place().y()))),
                paste.floating(),
                recognised);
        Value.onAnyChange(
                this::recognise, paste.floating().map(held -> held.map(HeldPattern::shape)), active.follow(Tab::rule));
        Value.onAnyChange(
                this::count,
                recognised,
                paste.floating(),
                area,
                active.readable()
                        .map(now -> List.of(
                                now.revision(), now.generation(), now.run().status())));
    }

    /** Returns the selection's size and corner, or the paste's corner, offset and phase. */
    public Value<String> place() {
        return place;
    }

    /**
     * Returns the selection's population. For a selected or pasted glider, it gives the lane and timing against
     * another, and for a conduit in hand its delay and repeat time.
     */
    public Value<String> contents() {
        return contents;
    }

    public Value<String> distance() {
        return distance;
    }

    /** Returns the known conduit or reflector that is in hand, with its input and output where they are on the board. */
    public Value<Optional<Conduit>> conduit() {
        return conduit;
    }

    private void recognise() {
        recognising.stop();
        recognised.set(Optional.empty());
        Rule rule = active.get().rule().get();
        paste.floating()
                .get()
                .ifPresent(held -> recognising.set(
                        jobs.quietly(progress -> Conduits.recognise(held.world().with(rule)), recognised::set)));
    }

    private void count() {
        counting.stop();
        Pattern selected = area.get();
        BoardInView inView = active.inView();
        World world = active.snapshot().world();
        HeldPattern held = paste.floating().get().orElse(null);
        // While a large board runs, the snapshot's world lags behind, and only the cells in view are up to date.
        boolean whole = world.generation().equals(inView.generation());
        Viewport view = active.camera().viewport();
        if (recognised.get().isPresent()) {
            Conduit known = recognised.get().get();
            contents.set(known.facts().name() + " · " + known.summary());
        } else if (held != null && whole) {
            show(progress -> ofGliders(States.alive(held.rule(), held.cells()), world, progress)
                    .orElse(""));
        } else if (held == null && whole && !selected.isEmpty()) {
            show(progress -> ofSelection(selected, world, progress));
        } else if (held == null
                && view.level() == 0
                && selected.bounds().filter(view.visible()::contains).isPresent()) {
            show(progress -> ofPopulation(inView.alive().overlap(selected)));
        } else {
            contents.set("");
        }
    }

    private void show(Function<Progress, String> text) {
        counting.set(jobs.quietly(text, contents::set).onRefused(why -> contents.set("")));
    }

    private static String ofPopulation(BigInteger population) {
        return Counts.brief(population) + (population.equals(BigInteger.ONE) ? " cell" : " cells");
    }

    private static String ofSelection(Pattern area, World world, Progress progress) {
        BigInteger population = world.alive().overlap(area);
        String cells = ofPopulation(population);
        return population.compareTo(BigInteger.TEN) <= 0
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
                .map(box -> Counts.exact(box.width()) + " × " + Counts.exact(box.height()) + " at "
                        + box.corner().text())
                .orElse("");
    }

    private static String ofPaste(HeldPattern held, Cell home) {
        return held.cells()
                        .occupied()
                        .bounds()
                        .map(box -> "Corner " + box.corner().text())
                        .orElse("Empty")
                + ", offset " + offset(held.place().x() - home.x(), held.place().y() - home.y())
                + ", phase " + signed(held.phase());
    }

    private static String ofRuler(Ruler ruler) {
        double length = ruler.from().distanceTo(ruler.to());
        return String.format(Locale.ROOT, "Distance %,.1f, offset %s", length, offset(ruler.dx(), ruler.dy()));
    }

    private static String offset(long dx, long dy) {
        return "(" + signed(dx) + ", " + signed(dy) + ")";
    }

    private static String signed(long number) {
        return (number > 0 ? "+" : "") + number;
    }
}
