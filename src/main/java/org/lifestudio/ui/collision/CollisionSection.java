package org.lifestudio.ui.collision;

import org.lifestudio.ui.control.Dialogs;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.document.NewBoards;
import org.lifestudio.ui.edit.FloatingPaste;
import org.lifestudio.ui.file.PatternOpener;
import org.lifestudio.ui.service.FileChoosers;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;
import org.lifestudio.ui.service.Preferences;

/** Lists the ways in which two objects can meet. */
public final class CollisionSection {
    public CollisionSection(
            ActiveDocument active,
            NewBoards boards,
            PatternOpener opener,
            FloatingPaste paste,
            Preferences preferences,
            Jobs jobs,
            Notices notices,
            FileChoosers choosers,
            Dialogs dialogs) {}
}
