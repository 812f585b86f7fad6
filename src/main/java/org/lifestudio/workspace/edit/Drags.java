package org.lifestudio.workspace.edit;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.Selection;
import org.lifestudio.workspace.user.Notices;

/** Turns a press, a drag and a release on the board into a gesture of the chosen tool. */
public final class Drags {
    /** The fewest pixels to a cell at which a stroke can be seen. From further out, a stray click would do hidden harm. */
    private static final double DRAWS_FROM = 0.25;

    private final ActiveTab active;
    private final Pointer pointer;
    private final FloatingPaste paste;
    private final Labels labels;
    private final Jobs jobs;
    private final Notices notices;
    private @Nullable Gesture gesture;

    Drags(ActiveTab active, Pointer pointer, FloatingPaste paste, Labels labels, Jobs jobs, Notices notices) {
        this.labels = labels;
        this.active = active;
        this.pointer = pointer;
        this.paste = paste;
        this.jobs = jobs;
        this.notices = notices;
        active.tabs().onChange(this::abandon);
    }

    public boolean isUnderWay() {
        return gesture != null;
    }

    /** Handles a press of the main button, which places the paste if there is one, or else uses the tool. */
    public void press(Pixel pixel, boolean shift, boolean doubleClick) {
        Gesture.Position place = pressAt(pixel, shift);
        Cell cell = place.cell();
        if (paste.isHeld()) {
            paste.place(shift);
            return;
        }
        switch (pointer.tool().get()) {
            case TOGGLE -> draw(cell, pointer.toggled(cell));
            case PAINT -> draw(cell, pointer.state().get());
            case ERASE -> draw(cell, 0);
            case PICK -> pointer.drawWith(active.get().board().cells().stateAt(cell.x(), cell.y()));
            case SELECT -> select(place, doubleClick);
            case PAN -> gesture = new Gesture.Pan(active.camera(), place);
            case MEASURE -> gesture = Gesture.Measure.of(pointer, place);
            case LABEL -> gesture = new Gesture.Label(labels);
        }
    }

    /** Handles a press of any other button, which pans whatever the tool is. */
    public void pressToPan(Pixel pixel) {
        gesture = new Gesture.Pan(active.camera(), pressAt(pixel, false));
    }

    public void dragTo(Pixel pixel, boolean shift) {
        Gesture.Position place = pointAt(pixel, shift);
        if (gesture != null) {
            pointer.drag().set(gesture.dragTo(place));
        }
    }

    public void release(Pixel pixel, boolean shift) {
        Gesture ending = gesture;
        if (ending != null) {
            abandon();
            ending.endAt(pointAt(pixel, shift));
        }
    }

    private void draw(Cell start, int state) {
        if (active.camera().viewport().scale() < DRAWS_FROM) {
            notices.tell("Zoom in to draw. From this far out, you could not see what changed.");
        } else {
            gesture = new Stroke(active.get(), notices, start, state);
        }
    }

    private void select(Gesture.Position place, boolean doubleClick) {
        Selection selection = active.selection();
        if (doubleClick) {
            selection.addObjectAt(place.cell(), jobs);
        } else if (!place.shift() && selection.contains(place.cell())) {
            gesture = Gesture.MoveSelection.of(active.get(), place.cell());
        } else {
            gesture = Gesture.SelectRectangle.of(active.get(), place);
        }
    }

    private Gesture.Position pressAt(Pixel pixel, boolean shift) {
        pointer.cursor().set(Optional.empty());
        return pointAt(pixel, shift);
    }

    private Gesture.Position pointAt(Pixel pixel, boolean shift) {
        pointer.mouse().set(Optional.of(pixel));
        return new Gesture.Position(pixel, active.camera().viewport().cellAt(pixel.x(), pixel.y()), shift);
    }

    private void abandon() {
        gesture = null;
        pointer.drag().set(DragPreview.NONE);
    }
}
