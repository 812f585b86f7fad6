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
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;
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

    /** Cells centred on the origin, and where that origin is on the board. */
    public record Floating(String name, Pattern shape, Cell place) {
        public Pattern cells() {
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
    private final Deque<UnaryOperator<Pattern>> changes = new ArrayDeque<>();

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
        reading.warnings().forEach(notices::problem);
        if (world.pattern().isEmpty()) {
            notices.tell("That pattern has no live cells.");
            return;
        }
        if (!world.rule().equals(active.world().rule())) {
            Notices.Notice mismatch = notices.offer(
                    "That pattern is for the rule " + world.rule() + ", and this board runs "
                            + active.world().rule() + ".",
                    "Change rule",
                    () -> active.get().setRule(world.rule()));
            notices.keepWhile(mismatch, active.follow(Document::rule).map(rule -> !rule.equals(world.rule())));
        }
        floating.set(Optional.of(new Floating(name, world.pattern().centred(), Cell.ORIGIN)));
        moveTo(pointer.cellOrMiddle());
    }

    public void nudge(long dx, long dy) {
        floating.get().ifPresent(held -> moveTo(held.place.plus(dx, dy)));
    }

    public void turn(Orientation turn) {
        change(shape -> shape.oriented(turn));
    }

    public void advance() {
        Rule rule = active.world().rule();
        change(shape -> Lookahead.next(World.of(rule, Topology.PLANE, shape)).pattern());
    }

    public void place() {
        floating.get().ifPresent(held -> held.cells().bounds().ifPresent(box -> place(held, box)));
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
        active.controller()
                .edit(
                        held.name,
                        switch (mode.get()) {
                            case ADD -> Edit.Paint.setting(held.cells());
                            case REPLACE -> new Edit.Paint(Pattern.filled(box), held.cells());
                            case XOR -> new Edit.Invert(held.cells());
                        });
        if (!active.world().topology().box().contains(box)) {
            notices.tell("The cells that fell outside the grid were left out.");
        }
    }

    private void moveTo(Cell place) {
        floating.get()
                .filter(held -> held.shape.bounds().stream()
                        .allMatch(box -> Pattern.PLANE.contains(box.moved(place.x(), place.y()))))
                .ifPresent(held -> floating.set(Optional.of(new Floating(held.name, held.shape, place))));
    }

    private void change(UnaryOperator<Pattern> change) {
        changes.add(change);
        if (changing == null) {
            startNextChange();
        }
    }

    private void startNextChange() {
        UnaryOperator<Pattern> change = changes.poll();
        Floating from = floating.get().orElse(null);
        changing = change == null || from == null
                ? null
                : jobs.quietly(progress -> change.apply(from.shape), this::changed, this::refused);
    }

    private void changed(Pattern shape) {
        floating.set(floating.get().map(held -> new Floating(held.name, shape, held.place)));
        startNextChange();
    }

    private void refused(String why) {
        notices.problem(why);
        startNextChange();
    }
}
