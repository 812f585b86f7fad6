package org.lifestudio.ui.action;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.feather.Feather;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.simulation.SimulationController;
import org.lifestudio.ui.model.ClipboardTransfer;
import org.lifestudio.ui.model.Pointer;
import org.lifestudio.ui.model.Selection;
import org.lifestudio.ui.model.Session;
import org.lifestudio.ui.model.Stamp;
import org.lifestudio.ui.model.Studio;
import org.lifestudio.ui.model.Tool;

/** Undo, the clipboard, the tools, and what can be done to a selection or a paste. */
final class EditActions {
    private final Studio studio;
    private final Selection selection;
    private final Stamp stamp;

    EditActions(Studio studio) {
        this.studio = studio;
        selection = studio.selection();
        stamp = studio.stamp();
    }

    List<Action> all() {
        return Stream.of(history(), clipboard(), tools(), ofSelection(), ofStamp())
                .flatMap(List::stream)
                .toList();
    }

    private List<Action> history() {
        ObservableValue<String> undo =
                studio.session().watch(now -> Objects.toString(now.timeline().undo(), ""));
        ObservableValue<String> redo =
                studio.session().watch(now -> Objects.toString(now.timeline().redo(), ""));
        return List.of(
                new Action("undo", "Undo", () -> travel(SimulationController::undo))
                        .label(undo.map(name -> ("Undo " + name).strip()))
                        .when(undo.map(name -> !name.isEmpty()))
                        .icon(Feather.CORNER_UP_LEFT)
                        .keys("Shortcut+Z"),
                new Action("redo", "Redo", () -> travel(SimulationController::redo))
                        .label(redo.map(name -> ("Redo " + name).strip()))
                        .when(redo.map(name -> !name.isEmpty()))
                        .icon(Feather.CORNER_UP_RIGHT)
                        .keys("Shortcut+Shift+Z", "Shortcut+Y"));
    }

    private List<Action> clipboard() {
        ClipboardTransfer clipping = new ClipboardTransfer(studio);
        return List.of(
                onSelection("cut", "Cut", clipping::cut).icon(Feather.SCISSORS).keys("Shortcut+X"),
                new Action("copy", "Copy", clipping::copy).icon(Feather.COPY).keys("Shortcut+C"),
                new Action("paste", "Paste", clipping::paste)
                        .icon(Feather.CLIPBOARD)
                        .keys("Shortcut+V"),
                new Action("selectAll", "Select All", selection::selectAll).keys("Shortcut+A"));
    }

    private List<Action> tools() {
        ObjectProperty<Tool> tool = studio.pointer().tool();
        return List.of(
                Flags.choice("toggleTool", "Toggle", tool, Tool.TOGGLE)
                        .icon(Feather.EDIT_2)
                        .hint("Draw from a dead cell, or erase from a live one. Shift makes a straight line.")
                        .keys("F2"),
                Flags.choice("paintTool", "Paint", tool, Tool.PAINT)
                        .icon(Feather.PLUS_SQUARE)
                        .hint("Bring cells to life"),
                Flags.choice("eraseTool", "Erase", tool, Tool.ERASE)
                        .icon(Feather.MINUS_SQUARE)
                        .hint("Remove cells"),
                Flags.choice("selectTool", "Select", tool, Tool.SELECT)
                        .icon(Feather.MOUSE_POINTER)
                        .hint("Drag a rectangle, Shift to add to it, or double-click an object")
                        .keys("F4"),
                Flags.choice("panTool", "Pan", tool, Tool.PAN)
                        .icon(Feather.MOVE)
                        .hint("Drag to move the view")
                        .keys("F5"),
                new Action("keyboardCursor", "Keyboard Cursor", this::showOrHideCursor)
                        .selected(studio.pointer().cursor().map(Optional::isPresent))
                        .keys("K"),
                new Action("toggleCell", "Toggle the Cell at the Cursor", this::toggleCell).keys("D"));
    }

    private List<Action> ofSelection() {
        return List.of(
                turning("rotateRight", "Rotate Right", Orientation.CLOCKWISE)
                        .icon(Feather.ROTATE_CW)
                        .keys("'>'"),
                turning("rotateLeft", "Rotate Left", Orientation.ANTICLOCKWISE)
                        .icon(Feather.ROTATE_CCW)
                        .keys("'<'"),
                turning("flipLeftRight", "Flip Left to Right", Orientation.FLIP_LEFT_RIGHT)
                        .keys("X"),
                turning("flipTopBottom", "Flip Top to Bottom", Orientation.FLIP_TOP_BOTTOM)
                        .keys("Y"),
                onSelection("invert", "Invert", selection::invert).hint("Swap live and dead cells"),
                onSelection("fill", "Fill at Random", selection::fillAtRandom).icon(Feather.SHUFFLE),
                onSelection("clearInside", "Clear Inside", selection::clear)
                        .icon(Feather.TRASH_2)
                        .keys("Delete"),
                onSelection("clearOutside", "Clear Outside", selection::clearOutside)
                        .icon(Feather.CROP)
                        .keys("Shift+Delete"));
    }

    private List<Action> ofStamp() {
        return List.of(
                Flags.choice("addMode", "Add", stamp.mode(), Stamp.Mode.ADD)
                        .hint("Keep the cells that are already there"),
                Flags.choice("replaceMode", "Replace", stamp.mode(), Stamp.Mode.REPLACE)
                        .hint("Clear its rectangle first"),
                Flags.choice("xorMode", "XOR", stamp.mode(), Stamp.Mode.XOR).hint("Toggle the cells under it"),
                new Action("place", "Place", stamp::place)
                        .icon(Feather.CHECK)
                        .hint("Put it down here (click or Enter)"));
    }

    private Action onSelection(String id, String name, Runnable handler) {
        return new Action(id, name, handler).when(selection.exists());
    }

    private Action turning(String id, String name, Orientation turn) {
        Runnable handler = () -> {
            if (stamp.isHeld()) {
                stamp.turn(turn);
            } else {
                selection.turn(name, turn);
            }
        };
        return new Action(id, name, handler)
                .when(stamp.held().flatMap(held -> selection.exists().map(exists -> held || exists)));
    }

    /** The cells may go back to where the selection no longer is. */
    private void travel(Consumer<SimulationController> move) {
        selection.deselect();
        move.accept(studio.controller());
    }

    private void showOrHideCursor() {
        Pointer pointer = studio.pointer();
        if (pointer.cursor().get().isPresent()) {
            pointer.cursor().set(Optional.empty());
        } else {
            pointer.putCursor(
                    pointer.cellOrMiddle(), studio.session().world().topology().box());
            studio.notices().tell("Arrows move the cursor, D toggles its cell, and Shift with arrows selects.");
        }
    }

    private void toggleCell() {
        studio.pointer()
                .cursor()
                .get()
                .ifPresentOrElse(
                        cell -> {
                            Session session = studio.session();
                            session.stroke(
                                    Pattern.of(List.of(cell)), !session.cells().isAlive(cell.x(), cell.y()));
                            studio.controller().endStroke();
                        },
                        this::showOrHideCursor);
    }
}
