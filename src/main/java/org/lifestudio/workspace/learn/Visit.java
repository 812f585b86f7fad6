package org.lifestudio.workspace.learn;

import java.util.Optional;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.learn.Activity;
import org.lifestudio.learn.LearningTask;
import org.lifestudio.learn.TaskBoard;
import org.lifestudio.learn.file.TaskSource;
import org.lifestudio.learn.marking.Mark;
import org.lifestudio.learn.work.StepWork;
import org.lifestudio.learn.work.TaskWork;
import org.lifestudio.workspace.value.Variable;

/**
 * A task that is open, and whose work it shows.
 *
 * @param mark the mark that a teacher is looking at, in a review
 */
public record Visit(TaskSource source, Purpose purpose, Variable<TaskWork> work, Optional<Mark> mark) {
    public enum Purpose {
        /** A pupil does the task, and the work is stored. */
        DOING,
        /** A teacher tries it, and the work is thrown away. */
        TRYING,
        /** A teacher shows it to a class in the place of a pupil's, and the work is thrown away. */
        PRESENTING,
        /** A teacher looks at a pupil's answer, which cannot be changed. */
        REVIEWING
    }

    static Visit doing(TaskSource source, TaskWork work) {
        return new Visit(source, Purpose.DOING, new Variable<>(work), Optional.empty());
    }

    static Visit afresh(TaskSource source, Purpose purpose) {
        return new Visit(source, purpose, new Variable<>(TaskWork.begun(source.name())), Optional.empty());
    }

    static Visit reviewing(Mark mark) {
        return new Visit(
                mark.source(), Purpose.REVIEWING, new Variable<>(mark.answer().work()), Optional.of(mark));
    }

    public LearningTask task() {
        return source.task();
    }

    public boolean isByPupil() {
        return purpose == Purpose.DOING;
    }

    public boolean isReview() {
        return purpose == Purpose.REVIEWING;
    }

    /** Returns a line that says whose work is on show, or "" if it is the pupil's own. */
    public String note() {
        return switch (purpose) {
            case DOING -> "";
            case TRYING -> "Preview: this is what pupils will see.";
            case PRESENTING -> "Nothing done here is kept.";
            case REVIEWING ->
                mark.map(shown -> shown.answer().pupil() + ": " + shown.briefWithNotes())
                        .orElseThrow();
        };
    }

    /** Returns the drawing that a step opens with. */
    Pattern drawingIn(int index) {
        TaskBoard board = task().steps().get(index).board();
        return mark.map(shown -> shown.steps().get(index).drawing())
                .or(() -> work.get().step(index).drawing().map(board::fitted))
                .orElse(board.cells());
    }

    /** Returns whether running a step's board, or Explain, would now give its answer away. */
    boolean hidesFutureIn(int index) {
        Activity activity = task().steps().get(index).activity();
        StepWork done = work.get().step(index);
        boolean awaitsAnswer = activity instanceof Activity.Question question
                && question.answerFirst()
                && done.choice().isEmpty()
                && !done.solved();
        return !isReview() && (awaitsAnswer || activity instanceof Activity.Predict);
    }
}
