package org.lifestudio.ui.board;

import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.TransferMode;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.ui.control.Wheel;
import org.lifestudio.ui.model.Studio;
import org.lifestudio.ui.model.Tool;

/** Turns mouse, touch, wheel and drops on the board into gestures. */
final class BoardMouse {
    private final Studio studio;
    private final Node board;
    private final ObjectProperty<DragPreview> draft;
    private final Wheel wheel = new Wheel();
    private @Nullable Gesture gesture;
    private MouseButton button = MouseButton.NONE;

    BoardMouse(Studio studio, Node board, ObjectProperty<DragPreview> draft) {
        this.studio = studio;
        this.board = board;
        this.draft = draft;
    }

    void start() {
        board.setOnMouseEntered(this::point);
        board.setOnMouseMoved(this::point);
        board.setOnMouseExited(event -> studio.pointer().mouse().set(Optional.empty()));
        board.setOnMousePressed(this::pressed);
        board.setOnMouseDragged(this::dragged);
        board.setOnMouseReleased(this::released);
        board.setOnScroll(this::scrolled);
        board.setOnZoom(
                event -> studio.camera().zoom(event.getZoomFactor(), pixels(event.getX()), pixels(event.getY())));
        board.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() || event.getDragboard().hasString()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        board.setOnDragDropped(this::dropped);
        board.cursorProperty()
                .bind(Bindings.createObjectBinding(
                        this::cursor,
                        studio.pointer().tool(),
                        studio.pointer().cell(),
                        studio.selection().areaProperty()));
    }

    private Gesture.Position point(MouseEvent event) {
        Point2D pixel = new Point2D(pixels(event.getX()), pixels(event.getY()));
        studio.pointer().mouse().set(Optional.of(pixel));
        return new Gesture.Position(
                pixel, studio.camera().viewport().cellAt(pixel.getX(), pixel.getY()), event.isShiftDown());
    }

    private void pressed(MouseEvent event) {
        if (gesture != null) {
            return;
        }
        board.requestFocus();
        studio.pointer().cursor().set(Optional.empty());
        Gesture.Position place = point(event);
        button = event.getButton();
        Tool tool = studio.pointer().tool().get();
        if (button == MouseButton.PRIMARY && studio.stamp().isHeld()) {
            studio.stamp().place();
        } else if (button != MouseButton.PRIMARY || tool == Tool.PAN) {
            gesture = new Gesture.Pan(studio.camera(), place);
        } else if (tool != Tool.SELECT) {
            boolean alive = tool == Tool.PAINT
                    || tool == Tool.TOGGLE
                            && !studio.session()
                                    .cells()
                                    .isAlive(place.cell().x(), place.cell().y());
            gesture = new Stroke(studio, place.cell(), alive);
        } else if (event.getClickCount() == 2) {
            studio.selection().addObjectAt(place.cell());
        } else if (!place.shift() && isSelected(place.cell())) {
            gesture = Gesture.Carry.of(studio, place.cell());
        } else {
            gesture = Gesture.Marquee.of(studio, place);
        }
    }

    private void dragged(MouseEvent event) {
        Gesture.Position place = point(event);
        if (gesture != null) {
            draft.set(gesture.dragTo(place));
        }
    }

    private void released(MouseEvent event) {
        Gesture ending = gesture;
        if (ending != null && event.getButton() == button) {
            gesture = null;
            draft.set(DragPreview.NONE);
            ending.endAt(point(event));
        }
        if (!board.contains(event.getX(), event.getY())) {
            studio.pointer().mouse().set(Optional.empty());
        }
    }

    /** A finger on a touch screen also scrolls, but it is drawing. */
    private void scrolled(ScrollEvent event) {
        int notches = event.isDirect() || event.isInertia() ? 0 : wheel.notches(event);
        for (int i = 0; i < Math.abs(notches); i++) {
            studio.camera().zoomOneNotch(notches > 0, pixels(event.getX()), pixels(event.getY()));
        }
    }

    private void dropped(DragEvent event) {
        Dragboard dropped = event.getDragboard();
        if (dropped.hasFiles() && !dropped.getFiles().isEmpty()) {
            studio.documents().open(dropped.getFiles().get(0).toPath());
        } else if (dropped.hasString()) {
            studio.documents().openText(dropped.getString(), "Dropped text");
        }
        event.setDropCompleted(true);
    }

    private Cursor cursor() {
        return switch (studio.pointer().tool().get()) {
            case PAN -> Cursor.OPEN_HAND;
            case SELECT ->
                studio.pointer().cell().getValue().filter(this::isSelected).isPresent()
                        ? Cursor.MOVE
                        : Cursor.CROSSHAIR;
            case TOGGLE, PAINT, ERASE -> Cursor.DEFAULT;
        };
    }

    private boolean isSelected(Cell cell) {
        return studio.selection().area().isAlive(cell.x(), cell.y());
    }

    private double pixels(double units) {
        return units * studio.camera().pixelRatio();
    }
}
