package org.lifestudio.workspace.learn;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.learn.Activity;
import org.lifestudio.learn.Step;
import org.lifestudio.learn.goal.Remark;
import org.lifestudio.learn.goal.Verdict;
import org.lifestudio.learn.work.StepWork;
import org.lifestudio.learn.work.TaskWork;

/** The words under a step's text: what to do, and the verdict. */
public final class Feedback {
    private Feedback() {}

    public static String instruction(StepSession session) {
        Attempt attempt = session.now();
        Activity activity = attempt.step().activity();
        if (activity instanceof Activity.Build build) {
            return "Goal: " + build.wording()
                    + (build.budget().isEmpty()
                            ? ""
                            : "\nCells changed: "
                                    + Counts.exact(attempt.changes().count()) + " of "
                                    + build.budget().getAsInt() + ".");
        }
        if (activity instanceof Activity.RunTo runTo) {
            return "Press " + (runTo.generation() <= 4 ? "Step" : "Play") + " to reach generation "
                    + Counts.exact(runTo.generation()) + ".";
        }
        if (activity instanceof Activity.ChooseRule choice) {
            return "Goal: the board's rule is " + choice.rule() + ".";
        }
        if (activity instanceof Activity.Question && session.hidesFuture()) {
            return "Answer first. After that you can run the board.";
        }
        return activity instanceof Activity.Predict
                ? "Click cells to make the next generation. The dots keep the old one in view."
                : "";
    }

    /** Returns the verdict in words, given the generation on show, or "" if there is none. */
    public static String verdict(Attempt attempt, TaskWork work, BigInteger generation) {
        Verdict verdict = attempt.verdict().orElse(null);
        Step step = attempt.step();
        if (verdict instanceof Verdict.Failed failed) {
            return (failed.reason().isEmpty() ? "Not that one." : failed.reason()) + remark(attempt, generation);
        }
        if (verdict instanceof Verdict.Passed passed) {
            StepWork done = work.step(attempt.index());
            return done.answerShown() && !done.best().equals(Optional.of(attempt.drawing()))
                    ? ("That works, but it does not count, because an answer was shown. " + step.then()).strip()
                    : (step.then().isEmpty() ? "That's it!" : step.then()) + score(step, passed, work.bestScore());
        }
        return "";
    }

    private static String score(Step step, Verdict.Passed passed, OptionalLong best) {
        return step.score()
                .filter(score -> passed.score().isPresent())
                .map(score -> "\nScore (" + score.title() + "): "
                        + score.text(passed.score().getAsLong())
                        + (step.isBetter(best, passed.score())
                                ? "; your best is " + Counts.exact(best.getAsLong()) + "."
                                : "."))
                .orElse("");
    }

    private static String remark(Attempt attempt, BigInteger generation) {
        List<Remark> remarks = attempt.remarksAt(generation);
        return remarks.isEmpty()
                ? ""
                : "\n"
                        + (remarks.size() == 1
                                ? "Look at the ringed cell"
                                : "Ringed cell " + (attempt.remark() + 1) + " of " + remarks.size())
                        + ". " + remarks.get(attempt.remark()).sentence();
    }
}
