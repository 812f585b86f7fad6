package org.lifestudio.learn;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lifestudio.analysis.objects.Effort;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.learn.goal.Goal;
import org.lifestudio.learn.goal.Remark;
import org.lifestudio.learn.goal.Trial;
import org.lifestudio.learn.goal.Verdict;

/** The one thing to do in a step. */
public sealed interface Activity {
    /** The pupil runs the board to that generation. */
    record RunTo(int generation) implements Activity {}

    /** The pupil gives the board this rule. */
    record ChooseRule(Rule rule) implements Activity {}

    /**
     * The pupil picks a choice. Any choice that is {@code right} will do.
     *
     * @param answerFirst whether the board stays still until the pupil has picked one
     */
    record Question(List<Choice> choices, boolean answerFirst) implements Activity {
        /** One answer to pick. If it is wrong, the pupil is told {@code why}, and is shown the generation {@code at}. */
        public record Choice(String text, boolean right, String why, int at) {}

        public boolean isRight(String text) {
            return choices.stream().anyMatch(choice -> choice.right && choice.text.equals(text));
        }

        /** Judges a choice. If the question is about one cell, a wrong answer also explains that cell. */
        public static Verdict judge(TaskBoard board, Choice choice) {
            boolean aboutOneCell = board.target().count() == 1 && choice.at == 0;
            return choice.right
                    ? Verdict.PASSED
                    : new Verdict.Failed(
                            choice.why,
                            choice.at,
                            Remark.explaining(
                                    board.world(), aboutOneCell ? board.target() : Pattern.EMPTY, cell -> ""));
        }
    }

    /** An activity whose answer is the cells of the board at generation 0. */
    sealed interface Drawing extends Activity {
        /** Returns the cells that are shown as dots, as a guide. */
        Pattern dots(TaskBoard board);

        boolean hasSolution();

        Optional<Pattern> solution(TaskBoard board);

        /** Judges cells that are known to differ from the board's only within its area. */
        Verdict judgeCells(TaskBoard board, Pattern answer, Progress progress);

        /** Judges an answer, which may come from any file, so its rule, grid, generation and area are checked first. */
        default Verdict judge(TaskBoard board, World answer, Progress progress) {
            World start = board.world();
            if (!answer.rule().equals(start.rule())) {
                return new Verdict.Failed(
                        "The rule is " + answer.rule() + ", and this task is for " + start.rule() + ".");
            }
            if (!answer.topology().equals(start.topology())) {
                return new Verdict.Failed("The board's size or edges have been changed.");
            }
            if (answer.generation().signum() != 0) {
                return new Verdict.Failed("The board is at generation " + Counts.brief(answer.generation())
                        + ", and an answer is the board at generation 0.");
            }
            Pattern outside = answer.pattern().xor(board.cells()).minus(board.area());
            if (!outside.isEmpty()) {
                return new Verdict.Failed(
                        "It changes " + Counts.of(outside.count(), "cell") + " outside the area.",
                        0,
                        Remark.about(outside, "This cell must stay as it was."));
            }
            try {
                return judgeCells(board, answer.pattern(), progress);
            } catch (Effort.Spent tooLarge) {
                return new Verdict.Failed("It grows too large to be checked.");
            }
        }
    }

    /** The pupil turns the board into its next generation, by hand. */
    record Predict() implements Drawing {
        @Override
        public Pattern dots(TaskBoard board) {
            return board.cells();
        }

        @Override
        public boolean hasSolution() {
            return true;
        }

        @Override
        public Optional<Pattern> solution(TaskBoard board) {
            return Optional.of(board.fitted(next(board)));
        }

        @Override
        public Verdict judgeCells(TaskBoard board, Pattern answer, Progress progress) {
            Pattern wrong = answer.xor(next(board)).intersection(board.area());
            return wrong.isEmpty()
                    ? Verdict.PASSED
                    : new Verdict.Failed(
                            "It is wrong in " + Counts.of(wrong.count(), "cell") + ". Count the dots around each.",
                            0,
                            Remark.explaining(
                                    board.world(),
                                    wrong,
                                    cell -> "You have it "
                                            + (answer.isAlive(cell.x(), cell.y()) ? "alive." : "dead.")));
        }

        private static Pattern next(TaskBoard board) {
            return board.trialOf(board.cells(), Progress.NONE).at(1);
        }
    }

    /** The pupil changes at most a budget of cells, so that the board meets every goal. */
    record Build(OptionalInt budget, List<Goal> goals, Optional<Score> score, Optional<Pattern> answer)
            implements Drawing {
        /** Returns the goals in words, such as "the board is a still life and has 6 live cells." */
        public String wording() {
            return goals.stream().map(Goal::wording).collect(Collectors.joining(" and ", "the board ", "."));
        }

        @Override
        public Pattern dots(TaskBoard board) {
            return goals.stream()
                    .flatMap(goal -> goal instanceof Goal.Becomes becomes ? Stream.of(becomes.cells()) : Stream.empty())
                    .findFirst()
                    .orElse(Pattern.EMPTY);
        }

        @Override
        public boolean hasSolution() {
            return answer.isPresent();
        }

        @Override
        public Optional<Pattern> solution(TaskBoard board) {
            return answer;
        }

        @Override
        public Verdict judgeCells(TaskBoard board, Pattern cells, Progress progress) {
            Pattern changed = cells.xor(board.cells());
            if (changed.count() > budget.orElse(Integer.MAX_VALUE)) {
                return new Verdict.Failed("It changes " + Counts.of(changed.count(), "cell") + ", and only "
                        + budget.getAsInt() + " may be changed.");
            }
            Trial trial = board.trialOf(cells, progress);
            Verdict verdict = Goal.judgeAll(goals, trial);
            if (verdict instanceof Verdict.Failed || score.isEmpty()) {
                return verdict;
            }
            return new Verdict.Passed(OptionalLong.of(
                    switch (score.get()) {
                        case FEWEST_CHANGES -> changed.count();
                        case LONGEST_LIFE -> trial.lifespan();
                        case MOST_CELLS ->
                            trial.at(goals.stream().mapToInt(Goal::after).max().orElse(0))
                                    .count();
                    }));
        }
    }
}
