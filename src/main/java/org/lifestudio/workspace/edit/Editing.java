package org.lifestudio.workspace.edit;

import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.user.Questions;

/** The objects that serve editing by hand. They all follow the tab in front. */
public record Editing(
        Pointer pointer,
        Drags drags,
        FloatingPaste paste,
        SelectionEdits selectionEdits,
        OutcomePreview preview,
        Readouts readouts,
        Labels labels) {
    public static Editing of(
            ActiveTab active, Questions questions, Preferences preferences, Jobs jobs, Notices notices) {
        Labels labels = new Labels(active, questions, preferences);
        Pointer pointer = new Pointer(active);
        TaskLimit limit = new TaskLimit(active, notices);
        FloatingPaste paste = new FloatingPaste(active, pointer, limit, questions, jobs, notices);
        SelectionEdits selectionEdits = new SelectionEdits(active, limit, jobs);
        return new Editing(
                pointer,
                new Drags(active, pointer, paste, labels, jobs, notices),
                paste,
                selectionEdits,
                new OutcomePreview(active, pointer, paste, selectionEdits, limit, preferences, jobs, notices),
                new Readouts(active, pointer, paste, jobs),
                labels);
    }
}
