package org.lifestudio.learn.marking;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.learn.LearningTask;
import org.lifestudio.learn.file.TaskSource;
import org.lifestudio.learn.goal.Verdict;
import org.lifestudio.learn.work.TaskWork;

/** What an answer earns, step by step. */
public record Mark(Answer answer, TaskSource source, List<StepMark> steps) {
    public enum Result {
        RIGHT,
        /** The answer works, but the pupil was shown one. */
        SHOWN,
        WRONG,
        UNFINISHED;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Mark of(Answer answer, TaskSource source, Progress progress) {
        LearningTask task = source.task();
        return new Mark(
                answer,
                source,
                IntStream.range(0, task.steps().size())
                        .mapToObj(index -> StepMark.of(answer, task, index, progress))
                        .toList());
    }

    /** Returns the worst result of any step. A lesson with a wrong step is only unfinished. */
    public Result result() {
        Result worst = steps.stream()
                .map(StepMark::result)
                .max(Comparator.naturalOrder())
                .orElseThrow();
        return worst == Result.WRONG && source.task().isLesson() ? Result.UNFINISHED : worst;
    }

    public boolean passed() {
        return result() == Result.RIGHT;
    }

    public int stepsRight() {
        return (int) steps.stream().filter(StepMark::isRight).count();
    }

    /** Returns the number of the first step that is not right, or 0 if all are. */
    public int firstFault() {
        return IntStream.range(0, steps.size())
                .filter(index -> !steps.get(index).isRight())
                .findFirst()
                .orElse(0);
    }

    public OptionalLong score() {
        return source.task().isLesson() ? OptionalLong.empty() : steps.get(0).score();
    }

    /** Returns why the answer is not right, or "" if it is. */
    public String reason() {
        if (passed()) {
            return "";
        }
        String why = steps.get(firstFault()).verdict() instanceof Verdict.Failed failed
                ? failed.reason()
                : "The answer was shown.";
        return source.task().isLesson() ? "Step " + (firstFault() + 1) + ": " + why : why;
    }

    /** Returns the reason, or the score with its unit. */
    public String detail() {
        return score().isPresent()
                ? source.task().steps().get(0).score().orElseThrow().text(score().getAsLong())
                : reason();
    }

    /** Returns a few words such as "right", "right: 1,103" or "3 of 7". */
    public String brief() {
        if (source.task().isLesson() && !passed()) {
            return stepsRight() + " of " + steps.size();
        }
        return result().word() + (score().isPresent() ? ": " + Counts.exact(score().getAsLong()) : "");
    }

    /** Returns the brief words and the help that was used, such as "wrong (2 hints)". */
    public String briefWithHelp() {
        return withHelp(brief());
    }

    /** Puts the help that was used after some words, in brackets, such as "(2 hints, answer shown)". */
    String withHelp(String words) {
        return help().isEmpty() ? words : (words + " (" + help() + ")").strip();
    }

    private String help() {
        TaskWork work = answer.work();
        int shown = work.answersShown();
        return Stream.of(
                        work.hints() == 0 ? "" : Counts.of(work.hints(), "hint"),
                        shown == 0 ? "" : shown == 1 ? "answer shown" : shown + " answers shown")
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining(", "));
    }
}
