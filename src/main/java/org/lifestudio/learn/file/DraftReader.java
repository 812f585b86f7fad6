package org.lifestudio.learn.file;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.learn.Activity;
import org.lifestudio.learn.LearningTask;
import org.lifestudio.learn.Step;
import org.lifestudio.learn.TaskBoard;
import org.lifestudio.learn.goal.Goal;

/** Turns a saved puzzle back into a draft, so that it can be edited. */
public final class DraftReader {
    private record Aimed(TaskDraft.Aim aim, int number) {}

    private DraftReader() {}

    public static TaskDraft read(Path file) {
        return read(TaskReader.text(file), String.valueOf(file.getFileName()));
    }

    static TaskDraft read(String text, String source) {
        LearningTask task = TaskReader.read(text, source);
        if (Field.parse(text, source).optional("steps").isPresent()) {
            throw new LifeException("“" + task.title()
                    + "” is made of steps, and the form holds only a puzzle. Edit the file in a text editor.");
        }
        Step step = task.steps().get(0);
        TaskBoard board = step.board();
        Aimed aimed = aimOf(step);
        Optional<Activity.Build> build = Optional.of(step.activity())
                .filter(Activity.Build.class::isInstance)
                .map(Activity.Build.class::cast);
        boolean anyCell = board.area().equals(Pattern.filled(board.frame()).minus(board.target()));
        return new TaskDraft(
                task.title(),
                step.text(),
                step.hints(),
                aimed.aim,
                aimed.number,
                build.map(it -> it.budget().orElse(0)).orElse(0),
                step.activity() instanceof Activity.Question question ? rightFirst(question) : List.of(),
                aimed.aim == TaskDraft.Aim.PARENT
                        ? board.world().with(Cells.of(build.orElseThrow().dots(board)))
                        : board.world(),
                new DraftLayout(
                        anyCell ? Pattern.EMPTY : board.area(),
                        board.target(),
                        build.flatMap(Activity.Build::answer)
                                .map(board.cells()::xor)
                                .orElse(Pattern.EMPTY),
                        Optional.of(board.frame()),
                        text));
    }

    private static List<String> rightFirst(Activity.Question question) {
        return question.choices().stream()
                .sorted(Comparator.comparing(choice -> !choice.right()))
                .map(Activity.Question.Choice::text)
                .toList();
    }

    private static Aimed aimOf(Step step) {
        if (step.activity() instanceof Activity.Build build && build.goals().size() == 1) {
            return aimOf(build.goals().get(0), step.board());
        }
        if (step.activity() instanceof Activity.Question question
                && question.choices().stream()
                                .filter(Activity.Question.Choice::right)
                                .count()
                        == 1
                && question.choices().stream().allMatch(choice -> choice.why().isEmpty() && choice.at() == 0)) {
            return new Aimed(question.answerFirst() ? TaskDraft.Aim.QUESTION : TaskDraft.Aim.OBSERVATION, 1);
        }
        return new Aimed(
                step.activity() instanceof Activity.Predict ? TaskDraft.Aim.PREDICT : TaskDraft.Aim.AS_IN_FILE, 1);
    }

    private static Aimed aimOf(Goal goal, TaskBoard board) {
        int after = goal.after();
        if (goal instanceof Goal.Oscillates repeats
                && after == 0
                && repeats.period().isPresent()) {
            int period = repeats.period().getAsInt();
            return new Aimed(period == 1 ? TaskDraft.Aim.STILL_LIFE : TaskDraft.Aim.OSCILLATOR, period);
        }
        if (after == 0) {
            return new Aimed(
                    goal.equals(new Goal.Travels(0, Optional.empty()))
                            ? TaskDraft.Aim.SPACESHIP
                            : TaskDraft.Aim.AS_IN_FILE,
                    1);
        }
        if (goal instanceof Goal.Becomes && board.cells().isEmpty()) {
            return new Aimed(TaskDraft.Aim.PARENT, after);
        }
        Map<Goal, TaskDraft.Aim> aims = Map.of(
                new Goal.Population(after, 0, 0), TaskDraft.Aim.DIE_OUT,
                new Goal.Lasts(after), TaskDraft.Aim.LAST,
                new Goal.Hits(after, board.target()), TaskDraft.Aim.HIT,
                new Goal.Spares(after, board.target()), TaskDraft.Aim.SPARE);
        return new Aimed(aims.getOrDefault(goal, TaskDraft.Aim.AS_IN_FILE), after);
    }
}
