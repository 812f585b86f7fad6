package org.lifestudio.learn.work;

import java.util.List;

/**
 * Says which task some work is for.
 *
 * @param id a built-in task's name, or one that is made from a file's text; empty in an answer that gives only the title
 * @param file the name of the task's file; empty for a built-in task, or if it is not known
 * @param earlierTitles the titles that the task had before it was edited; only its own file knows them
 */
public record TaskName(String id, String title, String file, List<String> earlierTitles) {
    public TaskName(String id, String title, String file) {
        this(id, title, file, List.of());
    }

    public boolean isBuiltIn() {
        return id.contains("/");
    }

    /** Returns whether this is the other task, as it is now or as it was before an edit of its file. */
    public boolean isVersionOf(TaskName other) {
        return id.equals(other.id)
                || !file.isEmpty()
                        && file.equals(other.file)
                        && (title.equals(other.title) || other.earlierTitles.contains(title));
    }
}
