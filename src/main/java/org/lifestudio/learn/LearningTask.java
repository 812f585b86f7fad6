package org.lifestudio.learn;

import java.util.List;

/**
 * A lesson, which has several steps, or a puzzle, which has one.
 *
 * @param about a line for the list of tasks; it may be empty
 * @param earlierTitles the titles that it had before it was edited, by which older answers name it
 */
public record LearningTask(String title, String about, List<String> earlierTitles, List<Step> steps) {
    public boolean isLesson() {
        return steps.size() > 1;
    }
}
