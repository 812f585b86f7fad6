package org.lifestudio.ui.model;

import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.lifestudio.analysis.objects.ObjectPicker;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Soup;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.simulation.history.Edit;

/** The selected area, which is itself a pattern, and the edits that act on it. */
public final class Selection {
    private final Session session;
    private final Preferences preferences;
    private final Jobs jobs;
    private final ObjectProperty<Pattern> area = new SimpleObjectProperty<>(Pattern.EMPTY);

    public Selection(Session session, Preferences preferences, Jobs jobs) {
        this.session = session;
        this.preferences = preferences;
        this.jobs = jobs;
    }

    public ObjectProperty<Pattern> areaProperty() {
        return area;
    }

    public Pattern area() {
        return area.get();
    }

    public boolean isEmpty() {
        return area().isEmpty();
    }

    public ObservableValue<Boolean> exists() {
        return area.map(cells -> !cells.isEmpty());
    }

    public void select(Pattern cells) {
        area.set(cells.cropped(session.world().topology().box()));
    }

    public void deselect() {
        area.set(Pattern.EMPTY);
    }

    public void selectAll() {
        World world = session.world();
        Optional<Box> all = world.topology() instanceof Grid grid
                ? Optional.of(grid.box())
                : world.pattern().bounds();
        select(all.map(Pattern::filled).orElse(Pattern.EMPTY));
    }

    /** Adds the object at a cell, and the dead cells in its box, but none of its neighbours' live ones. */
    public void addObjectAt(Cell cell) {
        World world = session.world();
        jobs.run(
                "Finding the object",
                progress -> around(ObjectPicker.objectAt(world, cell, progress), world),
                found -> select(area().union(found)));
    }

    /** Takes the selected cells as they are now. Cutting them out can be slow, so the supplier does that. */
    public Supplier<World> contents() {
        World world = session.world();
        Pattern selected = area();
        return () -> world.with(world.pattern().intersection(selected));
    }

    public void move(long dx, long dy) {
        carry("Move", Edit.Move.by(area(), dx, dy));
    }

    public void turn(String name, Orientation turn) {
        carry(name, Edit.Move.inPlace(area(), turn));
    }

    public void clear() {
        session.controller().edit("Clear Selection", Edit.Paint.clearing(area()));
    }

    public void clearOutside() {
        session.controller().edit("Clear Outside", new Edit.ClearOutside(area()));
    }

    public void invert() {
        session.controller().edit("Invert", new Edit.Invert(area()));
    }

    public void fillAtRandom() {
        Soup soup = new Soup(
                area().bounds().orElseThrow(),
                preferences.density(),
                ThreadLocalRandom.current().nextLong());
        session.controller().edit("Random Fill", new Edit.RandomFill(area(), soup));
    }

    private void carry(String name, Edit.Move move) {
        area.set(move.carry(area()));
        session.controller().edit(name, move);
    }

    private static Pattern around(Pattern object, World world) {
        return object.bounds()
                .map(box -> Pattern.filled(box).minus(world.pattern()).union(object))
                .orElse(object);
    }
}
