package org.lifestudio.workspace.edit;

import java.util.Optional;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.render.Viewport;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** Where the user is pointing, with the mouse or with the keyboard cursor, and with which tool. */
public final class Pointer {
    private final ActiveTab active;
    private final Variable<Tool> tool = new Variable<>(Tool.TOGGLE);
    private final Variable<Integer> state = new Variable<>(1);
    private final Variable<Optional<Pixel>> mouse = new Variable<>(Optional.empty());
    private final Variable<Optional<Cell>> cursor = new Variable<>(Optional.empty());
    private final Variable<DragPreview> drag = new Variable<>(DragPreview.NONE);
    private final Variable<Optional<Ruler>> ruler = new Variable<>(Optional.empty());
    private final Value<Optional<Cell>> cell;

    public Pointer(ActiveTab active) {
        this.active = active;
        active.tabs().onChange(() -> cursor.set(Optional.empty()));
        Value.onAnyChange(() -> ruler.set(Optional.empty()), tool, active.tabs());
        active.follow(Tab::rule)
                .subscribe(rule -> state.set(rule.states() > 2 && state.get() < rule.states() ? state.get() : 1));
        cell = Value.computed(
                () -> cursor.get()
                        .or(() ->
                                mouse.get().map(at -> active.camera().viewport().cellAt(at.x(), at.y()))),
                cursor,
                mouse,
                active.viewport());
    }

    public Variable<Tool> tool() {
        return tool;
    }

    /** Returns the state that the tools draw with. */
    public Variable<Integer> state() {
        return state;
    }

    /** Chooses the state to draw with, if the rule has it. The tool becomes Toggle, unless it is Paint. */
    public void drawWith(int chosen) {
        if (chosen >= 0 && chosen < active.get().rule().get().states()) {
            state.set(chosen);
            tool.set(tool.get() == Tool.PAINT ? Tool.PAINT : Tool.TOGGLE);
        }
    }

    /** Returns the state that the Toggle tool would give a cell. */
    public int toggled(Cell place) {
        return active.get().board().cellsToEdit().stateAt(place.x(), place.y()) == state.get() ? 0 : state.get();
    }

    /** Returns where the mouse is in the viewport's pixels, or empty if it is off the board. */
    public Variable<Optional<Pixel>> mouse() {
        return mouse;
    }

    public Variable<Optional<Cell>> cursor() {
        return cursor;
    }

    public Variable<DragPreview> drag() {
        return drag;
    }

    /** Returns the ruler that the Measure tool has drawn, if there is one. */
    public Variable<Optional<Ruler>> ruler() {
        return ruler;
    }

    /** Returns the cell under the keyboard cursor if that is shown, or else the cell under the mouse. */
    public Value<Optional<Cell>> cell() {
        return cell;
    }

    public Cell cellOrMiddle() {
        return cell.get().orElseGet(() -> active.camera().viewport().visible().centre());
    }

    public void zoomOneNotch(boolean in) {
        Viewport view = active.camera().viewport();
        Pixel at = cursor.get()
                .map(place -> new Pixel(
                        view.left(place.x(), place.y()) + view.scale() / 2, view.top(place.y()) + view.rowHeight() / 2))
                .or(mouse::get)
                .orElse(new Pixel(view.width() / 2.0, view.height() / 2.0));
        active.camera().zoomOneNotch(in, at.x(), at.y());
    }

    /** Shows the keyboard cursor at the nearest cell of the board. */
    public void putCursor(Cell wanted) {
        Box board = active.inView().topology().box();
        Cell place = new Cell(
                Math.max(board.x(), Math.min(board.right() - 1, wanted.x())),
                Math.max(board.y(), Math.min(board.bottom() - 1, wanted.y())));
        cursor.set(Optional.of(place));
        active.camera().reveal(Box.of(place));
    }
}
