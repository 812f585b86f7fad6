package org.lifestudio.ui.learn;

import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.lifestudio.storage.DataDirectory;
import org.lifestudio.ui.action.Actions;
import org.lifestudio.ui.control.Dialogs;
import org.lifestudio.ui.document.OpenDocuments;
import org.lifestudio.ui.edit.Pointer;
import org.lifestudio.ui.file.PatternOpener;
import org.lifestudio.ui.panel.SidePanel;
import org.lifestudio.ui.service.Desktop;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;
import org.lifestudio.ui.service.Preferences;

/** Lessons and puzzles in the window. */
public final class Learning {
    public Learning(
            OpenDocuments documents,
            PatternOpener opener,
            Pointer pointer,
            SidePanel panel,
            Actions actions,
            Preferences preferences,
            Jobs jobs,
            Notices notices,
            Desktop desktop,
            Dialogs dialogs,
            DataDirectory home,
            Runnable toBoard) {}

    public Node page() {
        return new VBox();
    }

    public Node around(Node board) {
        return board;
    }
}
