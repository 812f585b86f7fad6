package org.lifestudio.learn.marking;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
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

    /** Returns a few words such as "right" or "3 of 7". */
    public String brief() {
        return source.task().isLesson() && !passed() ? stepsRight() + " of " + steps.size() : result().word();
    }

    /** Returns the score and the help that was used, such as "2 cells", "1 hint" and "3 mistakes". */
    public List<String> notes() {
        return Stream.concat(score().stream().mapToObj(any -> detail()), help()).toList();
    }

    /** Returns the brief words with the notes, such as "wrong (2 hints)". */
    public String briefWithNotes() {
        return bracketed(brief(), notes());
    }

    /** Returns the reason or the score, with the help that was used. */
    String detailWithHelp() {
        return bracketed(detail(), help().toList());
    }

    private Stream<String> help() {
        TaskWork work = answer.work();
        int shown = work.answersShown();
        return Stream.of(
                        work.hints() == 0 ? "" : Counts.of(work.hints(), "hint"),
                        shown == 0 ? "" : shown == 1 ? "answer shown" : shown + " answers shown",
                        work.mistakes() == 0 ? "" : Counts.of(work.mistakes(), "mistake"))
                .filter(words -> !words.isEmpty());
    }

    private static String bracketed(String words, List<String> notes) {
        return notes.isEmpty() ? words : (words + " (" + String.join(", ", notes) + ")").strip();
    }
}
