package org.lifestudio.ui.edit;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import org.lifestudio.analysis.placement.PhaseShift;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.States;
import org.lifestudio.format.Reading;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.document.Document;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;

/** A paste, a part or a library pattern that follows the pointer, from tab to tab, until it is placed. */
public final class FloatingPaste {

    /** In points. After a move by key, a hand that only trembles on the mouse must not take that back. */
    private static final double MOUSE_SLACK = 12;

    /**
     * Cells about the origin, the rule that their states belong to, and where that origin is on the board.
     *
     * @param phase how many generations the shape is later than {@code original}
     */
    public record Floating(String name, Rule rule, Cells shape, Cell place, Cells original, long phase) {

        public Cells cells() {
            return shape.moved(place.x(), place.y());
        }

        private Floating at(Cell other) {
            return new Floating(name, rule, shape, other, original, phase);
        }

        private Floating turned(Orientation turn) {
            UnaryOperator<Pattern> oriented = layer -> layer.oriented(turn);
            return new Floating(name, rule, shape.map(oriented), place, original.map(oriented), phase);
        }

        /** Counted from the original, so that whatever has been advanced can go back to it. */
        private Floating later(long generations, Rule boardRule, Progress progress) {
            World start = World.of(rule, Topology.PLANE, generations > 0 ? shape : original);
            World running = boardRule.states() < rule.states() ? start : start.with(boardRule);
            Cells next = PhaseShift.by(generations > 0 ? generations : phase + generations, running, progress);
            return new Floating(
                    name, rule, running.with(next).with(rule).cells(), place, original, phase + generations);
        }
    }

    private final ActiveDocument active;
    private final Pointer pointer;
    private final TaskLimit limit;
    private final Notices notices;
    private final ObjectProperty<Optional<Floating>> floating = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<PasteMode> mode = new SimpleObjectProperty<>(PasteMode.ADD);
    private final ObjectProperty<Cell> home = new SimpleObjectProperty<>(Cell.ORIGIN);

    /** Changes go off the FX thread, since the pattern may be huge. */
    private final JobQueue changes;

    private boolean repeats;

    /** Where the mouse was when a key last moved the paste. */
    private Optional<Point2D> restingMouse = Optional.empty();

    public FloatingPaste(ActiveDocument active, Pointer pointer, TaskLimit limit, Jobs jobs, Notices notices) {
        this.active = active;
        this.pointer = pointer;
        this.limit = limit;
        this.notices = notices;
        changes = new JobQueue(jobs, notices);
        pointer.cell().subscribe(cell -> cell.filter(any -> !isMouseResting()).ifPresent(this::follow));
        active.property()
                .subscribe((was, now) -> floating.get().ifPresent(held -> {
                    follow(pointer.cellOrMiddle());
                    home.set(pointer.cellOrMiddle());
                    offerRule(held.rule);
                }));
    }

    public ObservableValue<Optional<Floating>> floating() {
        return floating;
    }

    public ObjectProperty<PasteMode> mode() {
        return mode;
    }

    /** What its offset counts from: where it was copied, last placed or picked up. */
    public ObjectProperty<Cell> home() {
        return home;
    }

    public boolean isHeld() {
        return floating.get().isPresent();
    }

    public ObservableValue<Boolean> held() {
        return floating.map(Optional::isPresent);
    }

    /** Whether there is a paste or a selection to work on. */
    public ObservableValue<Boolean> heldOrSelected() {
        return held().flatMap(held -> active.hasSelection().map(selected -> held || selected));
    }

    /** The name is what undo will call it. */
    public void pickUp(String name, Reading reading) {
        World world = reading.document().world();
        cancel();
        reading.warningsWithoutChoice().forEach(notices::problem);
        if (world.pattern().isEmpty()) {
            notices.tell("That pattern has no live cells.");
            return;
        }
        Cells shape = world.cells().centred();
        home.set(pointer.cellOrMiddle());
        floating.set(Optional.of(new Floating(name, world.rule(), shape, Cell.ORIGIN, shape, 0)));
        follow(pointer.cellOrMiddle());
        offerRule(world.rule());
    }

    /** The same, but it stays in hand each time that it is placed. */
    public void pickUpToRepeat(String name, Reading reading) {
        pickUp(name, reading);
        repeats = true;
    }

    public void nudge(long dx, long dy) {
        restMouse();
        floating.get().ifPresent(held -> moveTo(held.place.plus(dx, dy)));
    }

    public void turn(Orientation turn) {
        change("Turning", (held, progress) -> held.turned(turn));
    }

    /** By itself, and back if the number is negative. */
    public void advance(long generations) {
        if (limit.refuses()) {
            return;
        }
        Rule rule = active.world().rule();
        change(
                generations < 0 ? "Rewinding" : "Advancing",
                (held, progress) -> held.later(generations, rule, progress));
    }

    public void place() {
        place(repeats);
    }

    public void placeAndKeep() {
        place(true);
    }

    public void cancel() {
        changes.cancel();
        repeats = false;
        restingMouse = Optional.empty();
        floating.set(Optional.empty());
    }

    /** Turns its cells about the board's origin, and then shifts them. It is for small patterns. */
    void jump(Orientation turn, Cell shift) {
        floating.set(floating.get()
                .map(held -> held.turned(turn).at(turn.apply(held.place).plus(shift.x(), shift.y()))));
    }

    /** It stays where it is until the mouse is really moved. */
    void restMouse() {
        restingMouse = pointer.mouse().get();
    }

    /** After the turns and steps that are under way, so that quick keys place what they meant. */
    private void place(boolean keeps) {
        Cell place = floating.get().map(Floating::place).orElse(Cell.ORIGIN);
        Document document = active.get();
        changes.whenIdle(() -> {
            floating.get().ifPresent(held -> placeOn(document, held.at(place)));
            home.set(place);
            if (!keeps) {
                cancel();
            }
        });
    }

    private void placeOn(Document document, Floating held) {
        Box box = held.cells().occupied().bounds().orElse(null);
        if (box == null) {
            return;
        }
        World world = document.board().world();
        Rule rule = world.rule();
        if (!held.shape.planes().isEmpty() && !States.keepsAll(held.rule, rule)) {
            notices.tell(
                    held.rule instanceof MarkedRule && rule.states() == 2
                            ? "Only the live cells were placed. To keep marks too, turn on History in the Edit menu first."
                            : "The rule " + rule + " does not have all the states of " + held.rule
                                    + ", so some were changed or left out.");
        }
        document.controller().edit(held.name, mode.get().edit(held.cells(), held.rule));
        if (!world.topology().box().contains(box)) {
            notices.tell("The cells that fell outside the grid were left out.");
        }
    }

    private void offerRule(Rule wanted) {
        if (!runAlike(wanted, active.world().rule())) {
            Notices.Notice mismatch = notices.offer(
                    "That pattern is for the rule " + wanted + ", and this board runs "
                            + active.world().rule() + ".",
                    "Change rule",
                    () -> active.get().setRule(wanted));
            notices.keepWhile(mismatch, active.follow(Document::rule).map(rule -> !rule.equals(wanted)));
        }
    }

    /** Marks aside. */
    private static boolean runAlike(Rule one, Rule other) {
        return (one instanceof MarkedRule marked ? marked.base() : one)
                .equals(other instanceof MarkedRule marked ? marked.base() : other);
    }

    private boolean isMouseResting() {
        return restingMouse
                .flatMap(rest -> pointer.mouse().get().map(rest::distance))
                .filter(distance -> distance < MOUSE_SLACK * active.camera().pixelRatio())
                .isPresent();
    }

    private void follow(Cell pointedAt) {
        restingMouse = Optional.empty();
        moveTo(pointedAt);
    }

    private void moveTo(Cell place) {
        floating.get()
                .filter(held -> held.shape.occupied().bounds().stream()
                        .allMatch(box -> Pattern.PLANE.contains(box.moved(place.x(), place.y()))))
                .ifPresent(held -> floating.set(Optional.of(held.at(place))));
    }

    private void change(String title, BiFunction<Floating, Progress, Floating> change) {
        changes.whenIdle(() -> floating.get()
                .ifPresent(from -> changes.run(
                        title,
                        progress -> change.apply(from, progress),
                        changed -> floating.set(floating.get().map(now -> changed.at(now.place))))));
    }
}
