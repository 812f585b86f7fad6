package org.lifestudio.ui.board;

import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.render.Viewport;
import org.lifestudio.ui.control.Wheel;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.edit.DragPreview;
import org.lifestudio.ui.edit.FloatingPaste;
import org.lifestudio.ui.edit.Pointer;
import org.lifestudio.ui.edit.Tool;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;

/** Turns mouse, touch and wheel on the board into gestures. */
final class BoardMouse {
    private final ActiveDocument active;
    private final Pointer pointer;
    private final FloatingPaste paste;
    private final Jobs jobs;
    private final Notices notices;
    private final Node board;
    private @Nullable Gesture gesture;
    private MouseButton button = MouseButton.NONE;

    BoardMouse(ActiveDocument active, Pointer pointer, FloatingPaste paste, Jobs jobs, Notices notices, Node board) {
        this.active = active;
        this.pointer = pointer;
        this.paste = paste;
        this.jobs = jobs;
        this.notices = notices;
        this.board = board;
    }

    void start() {
        board.setOnMouseEntered(this::point);
        board.setOnMouseMoved(this::point);
        board.setOnMouseExited(event -> pointer.mouse().set(Optional.empty()));
        board.setOnMousePressed(this::pressed);
        board.setOnMouseDragged(this::dragged);
        board.setOnMouseReleased(this::released);
        board.setOnScroll(this::scrolled);
        board.setOnZoom(
                event -> active.camera().zoom(event.getZoomFactor(), pixels(event.getX()), pixels(event.getY())));
        active.property().subscribe((was, now) -> abandon());
        board.cursorProperty()
                .bind(Bindings.createObjectBinding(
                        this::cursor,
                        pointer.tool(),
                        pointer.cell(),
                        active.follow(it -> it.selection().areaProperty())));
    }

    private Gesture.Position point(MouseEvent event) {
        Point2D pixel = new Point2D(pixels(event.getX()), pixels(event.getY()));
        pointer.mouse().set(Optional.of(pixel));
        return new Gesture.Position(
                pixel, active.camera().viewport().cellAt(pixel.getX(), pixel.getY()), event.isShiftDown());
    }

    private void pressed(MouseEvent event) {
        if (gesture != null) {
            return;
        }
        board.requestFocus();
        pointer.cursor().set(Optional.empty());
        Gesture.Position place = point(event);
        button = event.getButton();
        Tool tool = pointer.tool().get();
        if (button == MouseButton.PRIMARY && paste.isHeld() && place.shift()) {
            paste.placeAndKeep();
        } else if (button == MouseButton.PRIMARY && paste.isHeld()) {
            paste.place();
        } else if (button != MouseButton.PRIMARY || tool == Tool.PAN) {
            gesture = new Gesture.Pan(active.camera(), place);
        } else if (tool == Tool.MEASURE) {
            gesture = Gesture.Measure.of(pointer, place);
        } else if (tool == Tool.PICK) {
            pointer.drawWith(active.get()
                    .board()
                    .cells()
                    .stateAt(place.cell().x(), place.cell().y()));
        } else if (tool != Tool.SELECT) {
            int state = tool == Tool.TOGGLE
                    ? pointer.toggled(place.cell())
                    : tool == Tool.PAINT ? pointer.state().get() : 0;
            gesture = new Stroke(active.get(), notices, place.cell(), state);
        } else if (event.getClickCount() == 2) {
            active.selection().addObjectAt(place.cell(), jobs);
        } else if (!place.shift() && isSelected(place.cell())) {
            gesture = Gesture.MoveSelection.of(active.get(), place.cell());
        } else {
            gesture = Gesture.SelectRectangle.of(active.get(), place);
        }
    }

    private void dragged(MouseEvent event) {
        Gesture.Position place = point(event);
        if (gesture != null) {
            pointer.drag().set(gesture.dragTo(place));
        }
    }

    private void released(MouseEvent event) {
        Gesture ending = gesture;
        if (ending != null && event.getButton() == button) {
            abandon();
            ending.endAt(point(event));
        }
        if (!board.contains(event.getX(), event.getY())) {
            pointer.mouse().set(Optional.empty());
        }
    }

    private void abandon() {
        gesture = null;
        pointer.drag().set(DragPreview.NONE);
    }

    /** A finger on a touch screen also scrolls, but it is drawing. */
    private void scrolled(ScrollEvent event) {
        if (event.isDirect() || event.isInertia()) {
            return;
        }
        double notches = Wheel.distance(event);
        double x = pixels(event.getX());
        double y = pixels(event.getY());
        if (Wheel.isNotched(event)) {
            for (int i = 0; i < Math.abs(notches); i++) {
                active.camera().zoomOneNotch(notches > 0, x, y);
            }
        } else {
            active.camera().zoom(Math.pow(Viewport.ZOOM_STEP, notches), x, y);
        }
    }

    private Cursor cursor() {
        return switch (pointer.tool().get()) {
            case PAN -> Cursor.OPEN_HAND;
            case SELECT ->
                pointer.cell().getValue().filter(this::isSelected).isPresent() ? Cursor.MOVE : Cursor.CROSSHAIR;
            case PICK, MEASURE -> Cursor.CROSSHAIR;
            case TOGGLE, PAINT, ERASE -> Cursor.DEFAULT;
        };
    }

    private boolean isSelected(Cell cell) {
        return active.selection().area().isAlive(cell.x(), cell.y());
    }

    private double pixels(double units) {
        return units * active.camera().pixelRatio();
    }
}
