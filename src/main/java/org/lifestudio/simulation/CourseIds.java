package org.lifestudio.simulation;

import org.lifestudio.simulation.history.History;

/** Names the course that a history has before a change, so that it can be told afterwards whether the change left it. */
record CourseIds(long start, long last, boolean hasEditsAhead) {
    static CourseIds of(History history) {
        return new CourseIds(history.startId(), history.lastId(), history.hasEditsAhead());
    }

    /** Returns whether the history now has another start, or has lost the edits that lay ahead. */
    boolean isLeftIn(History history) {
        return history.startId() != start || (hasEditsAhead && history.lastId() != last);
    }
}
