package org.lifestudio.ui.action;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.ui.model.Studio;

/** The arrow keys move the first of these that there is: a paste, a selection, the keyboard cursor, the view. */
final class Arrows {
    private static final int PAN_FRACTION = 12;
    private static final int STRIDE = 10;

    private final Studio studio;

    /** Where the cursor was when Shift began a selection. */
    private @Nullable Cell anchor;

    Arrows(Studio studio) {
        this.studio = studio;
    }

    void press(KeyEvent event) {
        int stride = event.isShortcutDown() ? STRIDE : 1;
        int dx = stride * along(event.getCode(), KeyCode.LEFT, KeyCode.RIGHT);
        int dy = stride * along(event.getCode(), KeyCode.UP, KeyCode.DOWN);
        Cell cursor = studio.pointer().cursor().get().orElse(null);
        anchor = event.isShiftDown() && !studio.selection().isEmpty() ? anchor : null;
        if (studio.stamp().isHeld()) {
            studio.stamp().nudge(dx, dy);
        } else if (cursor != null && event.isShiftDown()) {
            Cell from = anchor == null ? cursor : anchor;
            anchor = from;
            moveCursor(cursor.plus(dx, dy));
            studio.selection()
                    .select(Pattern.filled(Box.spanning(from, studio.pointer().cellOrMiddle())));
        } else if (!studio.selection().isEmpty()) {
            studio.selection().move(dx, dy);
        } else if (cursor != null) {
            moveCursor(cursor.plus(dx, dy));
        } else {
            int pixels = studio.camera().viewport().height() / PAN_FRACTION;
            studio.camera().drag(-dx * pixels, -dy * pixels);
        }
    }

    private void moveCursor(Cell to) {
        studio.pointer().putCursor(to, studio.session().world().topology().box());
    }

    private static int along(KeyCode code, KeyCode back, KeyCode forward) {
        return code == forward ? 1 : code == back ? -1 : 0;
    }
}
