package org.lifestudio.learn.marking;

import java.util.OptionalLong;
import java.util.function.Function;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.learn.Activity;
import org.lifestudio.learn.LearningTask;
import org.lifestudio.learn.Step;
import org.lifestudio.learn.TaskBoard;
import org.lifestudio.learn.goal.Verdict;
import org.lifestudio.learn.work.StepWork;

/** The verdict on one step of an answer, and the drawing that was judged. */
public record StepMark(Mark.Result result, Verdict verdict, Pattern drawing) {
    /** Judges the pupil's best drawing and their last, by running them. What the file says of them does not count. */
    static StepMark of(Answer answer, LearningTask task, int index, Progress progress) {
        Step step = task.steps().get(index);
        StepWork work = answer.work().step(index);
        TaskBoard board = step.board();
        if (step.activity() instanceof Activity.Drawing activity
                && (work.drawing().isPresent() || work.best().isPresent() || work.mistakes() > 0)) {
            Function<World, StepMark> judge = world -> of(activity.judge(board, world, progress), world.pattern());
            StepMark last = judge.apply(answer.board()
                    .orElseGet(() -> board.with(board.fitted(work.drawing().orElse(board.cells())))));
            StepMark drawn = work.answerShown() && last.isRight()
                    ? new StepMark(Mark.Result.SHOWN, last.verdict, last.drawing)
                    : last;
            return work.best()
                    .map(best -> judge.apply(board.with(board.fitted(best))))
                    .filter(best -> best.isRight() && !(drawn.isRight() && step.isBetter(drawn.score(), best.score())))
                    .orElse(drawn);
        }
        if (step.activity() instanceof Activity.Question question
                && !work.choice().isEmpty()) {
            return of(
                    question.isRight(work.choice())
                            ? Verdict.PASSED
                            : new Verdict.Failed("The answer given is “" + work.choice() + "”."),
                    board.cells());
        }
        if (work.solved() && !Answer.fitsPatternFile(task)) {
            return of(Verdict.PASSED, board.cells());
        }
        return unfinished(
                work.solved()
                        ? "It was solved in an earlier release, which did not keep the drawing."
                        : "Nothing has been done yet.",
                board);
    }

    static StepMark of(Verdict verdict, Pattern drawing) {
        return new StepMark(
                verdict instanceof Verdict.Passed ? Mark.Result.RIGHT : Mark.Result.WRONG, verdict, drawing);
    }

    boolean isRight() {
        return result == Mark.Result.RIGHT;
    }

    OptionalLong score() {
        return isRight() && verdict instanceof Verdict.Passed passed ? passed.score() : OptionalLong.empty();
    }

    private static StepMark unfinished(String reason, TaskBoard board) {
        return new StepMark(Mark.Result.UNFINISHED, new Verdict.Failed(reason), board.cells());
    }
}
