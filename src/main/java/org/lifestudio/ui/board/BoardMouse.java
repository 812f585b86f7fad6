package org.lifestudio.ui.board;

import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.lifestudio.render.Viewport;
import org.lifestudio.ui.action.Actions;
import org.lifestudio.ui.control.Wheel;
import org.lifestudio.workspace.edit.Drags;
import org.lifestudio.workspace.edit.Editing;
import org.lifestudio.workspace.edit.Pixel;
import org.lifestudio.workspace.edit.Pointer;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.value.Value;

/** Passes the mouse, touch and the wheel on the board to the workspace. */
final class BoardMouse {
    private final ActiveTab active;
    private final Pointer pointer;
    private final Drags drags;
    private final Node board;
    private final BoardMenus menus;
    private MouseButton button = MouseButton.NONE;

    /** Whether the board has had a press since the mouse came onto it. */
    private boolean pressedHere;

    BoardMouse(ActiveTab active, Editing editing, Actions actions, Node board) {
        menus = new BoardMenus(active, editing.paste(), actions);
        this.active = active;
        this.board = board;
        pointer = editing.pointer();
        drags = editing.drags();
    }

    void start() {
        board.setOnMouseEntered(event -> pointer.mouse().set(Optional.of(pixel(event))));
        board.setOnMouseMoved(board.getOnMouseEntered());
        // A menu's commands act where the menu was opened.
        board.setOnMouseExited(event -> {
            pressedHere = false;
            pointer.mouse().update(at -> at.filter(any -> menus.isShowing()));
        });
        // A right press is not taken for a request, since it may begin a drag that pans.
        board.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.CONTEXT_MENU || event.getCode() == KeyCode.F10 && event.isShiftDown()) {
                event.consume();
                menus.show(
                        board,
                        board.localToScreen(
                                board.getLayoutBounds().getCenterX(),
                                board.getLayoutBounds().getHeight() / 4));
            }
        });
        board.setOnMousePressed(this::pressed);
        board.setOnMouseDragged(event -> drags.dragTo(pixel(event), event.isShiftDown()));
        board.setOnMouseReleased(this::released);
        board.setOnScroll(this::scrolled);
        board.setOnZoom(
                event -> active.camera().zoom(event.getZoomFactor(), pixels(event.getX()), pixels(event.getY())));
        Value.computed(this::cursor, pointer.tool(), pointer.cell(), active.selectedArea())
                .subscribe(board::setCursor);
    }

    private void pressed(MouseEvent event) {
        // The first click of a double click may have been on a list or a card that has since made way for the board.
        if (drags.isUnderWay() || (event.getClickCount() > 1 && !pressedHere)) {
            return;
        }
        pressedHere = true;
        board.requestFocus();
        button = event.getButton();
        if (button == MouseButton.PRIMARY) {
            drags.press(pixel(event), event.isShiftDown(), event.getClickCount() == 2);
        } else {
            drags.pressToPan(pixel(event));
        }
    }

    private void released(MouseEvent event) {
        if (event.getButton() == button) {
            drags.release(pixel(event), event.isShiftDown());
            if (button == MouseButton.SECONDARY && event.isStillSincePress()) {
                menus.show(board, new Point2D(event.getScreenX(), event.getScreenY()));
            }
        }
        if (!board.contains(event.getX(), event.getY())) {
            pointer.mouse().set(Optional.empty());
        }
    }

    private void scrolled(ScrollEvent event) {
        // A finger on a touch screen sends scroll events too, but it is drawing.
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
                pointer.cell().get().filter(active.selection()::contains).isPresent() ? Cursor.MOVE : Cursor.CROSSHAIR;
            case LABEL -> Cursor.TEXT;
            case PICK, MEASURE -> Cursor.CROSSHAIR;
            case TOGGLE, PAINT, ERASE -> Cursor.DEFAULT;
        };
    }

    private Pixel pixel(MouseEvent event) {
        return new Pixel(pixels(event.getX()), pixels(event.getY()));
    }

    private double pixels(double units) {
        return units * active.camera().pixelRatio();
    }
}
