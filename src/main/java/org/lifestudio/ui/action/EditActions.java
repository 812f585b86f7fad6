package org.lifestudio.ui.action;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.simulation.SimulationController;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.workspace.edit.Editing;
import org.lifestudio.workspace.edit.FloatingPaste;
import org.lifestudio.workspace.edit.PasteMode;
import org.lifestudio.workspace.edit.Pointer;
import org.lifestudio.workspace.edit.Tool;
import org.lifestudio.workspace.file.ClipboardTransfer;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** The actions for undo, the clipboard, the tools, the selection and the paste. */
public final class EditActions {
    private final ActiveTab active;
    private final Pointer pointer;
    private final FloatingPaste paste;

    private final ClipboardTransfer clipboard;
    private final Preferences preferences;
    private final Notices notices;
    private final Actions actions;

    public EditActions(
            ActiveTab active,
            Editing editing,
            ClipboardTransfer clipboard,
            Preferences preferences,
            Notices notices,
            Actions actions) {
        this.actions = actions;
        this.active = active;
        pointer = editing.pointer();
        paste = editing.paste();

        this.clipboard = clipboard;
        this.preferences = preferences;
        this.notices = notices;
    }

    public List<Action> all() {
        return Stream.of(history(), clipboard(), tools(), ofSelection(), ofPaste())
                .flatMap(List::stream)
                .toList();
    }

    private List<Action> history() {
        return List.of(
                inHistory("Undo", Snapshot.Timeline::undo, SimulationController::undo)
                        .icon(Feather.CORNER_UP_LEFT)
                        .keys("Shortcut+Z"),
                inHistory("Redo", Snapshot.Timeline::redo, SimulationController::redo)
                        .icon(Feather.CORNER_UP_RIGHT)
                        .keys("Shortcut+Shift+Z", "Shortcut+Y"));
    }

    /** Returns Undo or Redo, with the name of the edit that is next in line. */
    private Action inHistory(
            String verb, Function<Snapshot.Timeline, @Nullable String> nextEdit, Consumer<SimulationController> move) {
        Value<String> next = active.watch(now -> Objects.toString(nextEdit.apply(now.timeline()), ""));
        Runnable handler = () -> {
            // The selected cells may move out from under the selection.
            active.selection().deselect();
            move.accept(active.controller());
        };
        return new Action(verb.toLowerCase(Locale.ROOT), verb, handler)
                .label(next.map(name -> (verb + " " + name).strip()))
                .when(next.map(name -> !name.isEmpty()));
    }

    private List<Action> clipboard() {
        return List.of(
                onSelection("cut", "Cut", clipboard::cut).icon(Feather.SCISSORS).keys("Shortcut+X"),
                new Action("copy", "Copy", clipboard::copy).icon(Feather.COPY).keys("Shortcut+C"),
                new Action("paste", "Paste", clipboard::paste)
                        .icon(Feather.CLIPBOARD)
                        .keys("Shortcut+V"),
                new Action("selectAll", "Select all", () -> active.selection().selectAll()).keys("Shortcut+A"),
                onSelection("deselect", "Deselect", () -> active.selection().deselect()));
    }

    private List<Action> tools() {
        Variable<Tool> tool = pointer.tool();
        return List.of(
                ToggleActions.choice("toggleTool", "Toggle", tool, Tool.TOGGLE)
                        .icon(Feather.EDIT_2)
                        .hint("Draw from a dead cell, or erase from a live one. Shift makes a straight line.")
                        .keys("F2"),
                ToggleActions.choice("paintTool", "Paint", tool, Tool.PAINT)
                        .icon(Feather.PLUS_SQUARE)
                        .hint("Bring cells to life"),
                ToggleActions.choice("eraseTool", "Erase", tool, Tool.ERASE)
                        .icon(Feather.MINUS_SQUARE)
                        .hint("Remove cells"),
                ToggleActions.choice("selectTool", "Select", tool, Tool.SELECT)
                        .icon(Feather.MOUSE_POINTER)
                        .hint("Drag a rectangle, Shift to add to it, or double-click an object")
                        .keys("F4"),
                ToggleActions.choice("panTool", "Pan", tool, Tool.PAN)
                        .icon(Feather.MOVE)
                        .hint("Drag to move the view")
                        .keys("F5"),
                ToggleActions.choice("measureTool", "Measure", tool, Tool.MEASURE)
                        .icon(Feather.MAXIMIZE_2)
                        .hint("Drag from one cell to another, or click one and Shift+click the other")
                        .keys("M"),
                new Action("keyboardCursor", "Keyboard cursor", this::showOrHideCursor)
                        .selected(pointer.cursor().map(Optional::isPresent))
                        .keys("K"),
                new Action("toggleCell", "Toggle the cell at the cursor", this::toggleCell).keys("D"));
    }

    private List<Action> ofSelection() {
        return List.of(
                turning("rotateRight", "Rotate right", Orientation.CLOCKWISE)
                        .icon(Feather.ROTATE_CW)
                        .keys("'>'"),
                turning("rotateLeft", "Rotate left", Orientation.ANTICLOCKWISE)
                        .icon(Feather.ROTATE_CCW)
                        .keys("'<'"),
                turning("flipLeftRight", "Flip left to right", Orientation.FLIP_LEFT_RIGHT)
                        .keys("X"),
                turning("flipTopBottom", "Flip top to bottom", Orientation.FLIP_TOP_BOTTOM)
                        .keys("Y"),
                onSelection("invert", "Invert", () -> active.selection().invert())
                        .hint("Swap live and dead cells"),
                onSelection("fill", "Fill at random", () -> active.selection().fillAtRandom(preferences.density()))
                        .icon(Feather.SHUFFLE)
                        .keys("Shortcut+5"),
                onSelection(
                                "clearInside",
                                "Clear inside",
                                () -> active.selection().clear())
                        .icon(Feather.TRASH_2)
                        .keys("Delete"),
                onSelection(
                                "clearOutside",
                                "Clear outside",
                                () -> active.selection().clearOutside())
                        .icon(Feather.CROP)
                        .keys("Shift+Delete"));
    }

    private List<Action> ofPaste() {
        Stream<Action> modes = Stream.of(PasteMode.values())
                .map(mode -> ToggleActions.choice(
                                mode.name().toLowerCase(Locale.ROOT) + "Mode",
                                "Paste mode: " + mode.title(),
                                paste.mode(),
                                mode)
                        .hint(mode.hint()));
        Stream<Action> whileHeld = Stream.of(
                new Action("advancePaste", "Advance the paste", () -> paste.advance(1))
                        .icon(Feather.FAST_FORWARD)
                        .hint("Advance it by one generation")
                        .keys("Space", "Ctrl+Space"),
                new Action("rewindPaste", "Rewind the paste", () -> paste.advance(-1))
                        .icon(Feather.REWIND)
                        .hint("Take it back by one generation")
                        .keys("Backspace", "Ctrl+Backspace"),
                new Action("place", "Place the paste", () -> paste.place(false))
                        .icon(Feather.CHECK)
                        .hint("Put it down here, as a click does")
                        .keys("Enter"),
                new Action("placeAndKeep", "Place the paste and keep it", () -> paste.place(true)).keys("Shift+Enter"));
        Action nextMode = new Action("nextPasteMode", "Next paste mode", () -> {
                    List<PasteMode> all = List.of(PasteMode.values());
                    paste.mode().update(mode -> all.get((all.indexOf(mode) + 1) % all.size()));
                    notices.tell("The paste mode is now " + paste.mode().get().title() + ".");
                })
                .keys("Shift+M");
        return Stream.of(modes, Stream.of(nextMode), whileHeld.map(action -> action.when(paste.held())))
                .flatMap(actions -> actions)
                .toList();
    }

    private Action onSelection(String id, String name, Runnable handler) {
        return new Action(id, name, handler).when(active.hasSelection());
    }

    private Action turning(String id, String name, Orientation turn) {
        Runnable handler = () -> {
            if (paste.isHeld()) {
                paste.turn(turn);
            } else {
                active.selection().turn(name, turn);
            }
        };
        return new Action(id, name, handler).when(paste.heldOrSelected());
    }

    private void showOrHideCursor() {
        if (pointer.cursor().get().isPresent()) {
            pointer.cursor().set(Optional.empty());
        } else {
            pointer.putCursor(pointer.cellOrMiddle());
            notices.keepWhile(
                    notices.tell(actions.withKeys(
                            "Arrows move the cursor, {toggleCell} toggles its cell, and Shift with arrows selects.")),
                    pointer.cursor().map(Optional::isPresent));
        }
    }

    private void toggleCell() {
        pointer.cursor()
                .get()
                .ifPresentOrElse(
                        cell -> {
                            active.get().board().stroke(Pattern.of(List.of(cell)), pointer.toggled(cell));
                            active.controller().endStroke();
                        },
                        this::showOrHideCursor);
    }
}
