package org.lifestudio.ui.parent;

import org.lifestudio.ui.control.Dialogs;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.document.NewBoards;
import org.lifestudio.ui.edit.FloatingPaste;
import org.lifestudio.ui.file.PatternOpener;
import org.lifestudio.ui.service.FileChoosers;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;
import org.lifestudio.ui.service.Preferences;

/** Searches for what could have come before. */
public final class ParentSection {
    public ParentSection(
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
