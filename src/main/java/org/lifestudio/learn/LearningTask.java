package org.lifestudio.learn;

import java.util.List;

/**
 * A lesson, or with one step a puzzle.
 *
 * @param about a line for the list; it may be empty
 */
public record LearningTask(String title, String about, List<Step> steps) {
    public boolean isLesson() {
        return steps.size() > 1;
    }
}
