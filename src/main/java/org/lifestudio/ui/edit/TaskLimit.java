package org.lifestudio.ui.edit;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.lifestudio.ui.service.Notices;

/** In a lesson or puzzle, working out what some cells become is the pupil's job, so no tool does it for them. */
public final class TaskLimit {

    private final Notices notices;
    private final BooleanProperty applies = new SimpleBooleanProperty();

    public TaskLimit(Notices notices) {
        this.notices = notices;
    }

    /** Whether the tab in front holds a lesson or puzzle. */
    public BooleanProperty applies() {
        return applies;
    }

    /** If it does, it tells the user why. */
    boolean refuses() {
        if (applies.get()) {
            notices.tell("In a lesson or puzzle, that is for you to work out. Play and Step run the whole board.");
        }
        return applies.get();
    }
}
