package org.lifestudio.ui.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.States;
import org.lifestudio.format.Reading;
import org.lifestudio.simulation.Lookahead;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.document.Document;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;

/** A paste or a library pattern that follows the pointer, from tab to tab, until it is placed. */
public final class FloatingPaste {
    public enum Mode {
        ADD,
        REPLACE,
        XOR
    }

    /** Cells centred on the origin, the rule that their states belong to, and where that origin is on the board. */
    public record Floating(String name, Rule rule, Cells shape, Cell place) {
        public Cells cells() {
            return shape.moved(place.x(), place.y());
        }
    }

    private final ActiveDocument active;
    private final Pointer pointer;
    private final Jobs jobs;
    private final Notices notices;
    private final ObjectProperty<Optional<Floating>> floating = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.ADD);

    /** Changes go one at a time, off the FX thread, since the pattern may be huge. */
    private final Deque<UnaryOperator<Cells>> changes = new ArrayDeque<>();

    private Jobs.@Nullable Job changing;

    public FloatingPaste(ActiveDocument active, Pointer pointer, Jobs jobs, Notices notices) {
        this.active = active;
        this.pointer = pointer;
        this.jobs = jobs;
        this.notices = notices;
        pointer.cell().subscribe(cell -> cell.ifPresent(this::moveTo));
    }

    public ObservableValue<Optional<Floating>> floating() {
        return floating;
    }

    public ObjectProperty<Mode> mode() {
        return mode;
    }

    public boolean isHeld() {
        return floating.get().isPresent();
    }

    public ObservableValue<Boolean> held() {
        return floating.map(Optional::isPresent);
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
        if (!runAlike(world.rule(), active.world().rule())) {
            Notices.Notice mismatch = notices.offer(
                    "That pattern is for the rule " + world.rule() + ", and this board runs "
                            + active.world().rule() + ".",
                    "Change rule",
                    () -> active.get().setRule(world.rule()));
            notices.keepWhile(mismatch, active.follow(Document::rule).map(rule -> !rule.equals(world.rule())));
        }
        floating.set(Optional.of(new Floating(name, world.rule(), world.cells().centred(), Cell.ORIGIN)));
        moveTo(pointer.cellOrMiddle());
    }

    public void nudge(long dx, long dy) {
        floating.get().ifPresent(held -> moveTo(held.place.plus(dx, dy)));
    }

    public void turn(Orientation turn) {
        change(shape -> shape.map(layer -> layer.oriented(turn)));
    }

    public void advance() {
        Rule rule = active.world().rule();
        floating.get()
                .ifPresent(held -> change(shape -> {
                    World here = World.of(held.rule, Topology.PLANE, shape);
                    return Lookahead.next(rule.states() < held.rule.states() ? here : here.with(rule))
                            .with(held.rule)
                            .cells();
                }));
    }

    public void place() {
        floating.get().ifPresent(held -> held.cells().occupied().bounds().ifPresent(box -> place(held, box)));
        cancel();
    }

    public void cancel() {
        changes.clear();
        if (changing != null) {
            changing.cancel();
            changing = null;
        }
        floating.set(Optional.empty());
    }

    private void place(Floating held, Box box) {
        Rule rule = active.world().rule();
        if (!held.shape.planes().isEmpty() && !States.keepsAll(held.rule, rule)) {
            notices.tell(
                    held.rule instanceof MarkedRule && rule.states() == 2
                            ? "Only the live cells were placed. To keep marks too, turn on History in the Edit menu first."
                            : "The rule " + rule + " does not have all the states of " + held.rule
                                    + ", so some were changed or left out.");
        }
        active.controller()
                .edit(
                        held.name,
                        switch (mode.get()) {
                            case ADD -> new Edit.Paste(Pattern.EMPTY, held.cells(), held.rule);
                            case REPLACE -> new Edit.Paste(Pattern.filled(box), held.cells(), held.rule);
                            case XOR -> new Edit.Invert(States.alive(held.rule, held.cells()));
                        });
        if (!active.world().topology().box().contains(box)) {
            notices.tell("The cells that fell outside the grid were left out.");
        }
    }

    /** Marks aside. */
    private static boolean runAlike(Rule one, Rule other) {
        return (one instanceof MarkedRule marked ? marked.base() : one)
                .equals(other instanceof MarkedRule marked ? marked.base() : other);
    }

    private void moveTo(Cell place) {
        floating.get()
                .filter(held -> held.shape.occupied().bounds().stream()
                        .allMatch(box -> Pattern.PLANE.contains(box.moved(place.x(), place.y()))))
                .ifPresent(held -> floating.set(Optional.of(new Floating(held.name, held.rule, held.shape, place))));
    }

    private void change(UnaryOperator<Cells> change) {
        changes.add(change);
        if (changing == null) {
            startNextChange();
        }
    }

    private void startNextChange() {
        UnaryOperator<Cells> change = changes.poll();
        Floating from = floating.get().orElse(null);
        changing = change == null || from == null
                ? null
                : jobs.quietly(progress -> change.apply(from.shape), this::changed, this::refused);
    }

    private void changed(Cells shape) {
        floating.set(floating.get().map(held -> new Floating(held.name, held.rule, shape, held.place)));
        startNextChange();
    }

    private void refused(String why) {
        notices.problem(why);
        startNextChange();
    }
}
