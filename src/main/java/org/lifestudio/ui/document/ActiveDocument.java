package org.lifestudio.ui.document;

import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import org.lifestudio.core.World;
import org.lifestudio.render.Viewport;
import org.lifestudio.simulation.SimulationController;
import org.lifestudio.simulation.Snapshot;

/** The document in front. There is one canvas and one set of panels, and they follow it through this. */
public final class ActiveDocument {
    private final ObservableValue<Document> document;
    private final ObservableValue<Snapshot> snapshots;

    ActiveDocument(ObservableValue<Document> document) {
        this.document = document;
        snapshots = document.flatMap(it -> it.board().snapshotProperty());
    }

    /** An action asks when it runs, and a job keeps the one that it began with. */
    public Document get() {
        return document.getValue();
    }

    public ObservableValue<Document> property() {
        return document;
    }

    /** A property of whichever document is in front. */
    public <T> ObservableValue<T> follow(Function<Document, ObservableValue<T>> property) {
        return document.flatMap(property);
    }

    /** A part of the snapshot, whose change listeners hear only when that part changes. */
    public <T> ObservableValue<T> watch(Function<Snapshot, T> part) {
        return snapshots.map(part);
    }

    /** See {@link ObservedBoard#readableProperty}. */
    public ObservableValue<Snapshot> readable() {
        return follow(it -> it.board().readableProperty());
    }

    public ObservableValue<Viewport> viewport() {
        return follow(it -> it.camera().viewportProperty());
    }

    public ObservableValue<Boolean> hasSelection() {
        return follow(it -> it.selection().areaProperty()).map(area -> !area.isEmpty());
    }

    public SimulationController controller() {
        return get().controller();
    }

    public Snapshot snapshot() {
        return get().board().snapshot();
    }

    /** See {@link ObservedBoard#world}. */
    public World world() {
        return get().board().world();
    }

    public Camera camera() {
        return get().camera();
    }

    public Selection selection() {
        return get().selection();
    }
}
