package org.lifestudio.learn.file;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.GridSuffix;
import org.lifestudio.learn.Activity;
import org.lifestudio.learn.LearningTask;
import org.lifestudio.learn.Score;
import org.lifestudio.learn.Step;
import org.lifestudio.learn.TaskBoard;

/** Reads a lesson or a puzzle. A fault is reported with its line. */
public final class TaskReader {
    public static final String EXTENSION = "lifetask";

    static final int VERSION = 1;

    private static final int MOST_MEGABYTES = 1;
    private static final int MOST_STEPS = 200;
    private static final int MOST_CHOICES = 50;
    private static final List<String> TASK_KEYS = List.of("version", "title", "about", "was called");
    private static final List<String> ACTIVITIES = List.of("goals", "predict", "run to", "choose rule", "choices");
    private static final List<String> STEP_KEYS = List.of("text", "board", "rule", "hints", "then", "facts", "speed");
    private static final List<String> BUILD_KEYS = List.of("budget", "score", "answer");
    private static final List<String> QUESTION_KEYS = List.of("answer first");

    private TaskReader() {}

    public static LearningTask read(Path file) {
        return read(text(file), String.valueOf(file.getFileName()));
    }

    public static LearningTask read(String text, String source) {
        Field root = Field.parse(text, source);
        Field version = root.required("version");
        if (version.number(1, Integer.MAX_VALUE) > VERSION) {
            throw version.fault("This task is from a newer Life Studio.");
        }
        List<Step> steps = new ArrayList<>();
        if (root.optional("steps").isEmpty()) {
            steps.add(step(root, TASK_KEYS, Optional.empty()));
        } else {
            Optional<Field> board = Optional.empty();
            for (Field step : root.allowing(joined(List.of(TASK_KEYS, List.of("steps"))))
                    .required("steps")
                    .items(MOST_STEPS)) {
                steps.add(step(step, List.of(), board));
                board = step.optional("board").isPresent() ? step.optional("board") : board;
            }
        }
        return new LearningTask(
                title(root.required("title")),
                root.textOf("about"),
                root.itemsOf("was called").stream().map(TaskReader::title).toList(),
                List.copyOf(steps));
    }

    private static String title(Field field) {
        return field.text().replaceAll("\\s+", " ");
    }

    static String text(Path file) {
        return Field.text(file, MOST_MEGABYTES);
    }

    private static Step step(Field step, List<String> otherKeys, Optional<Field> previousBoard) {
        String kind = step.allowing(joined(List.of(otherKeys, STEP_KEYS, ACTIVITIES, BUILD_KEYS, QUESTION_KEYS)))
                .oneOf(ACTIVITIES);
        List<String> ownKeys = switch (kind) {
            case "goals" -> BUILD_KEYS;
            case "choices" -> QUESTION_KEYS;
            default -> List.of();
        };
        step.allowing(joined(List.of(otherKeys, STEP_KEYS, List.of(kind), ownKeys)));
        TaskBoard board = board(
                step.optional("board").or(() -> previousBoard).orElseGet(() -> step.required("board")),
                step.optional("rule"));
        Field value = step.required(kind);
        Activity activity = switch (kind) {
            case "goals" -> build(step, board);
            case "predict" -> value.choice(List.of(new Activity.Predict()), only -> "next generation");
            case "run to" -> new Activity.RunTo(GoalReader.generation(value));
            case "choose rule" -> new Activity.ChooseRule(value.parsed(Rule::parse));
            default -> question(step);
        };
        return new Step(
                step.required("text").text(),
                board,
                activity,
                step.itemsOf("hints").stream().map(Field::text).toList(),
                step.textOf("then"),
                step.optional("facts")
                        .map(facts -> GoalReader.read(facts, board))
                        .orElse(List.of()),
                step.optional("speed")
                        .map(speed -> speed.choice(
                                List.of(Step.Speed.values()), it -> it.name().toLowerCase(Locale.ROOT)))
                        .orElse(Step.Speed.STEADY));
    }

    private static TaskBoard board(Field field, Optional<Field> rule) {
        BoardPicture picture = BoardPicture.read(field);
        World empty = rule.map(it -> it.parsed(TaskReader::emptyWorld))
                .orElse(World.of(Rule.LIFE, Topology.PLANE, Pattern.EMPTY));
        if (!empty.topology().box().contains(picture.frame())) {
            throw field.fault("The picture is larger than the grid that the rule gives.");
        }
        Pattern area = picture.editable().isEmpty()
                ? Pattern.filled(picture.frame()).minus(picture.target())
                : picture.editable();
        return new TaskBoard(empty.with(Cells.of(picture.alive())), picture.frame(), area, picture.target());
    }

    private static World emptyWorld(String rule) {
        World world = World.of(Rule.parse(rule.replaceFirst(":.*", "")), GridSuffix.parse(rule), Pattern.EMPTY);
        TaskWriter.requireSuitable(world);
        return world;
    }

    private static Activity build(Field step, TaskBoard board) {
        int cells = BoardPicture.LONGEST_SIDE * BoardPicture.LONGEST_SIDE;
        return new Activity.Build(
                step.optional("budget").stream()
                        .mapToInt(budget -> budget.number(1, cells))
                        .findAny(),
                GoalReader.read(step.required("goals"), board),
                step.optional("score").map(score -> score.choice(List.of(Score.values()), Score::title)),
                step.optional("answer").map(answer -> BoardPicture.readOver(board.frame(), answer)));
    }

    private static Activity question(Field step) {
        Field list = step.required("choices");
        List<Activity.Question.Choice> choices =
                list.items(MOST_CHOICES).stream().map(TaskReader::choice).toList();
        if (choices.stream().noneMatch(Activity.Question.Choice::right)) {
            throw list.fault("No choice is right.");
        }
        return new Activity.Question(
                choices,
                step.optional("answer first")
                        .map(flag -> flag.choice(List.of(true, false), yes -> yes ? "yes" : "no"))
                        .orElse(false));
    }

    private static Activity.Question.Choice choice(Field item) {
        String key = item.allowing(List.of("right", "wrong", "why", "at")).oneOf(List.of("right", "wrong"));
        return new Activity.Question.Choice(
                item.required(key).text(),
                key.equals("right"),
                item.textOf("why"),
                item.optional("at").map(GoalReader::generation).orElse(0));
    }

    private static List<String> joined(List<List<String>> lists) {
        return lists.stream().flatMap(List::stream).toList();
    }
}
