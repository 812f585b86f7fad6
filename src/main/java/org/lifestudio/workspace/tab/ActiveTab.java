package org.lifestudio.workspace.tab;

import java.util.function.Function;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.render.Viewport;
import org.lifestudio.simulation.SimulationController;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.workspace.value.Value;

/** The tab in front. There is one canvas and one set of panels, and they follow it through this. */
public final class ActiveTab {
    private final Value<Tab> tab;
    private final Value<Snapshot> snapshots;

    ActiveTab(Value<Tab> tab) {
        this.tab = tab;
        snapshots = tab.flatMap(it -> it.board().snapshots());
    }

    /**
     * Returns the tab that is in front now. A job must keep the tab that it began with, since another may come to the
     * front.
     */
    public Tab get() {
        return tab.get();
    }

    public Value<Tab> tabs() {
        return tab;
    }

    /** Returns a value of whichever tab is in front. */
    public <T> Value<T> follow(Function<Tab, Value<T>> value) {
        return tab.flatMap(value);
    }

    /** Returns a part of the snapshot, whose listeners hear only when that part changes. */
    public <T> Value<T> watch(Function<Snapshot, T> part) {
        return snapshots.map(part);
    }

    /** See {@link ObservedBoard#readable}. */
    public Value<Snapshot> readable() {
        return follow(it -> it.board().readable());
    }

    public Value<Viewport> viewport() {
        return follow(it -> it.camera().viewports());
    }

    public Value<Pattern> selectedArea() {
        return follow(it -> it.selection().areas());
    }

    public Value<Boolean> hasSelection() {
        return selectedArea().map(area -> !area.isEmpty());
    }

    /** Returns whether the tab in front is an ordinary one, and not a lesson or puzzle. */
    public Value<Boolean> outsideTask() {
        return tab.map(it -> !it.holdsTask());
    }

    public SimulationController controller() {
        return get().controller();
    }

    public Snapshot snapshot() {
        return get().board().snapshot();
    }

    public BoardInView inView() {
        return get().board().inView();
    }

    public Camera camera() {
        return get().camera();
    }

    public Selection selection() {
        return get().selection();
    }
}
