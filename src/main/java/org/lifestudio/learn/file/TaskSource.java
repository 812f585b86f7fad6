package org.lifestudio.learn.file;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.lifestudio.format.ReadException;
import org.lifestudio.format.file.FileFault;
import org.lifestudio.learn.LearningTask;
import org.lifestudio.learn.work.TaskName;

/**
 * A task and where it came from.
 *
 * @param place a built-in task's name, or a file's absolute path
 * @param id the key under which progress is kept. A file's is made from its text, so a copy elsewhere is the same task.
 */
public record TaskSource(String place, String id, LearningTask task) {
    /** The tasks of a folder by file name, and a message for each that is broken. */
    public record Listing(List<TaskSource> tasks, List<String> faults) {}

    private static final String RESOURCES = "/org/lifestudio/learn/";

    /** Returns the built-in tasks, in the order in which to take them. */
    public static List<TaskSource> builtIn() {
        return resource("index.txt").lines().map(TaskSource::builtIn).toList();
    }

    public static TaskSource at(String place) {
        return resource("index.txt").lines().anyMatch(place::equals) ? builtIn(place) : of(Path.of(place));
    }

    public static TaskSource of(Path file) {
        return of(TaskReader.text(file), file.toAbsolutePath().toString());
    }

    public static TaskSource of(String text, String place) {
        return new TaskSource(
                place,
                UUID.nameUUIDFromBytes(text.replaceAll("[\\s\\uFEFF]", "").getBytes(StandardCharsets.UTF_8))
                        .toString(),
                TaskReader.read(text, new File(place).getName()));
    }

    public static Listing of(List<Path> files) {
        List<TaskSource> tasks = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        for (Path file : files) {
            try {
                tasks.add(of(file));
            } catch (ReadException broken) {
                faults.add(broken.getMessage());
            }
        }
        return new Listing(tasks, faults);
    }

    public static Listing in(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return of(files.filter(TaskSource::isTaskFile).sorted().toList());
        } catch (IOException fault) {
            return new Listing(List.of(), List.of(folder + ": " + FileFault.describe(fault)));
        }
    }

    public TaskName name() {
        return new TaskName(id, task.title(), isBuiltIn() ? "" : new File(place).getName(), task.earlierTitles());
    }

    /** Returns the task that comes after this one among the built-in ones, or in its folder. */
    public Optional<TaskSource> following() {
        if (isBuiltIn()) {
            return resource("index.txt")
                    .lines()
                    .dropWhile(name -> !name.equals(id))
                    .skip(1)
                    .findFirst()
                    .map(TaskSource::builtIn);
        }
        return in(Path.of(place).resolveSibling("")).tasks.stream()
                .dropWhile(other -> !other.place.equals(place))
                .skip(1)
                .findFirst();
    }

    private boolean isBuiltIn() {
        return place.equals(id);
    }

    /**
     * Whether the file has a task's extension and is not hidden. On a memory stick, macOS leaves a hidden file with the
     * same extension beside each file.
     */
    private static boolean isTaskFile(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.endsWith("." + TaskReader.EXTENSION) && !name.startsWith(".");
    }

    private static TaskSource builtIn(String name) {
        return new TaskSource(name, name, TaskReader.read(resource(name + "." + TaskReader.EXTENSION), name));
    }

    private static String resource(String name) {
        try (InputStream input = Objects.requireNonNull(TaskSource.class.getResourceAsStream(RESOURCES + name), name)) {
            return new String(input.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
