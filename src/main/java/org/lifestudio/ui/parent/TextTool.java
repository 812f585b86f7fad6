package org.lifestudio.ui.parent;

import org.lifestudio.ui.action.Action;
import org.lifestudio.ui.control.Dialogs;
import org.lifestudio.ui.edit.FloatingPaste;

/** Writes words in cells. */
public final class TextTool {
    private TextTool() {}

    public static Action action(FloatingPaste paste, Dialogs dialogs) {
        return new Action("writeText", "Write text…", () -> {});
    }
}
