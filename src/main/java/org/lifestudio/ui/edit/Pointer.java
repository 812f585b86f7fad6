package org.lifestudio.ui.edit;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.render.Viewport;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.document.Document;

/** Where the user is pointing, with the mouse or with the keyboard cursor. */
public final class Pointer {
    private final ActiveDocument active;
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.TOGGLE);
    private final ObjectProperty<Integer> state = new SimpleObjectProperty<>(1);
    private final ObjectProperty<Optional<Point2D>> mouse = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Cell>> cursor = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<DragPreview> drag = new SimpleObjectProperty<>(DragPreview.NONE);
    private final ObjectProperty<Optional<Ruler>> ruler = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectBinding<Optional<Cell>> cell;

    public Pointer(ActiveDocument active) {
        this.active = active;
        active.property().subscribe((was, now) -> cursor.set(Optional.empty()));
        Stream.of(tool, active.property()).forEach(part -> part.subscribe((was, now) -> ruler.set(Optional.empty())));
        active.follow(Document::rule)
                .subscribe(rule -> state.set(rule.states() > 2 && state.get() < rule.states() ? state.get() : 1));
        cell = Bindings.createObjectBinding(
                () -> cursor.get()
                        .or(() ->
                                mouse.get().map(at -> active.camera().viewport().cellAt(at.getX(), at.getY()))),
                cursor,
                mouse,
                active.viewport());
    }

    public ObjectProperty<Tool> tool() {
        return tool;
    }

    /** What is drawn. */
    public ObjectProperty<Integer> state() {
        return state;
    }

    /** Takes a state, if the rule has it, and a tool that draws it. */
    public void drawWith(int chosen) {
        if (chosen >= 0 && chosen < active.get().rule().getValue().states()) {
            state.set(chosen);
            tool.set(tool.get() == Tool.PAINT ? Tool.PAINT : Tool.TOGGLE);
        }
    }

    /** What the Toggle tool makes of a cell. */
    public int toggled(Cell place) {
        return active.get().board().cells().stateAt(place.x(), place.y()) == state.get() ? 0 : state.get();
    }

    /** In the viewport's pixels; empty off the board. */
    public ObjectProperty<Optional<Point2D>> mouse() {
        return mouse;
    }

    public ObjectProperty<Optional<Cell>> cursor() {
        return cursor;
    }

    public ObjectProperty<DragPreview> drag() {
        return drag;
    }

    /** What the Measure tool has marked. */
    public ObjectProperty<Optional<Ruler>> ruler() {
        return ruler;
    }

    /** The cell under the keyboard cursor if it is shown, or else under the mouse. */
    public ObservableValue<Optional<Cell>> cell() {
        return cell;
    }

    public Cell cellOrMiddle() {
        return cell.get().orElseGet(() -> active.camera().viewport().visible().centre());
    }

    public void zoomOneNotch(boolean in) {
        Viewport view = active.camera().viewport();
        Point2D at = cursor.get()
                .map(place -> new Point2D(
                        view.left(place.x(), place.y()) + view.scale() / 2, view.top(place.y()) + view.rowHeight() / 2))
                .or(mouse::get)
                .orElse(new Point2D(view.width() / 2.0, view.height() / 2.0));
        active.camera().zoomOneNotch(in, at.getX(), at.getY());
    }

    /** Shows the keyboard cursor at the nearest cell of the board. */
    public void putCursor(Cell wanted) {
        Box board = active.world().topology().box();
        Cell place = new Cell(
                Math.max(board.x(), Math.min(board.right() - 1, wanted.x())),
                Math.max(board.y(), Math.min(board.bottom() - 1, wanted.y())));
        cursor.set(Optional.of(place));
        active.camera().reveal(Box.spanning(place, place));
    }
}
