package org.lifestudio.learn.marking;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.ReadException;
import org.lifestudio.format.file.FileFault;
import org.lifestudio.learn.file.TaskReader;
import org.lifestudio.learn.file.TaskSource;
import org.lifestudio.learn.file.WorkFile;
import org.lifestudio.learn.goal.Verdict;
import org.lifestudio.learn.work.TaskName;

/** Marks the files that a class has handed in. */
public final class Marker {
    /** A learning platform hands a class's files over in a folder for each pupil, so the search goes this deep. */
    private static final int DEPTH = 3;

    private static final int MOST_FILES = 10_000;
    private static final String ANSWER_FILE = "(?i)[^.].*\\.(" + WorkFile.EXTENSION + "|rle|cells|lif|life|mc)";

    private Marker() {}

    /** Marks the answers to one task. A file that cannot be read is wrong, so it does not stop the others. */
    public static List<Mark> against(TaskSource source, List<Path> places, Progress progress) {
        List<Path> files = files(places, ANSWER_FILE, true);
        if (!Answer.fitsPatternFile(source.task())
                && places.stream().anyMatch(place -> !Files.isDirectory(place) && !Answer.isWork(place))) {
            throw new LifeException("“" + source.task().title()
                    + "” has no answer files: only a puzzle that is drawn can be marked from a pattern.");
        }
        List<Mark> marks = new ArrayList<>();
        for (int done = 0; done < files.size(); done++) {
            Path file = files.get(done);
            Progress share = at(progress, done, files.size());
            try {
                Answer.allIn(file, share).stream()
                        .filter(answer -> isAnswerTo(source, answer, places.contains(file)))
                        .forEach(answer -> marks.add(Mark.of(answer, source, share)));
            } catch (ReadException unreadable) {
                Verdict wrong = new Verdict.Failed("The file cannot be read. " + unreadable.reason());
                marks.add(new Mark(
                        Answer.blank(file, source.name()), source, List.of(StepMark.of(wrong, Pattern.EMPTY))));
            }
        }
        return marks;
    }

    /**
     * Marks each answer against the task that it names. That is sought among the task files in the same places, then among
     * the teacher's own, and then among the built-in ones.
     */
    public static MarkTable ofClass(List<Path> places, List<TaskSource> own, Progress progress) {
        Set<String> faults = new LinkedHashSet<>();
        TaskSource.Listing beside = TaskSource.of(files(places, "(?i)[^.].*\\." + TaskReader.EXTENSION, false));
        faults.addAll(beside.faults());
        List<TaskSource> known = Stream.of(beside.tasks(), own, TaskSource.builtIn())
                .flatMap(List::stream)
                .toList();
        List<Path> files = files(places, ANSWER_FILE, true);
        List<Mark> marks = new ArrayList<>();
        for (int done = 0; done < files.size(); done++) {
            Progress share = at(progress, done, files.size());
            try {
                for (Answer answer : Answer.allIn(files.get(done), share)) {
                    List<TaskSource> found = matches(answer.work().task(), known);
                    if (found.size() == 1) {
                        marks.add(Mark.of(answer, found.get(0), share));
                    } else {
                        faults.add(whyUnmarked(answer, found));
                    }
                }
            } catch (ReadException unreadable) {
                faults.add(files.get(done).getFileName() + " cannot be read. " + unreadable.reason());
            }
        }
        return MarkTable.of(marks, known, List.copyOf(faults));
    }

    /** A pattern file counts as an answer unless it was only found in a folder, and says that it answers another task. */
    private static boolean isAnswerTo(TaskSource source, Answer answer, boolean givenByName) {
        TaskName named = answer.work().task();
        boolean namesThis = !matches(named, List.of(source)).isEmpty();
        boolean namesNone = named.id().isEmpty() && named.title().isEmpty();
        return answer.board().isEmpty()
                ? namesThis
                : Answer.fitsPatternFile(source.task()) && (namesThis || namesNone || givenByName);
    }

    /** Returns the tasks that a name can mean. A task that was edited since has another id, so it is found by its title, or by one that it had before. */
    private static List<TaskSource> matches(TaskName name, List<TaskSource> known) {
        List<Predicate<TaskName>> surestFirst = List.of(
                task -> task.id().equals(name.id()),
                name::isVersionOf,
                task -> task.title().equals(name.title()) && !task.isBuiltIn() && !name.isBuiltIn(),
                task -> task.earlierTitles().contains(name.title()) && !name.isBuiltIn(),
                task -> task.title().equals(name.title()) && name.id().isEmpty());
        for (Predicate<TaskName> test : surestFirst) {
            Set<String> ids = new HashSet<>();
            List<TaskSource> found = known.stream()
                    .filter(source -> test.test(source.name()) && ids.add(source.id()))
                    .toList();
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }

    private static String whyUnmarked(Answer answer, List<TaskSource> found) {
        String title = answer.work().task().title();
        if (title.isEmpty()) {
            return answer.file().getFileName()
                    + (answer.board().isPresent()
                            ? " does not say which task it answers."
                            : " has work on a task that was not found.");
        }
        return found.isEmpty()
                ? "The answers to “" + title
                        + "” are not marked, because that task was not found. Put its file in your folder of tasks, or with the answers."
                : "The answers to “" + title + "” are not marked, because several tasks have that title: "
                        + found.stream().map(TaskSource::place).collect(Collectors.joining(", ")) + ".";
    }

    /** Lists the files with such a name in the folders, and if asked also the places that are not folders. */
    private static List<Path> files(List<Path> places, String name, boolean withPlainFiles) {
        List<Path> files = new ArrayList<>();
        for (Path place : places) {
            if (Files.isDirectory(place)) {
                files.addAll(filesIn(place, name));
            } else if (withPlainFiles) {
                files.add(place);
            }
        }
        return files;
    }

    private static List<Path> filesIn(Path folder, String name) {
        try (Stream<Path> all = Files.walk(folder, DEPTH, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> found = all.filter(
                            file -> String.valueOf(file.getFileName()).matches(name) && Files.isRegularFile(file))
                    .limit(MOST_FILES + 1)
                    .sorted()
                    .toList();
            if (found.size() > MOST_FILES) {
                throw new LifeException(folder + " has more than " + Counts.exact(MOST_FILES) + " files to mark.");
            }
            return found;
        } catch (IOException fault) {
            throw new LifeException(folder + ": " + FileFault.describe(fault), fault);
        } catch (UncheckedIOException fault) {
            throw new LifeException(folder + " has a folder that cannot be read: " + fault.getMessage(), fault);
        }
    }

    private static Progress at(Progress progress, int done, int count) {
        return ignored -> progress.at((double) done / count);
    }
}
