package org.lifestudio.learn.marking;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Description;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.read.PatternInput;
import org.lifestudio.format.rulefile.RuleSearch;
import org.lifestudio.learn.Activity;
import org.lifestudio.learn.LearningTask;
import org.lifestudio.learn.file.WorkFile;
import org.lifestudio.learn.work.StepWork;
import org.lifestudio.learn.work.TaskName;
import org.lifestudio.learn.work.TaskWork;
import org.lifestudio.learn.work.Work;

/**
 * One pupil's work on one task, as it was handed in.
 *
 * @param pupilId empty if the file does not give it
 * @param board the board of a pattern file, which may have any rule, grid or generation
 */
public record Answer(Path file, String pupil, String pupilId, Instant saved, TaskWork work, Optional<World> board) {
    private static final String TITLE = "Answer to ";
    private static final String TASK = "Task: ";
    private static final String PUPIL = "Pupil: ";
    private static final String SAVED = "Saved: ";
    private static final String HINTS = "Hints: ";
    private static final String SHOWN = "The answer was shown.";

    /** Returns whether the answer to the task can be saved as a pattern file. */
    public static boolean fitsPatternFile(LearningTask task) {
        return !task.isLesson() && task.steps().get(0).activity() instanceof Activity.Drawing;
    }

    /** Returns an ordinary pattern file of a puzzle's drawing, with the pupil as its author. */
    public static PatternFile patternFile(Work pupil, TaskWork work, World drawing) {
        StepWork step = work.step(0);
        List<String> comments = new ArrayList<>(List.of(
                TASK + work.task().id(),
                PUPIL + pupil.id(),
                SAVED + pupil.saved().toEpochMilli(),
                HINTS + step.hints()));
        if (step.answerShown() && !step.best().equals(Optional.of(drawing.pattern()))) {
            comments.add(SHOWN);
        }
        return new PatternFile(drawing, new Description(TITLE + work.task().title(), pupil.name(), comments));
    }

    /** Reads the answers in a file of work, or the one in a pattern file. */
    static List<Answer> allIn(Path file, Progress progress) {
        if (!isWork(file)) {
            return List.of(of(
                    file, PatternInput.read(file, RuleSearch.BUILT_IN, progress).document()));
        }
        Work work = WorkFile.read(file);
        return work.tasks().stream()
                .map(task ->
                        new Answer(file, nameOr(work.name(), file), work.id(), work.saved(), task, Optional.empty()))
                .toList();
    }

    static boolean isWork(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith("." + WorkFile.EXTENSION);
    }

    /** Returns an answer with nothing in it, under the name of its file. */
    static Answer blank(Path file, TaskName task) {
        return new Answer(file, nameOr("", file), "", Instant.EPOCH, TaskWork.begun(task), Optional.empty());
    }

    private static Answer of(Path file, PatternFile pattern) {
        Description notes = pattern.description();
        String title = notes.name().startsWith(TITLE) ? notes.name().substring(TITLE.length()) : "";
        StepWork step = StepWork.NONE.withDrawing(pattern.world().pattern()).withHints((int)
                Math.min(number(notes, HINTS), Integer.MAX_VALUE));
        return new Answer(
                file,
                nameOr(notes.author(), file),
                labelled(notes, PUPIL),
                Instant.ofEpochMilli(number(notes, SAVED)),
                TaskWork.begun(new TaskName(labelled(notes, TASK), title, ""))
                        .with(0, none -> notes.comments().contains(SHOWN) ? step.withAnswerShown() : step),
                Optional.of(pattern.world()));
    }

    private static String labelled(Description notes, String label) {
        return notes.comments().stream()
                .filter(line -> line.startsWith(label))
                .map(line -> line.substring(label.length()).strip())
                .findFirst()
                .orElse("");
    }

    private static long number(Description notes, String label) {
        String text = labelled(notes, label);
        return text.matches("[0-9]{1,15}") ? Long.parseLong(text) : 0;
    }

    private static String nameOr(String name, Path file) {
        return name.isBlank() ? String.valueOf(file.getFileName()).replaceFirst("\\.\\w+$", "") : name.strip();
    }
}
