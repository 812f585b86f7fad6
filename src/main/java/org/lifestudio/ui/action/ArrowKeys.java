package org.lifestudio.ui.action;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.workspace.edit.FloatingPaste;
import org.lifestudio.workspace.edit.Pointer;
import org.lifestudio.workspace.tab.ActiveTab;

/**
 * The arrow keys move the paste if there is one, or else the selection, or else the keyboard cursor, or else the view. In a
 * task they lead to the choices or bring the cursor out, since a child would not know the keys for those.
 */
public final class ArrowKeys {
    private static final int PAN_FRACTION = 12;
    private static final int STRIDE = 10;

    private final ActiveTab active;
    private final Pointer pointer;
    private final FloatingPaste paste;
    private final Runnable startAnswering;

    /** Where the cursor was when Shift began a selection. */
    private @Nullable Cell anchor;

    public ArrowKeys(ActiveTab active, Pointer pointer, FloatingPaste paste, Runnable startAnswering) {
        this.startAnswering = startAnswering;
        this.active = active;
        this.pointer = pointer;
        this.paste = paste;
    }

    void press(KeyEvent event) {
        int stride = event.isShortcutDown() ? STRIDE : 1;
        int dx = stride * along(event.getCode(), KeyCode.LEFT, KeyCode.RIGHT);
        int dy = stride * along(event.getCode(), KeyCode.UP, KeyCode.DOWN);
        Cell cursor = pointer.cursor().get().orElse(null);
        anchor = event.isShiftDown() && !active.selection().isEmpty() ? anchor : null;
        if (paste.isHeld()) {
            paste.nudge(dx, dy);
        } else if (cursor != null && event.isShiftDown()) {
            Cell from = anchor == null ? cursor : anchor;
            anchor = from;
            pointer.putCursor(cursor.plus(dx, dy));
            active.selection().select(Pattern.filled(Box.spanning(from, pointer.cellOrMiddle())));
        } else if (!active.selection().isEmpty()) {
            active.selection().nudge(dx, dy);
        } else if (cursor != null) {
            pointer.putCursor(cursor.plus(dx, dy));
        } else if (active.get().holdsTask()) {
            startAnswering.run();
        } else {
            int pixels = active.camera().viewport().height() / PAN_FRACTION;
            active.camera().drag(-dx * pixels, -dy * pixels);
        }
    }

    private static int along(KeyCode code, KeyCode back, KeyCode forward) {
        return code == forward ? 1 : code == back ? -1 : 0;
    }
}
