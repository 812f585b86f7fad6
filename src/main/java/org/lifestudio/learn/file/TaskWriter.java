package org.lifestudio.learn.file;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.GridSuffix;
import org.lifestudio.format.ReadException;
import org.lifestudio.learn.LearningTask;
import org.lifestudio.learn.Score;

/** Writes a teacher's puzzle as a task file. */
public final class TaskWriter {
    private TaskWriter() {}

    /** Returns the text of the task file. Refuses a draft that is solved already, or whose model answer is wrong. */
    public static String text(TaskDraft draft, Progress progress) {
        requireSuitable(draft.world());
        requireComplete(draft);
        String text = fields(draft).text();
        try {
            List<String> faults =
                    TaskReader.read(text, "The task").steps().get(0).faults(progress);
            if (!faults.isEmpty()) {
                throw new LifeException(faults.get(0));
            }
        } catch (ReadException unreadable) {
            throw new LifeException(unreadable.reason(), unreadable);
        }
        return text;
    }

    /**
     * Returns a draft's text as it is to be saved in a file. The file may hold the same task under another title: the one that
     * the draft was made from, or one with the same steps. The text then keeps that title too, so that earlier answers still
     * belong to it.
     */
    public static String textFor(Path file, TaskDraft draft, String text) {
        LearningTask task = TaskReader.read(text, "The task");
        String saved = draft.layout().saved();
        return TaskSource.of(List.of(file)).tasks().stream()
                .filter(old -> !old.task().title().equals(task.title()))
                .filter(old -> old.task().steps().equals(task.steps())
                        || !saved.isEmpty()
                                && old.id()
                                        .equals(TaskSource.of(saved, "The task").id()))
                .map(old -> Stream.concat(
                                old.task().earlierTitles().stream(),
                                Stream.of(old.task().title()))
                        .distinct()
                        .toList())
                .map(titles -> Mapping.of(text).put("was called", titles).text())
                .findFirst()
                .orElse(text);
    }

    private static boolean isRenamed(TaskDraft draft) {
        String saved = draft.layout().saved();
        return !saved.isEmpty()
                && !TaskReader.read(saved, "The task")
                        .title()
                        .equals(draft.title().strip().replaceAll("\\s+", " "));
    }

    static void requireSuitable(World world) {
        if (PatternRunner.whyNoObjects(world).isPresent()) {
            throw new LifeException(
                    "A task needs the plane or a grid, and a rule like Life's: two states, a range of one, square symmetry and no B0.");
        }
    }

    private static void requireComplete(TaskDraft draft) {
        TaskDraft.Aim aim = draft.aim();
        if (draft.title().isBlank() || draft.text().isBlank()) {
            throw new LifeException("A task needs a title and a text.");
        }
        if (Math.max(draft.frame().width(), draft.frame().height()) > BoardPicture.LONGEST_SIDE) {
            throw new LifeException("A task's board may have at most " + BoardPicture.LONGEST_SIDE + " cells a side.");
        }
        if ((aim == TaskDraft.Aim.HIT || aim == TaskDraft.Aim.SPARE)
                && draft.layout().target().isEmpty()) {
            throw new LifeException("This goal needs a target. Select its cells, and press Set beside Target.");
        }
        if (aim.isQuestion()
                && (draft.choices().size() < 2
                        || draft.choices().contains("")
                        || Set.copyOf(draft.choices()).size() < draft.choices().size())) {
            throw new LifeException("A question needs a right answer and at least one wrong one, all different.");
        }
        if (aim == TaskDraft.Aim.AS_IN_FILE && draft.layout().saved().isEmpty()) {
            throw new LifeException("This board did not come from a task file. Choose another goal.");
        }
    }

    private static Mapping fields(TaskDraft draft) {
        DraftLayout layout = draft.layout();
        Box frame = draft.frame();
        Mapping fields = Mapping.of(layout.saved())
                .put("version", TaskReader.VERSION)
                .put("title", draft.title().strip())
                .put("text", draft.text().strip())
                .put(
                        "rule",
                        draft.world().rule() + GridSuffix.format(draft.world().topology()))
                .put("board", new BoardPicture(frame, draft.given(), layout.area(), layout.target()).text());
        if (isRenamed(draft)) {
            fields.put("was called", "");
        }
        if (draft.aim() != TaskDraft.Aim.AS_IN_FILE) {
            putActivity(draft, fields);
        }
        boolean built = fields.entries().containsKey("goals");
        return fields.put("budget", built ? draft.budget() : 0)
                .put("hints", draft.hints())
                .put(
                        "answer",
                        built && !layout.answer().isEmpty()
                                ? BoardPicture.text(frame, draft.given().xor(layout.answer()))
                                : "");
    }

    private static void putActivity(TaskDraft draft, Mapping fields) {
        TaskDraft.Aim aim = draft.aim();
        String saved = draft.layout().saved();
        fields.put("goals", aim.isBuilt() ? List.of(new TreeMap<>(goal(draft))) : List.of())
                .put("predict", aim == TaskDraft.Aim.PREDICT ? "next generation" : "")
                .put("choices", aim.isQuestion() ? choices(draft.choices()) : List.of())
                .put("answer first", aim == TaskDraft.Aim.QUESTION ? "yes" : "")
                .put("run to", "")
                .put("choose rule", "");
        if (saved.isEmpty() || DraftReader.read(saved, "The task").aim() != aim) {
            Score score = aim == TaskDraft.Aim.LAST ? Score.LONGEST_LIFE : Score.FEWEST_CHANGES;
            fields.put("score", aim.isBuilt() ? score.title() : "");
        }
    }

    private static Map<String, String> goal(TaskDraft draft) {
        String number = Integer.toString(draft.number());
        return switch (draft.aim()) {
            case STILL_LIFE -> Map.of("is", "still life");
            case OSCILLATOR -> Map.of("period", number);
            case SPACESHIP -> Map.of("is", "spaceship");
            case DIE_OUT -> Map.of("after", number, "is", "empty");
            case LAST -> Map.of("lasts", number);
            case HIT -> Map.of("hits target by", number);
            case SPARE -> Map.of("spares target for", number);
            case PARENT ->
                Map.of(
                        "after",
                        number,
                        "becomes",
                        BoardPicture.text(draft.frame(), draft.world().pattern()));
            case PREDICT, QUESTION, OBSERVATION, AS_IN_FILE -> Map.of();
        };
    }

    /** Lists the choices with the shorter ones first, so that the right one has no fixed place and numbers are in order. */
    private static List<Map<String, String>> choices(List<String> rightFirst) {
        return rightFirst.stream()
                .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                .map(text -> Map.of(text.equals(rightFirst.get(0)) ? "right" : "wrong", text))
                .toList();
    }
}
