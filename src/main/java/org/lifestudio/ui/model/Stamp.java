package org.lifestudio.ui.model;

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

/** A paste or a library pattern that follows the pointer until it is placed. */
public final class Stamp {
    public enum Mode {
        ADD,
        REPLACE,
        XOR
    }

    /** Cells centred on the origin, and where that origin is on the board. */
    public record Preview(String name, Pattern shape, Cell place) {
        public Pattern cells() {
            return shape.moved(place.x(), place.y());
        }
    }

    private final Session session;
    private final Pointer pointer;
    private final Jobs jobs;
    private final Notices notices;
    private final ObjectProperty<Optional<Preview>> preview = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.ADD);

    /** Changes go one at a time, off the FX thread, since the pattern may be huge. */
    private final Deque<UnaryOperator<Pattern>> changes = new ArrayDeque<>();

    private Jobs.@Nullable Job changing;

    public Stamp(Session session, Pointer pointer, Jobs jobs, Notices notices) {
        this.session = session;
        this.pointer = pointer;
        this.jobs = jobs;
        this.notices = notices;
        pointer.cell().subscribe(cell -> cell.ifPresent(this::moveTo));
    }

    public ObservableValue<Optional<Preview>> preview() {
        return preview;
    }

    public ObjectProperty<Mode> mode() {
        return mode;
    }

    public boolean isHeld() {
        return preview.get().isPresent();
    }

    public ObservableValue<Boolean> held() {
        return preview.map(Optional::isPresent);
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
        if (!world.rule().equals(session.world().rule())) {
            notices.offer(
                    "That pattern is for the rule " + world.rule() + ", and this board runs "
                            + session.world().rule() + ".",
                    "Change rule",
                    () -> session.controller().edit("Change Rule", new Edit.ChangeRule(world.rule())));
        }
        preview.set(Optional.of(new Preview(name, world.pattern().centred(), Cell.ORIGIN)));
        moveTo(pointer.cellOrMiddle());
    }

    public void nudge(long dx, long dy) {
        preview.get().ifPresent(held -> moveTo(held.place.plus(dx, dy)));
    }

    public void turn(Orientation turn) {
        change(shape -> shape.oriented(turn));
    }

    public void advance() {
        Rule rule = session.world().rule();
        change(shape -> Lookahead.next(World.of(rule, Topology.PLANE, shape)).pattern());
    }

    public void place() {
        preview.get().ifPresent(held -> held.cells().bounds().ifPresent(box -> place(held, box)));
        cancel();
    }

    public void cancel() {
        changes.clear();
        if (changing != null) {
            changing.cancel();
            changing = null;
        }
        preview.set(Optional.empty());
    }

    private void place(Preview held, Box box) {
        session.controller()
                .edit(
                        held.name,
                        switch (mode.get()) {
                            case ADD -> Edit.Paint.setting(held.cells());
                            case REPLACE -> new Edit.Paint(Pattern.filled(box), held.cells());
                            case XOR -> new Edit.Invert(held.cells());
                        });
        if (!session.world().topology().box().contains(box)) {
            notices.tell("The cells that fell outside the grid were left out.");
        }
    }

    private void moveTo(Cell place) {
        preview.get()
                .filter(held -> held.shape.bounds().stream()
                        .allMatch(box -> Pattern.PLANE.contains(box.moved(place.x(), place.y()))))
                .ifPresent(held -> preview.set(Optional.of(new Preview(held.name, held.shape, place))));
    }

    private void change(UnaryOperator<Pattern> change) {
        changes.add(change);
        if (changing == null) {
            startNextChange();
        }
    }

    private void startNextChange() {
        UnaryOperator<Pattern> change = changes.poll();
        Preview from = preview.get().orElse(null);
        changing = change == null || from == null
                ? null
                : jobs.quietly(progress -> change.apply(from.shape), this::changed, this::refused);
    }

    private void changed(Pattern shape) {
        preview.set(preview.get().map(held -> new Preview(held.name, shape, held.place)));
        startNextChange();
    }

    private void refused(String why) {
        notices.problem(why);
        startNextChange();
    }
}
