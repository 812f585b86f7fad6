package org.lifestudio.workspace.edit;

import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.user.Notices;

/** Turns off the tools that work out what cells become. In a lesson or puzzle, the pupil must do that. */
record TaskLimit(ActiveTab active, Notices notices) {
    /** Returns whether such a tool is refused now, and if so tells the user why. */
    boolean refuses() {
        boolean inTask = active.get().holdsTask();
        if (inTask) {
            notices.tell("In a lesson or puzzle, that is for you to work out. Play and Step run the whole board.");
        }
        return inTask;
    }
}
