package org.lifestudio.cli.command;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.lifestudio.cli.console.Command;
import org.lifestudio.cli.console.Console;
import org.lifestudio.cli.console.UsageException;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.learn.LearningTask;
import org.lifestudio.learn.file.TaskSource;
import org.lifestudio.learn.file.WorkFile;
import org.lifestudio.learn.marking.Mark;
import org.lifestudio.learn.marking.MarkTable;
import org.lifestudio.learn.marking.MarkText;
import org.lifestudio.learn.marking.Marker;
import org.lifestudio.storage.DataDirectory;
import org.lifestudio.storage.TeachersTasks;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code life check}: marks a class's work or the answers to one task, or checks a task itself. */
public final class CheckCommand implements Command {
    @Parameters(
            index = "0",
            paramLabel = "TASK|FOLDER",
            description =
                    "A .lifetask file or a built-in puzzle such as puzzles/block, or else a folder of the class's work.")
    private String task = "";

    @Parameters(
            index = "1..*",
            paramLabel = "ANSWER",
            description = "The pupils' files or folders. With none, the task itself is checked.")
    private List<Path> answers = new ArrayList<>();

    @Option(
            names = "--tasks",
            paramLabel = "DIR",
            description = "Also look in this folder for the tasks that answers name.")
    private List<Path> taskFolders = new ArrayList<>();

    @Option(names = "--json", description = "Print one JSON object for each answer.")
    private boolean json;

    @Option(names = "--csv", description = "Print the marks for a spreadsheet.")
    private boolean csv;

    @Override
    public int run(Console console) {
        if (json && csv) {
            throw new UsageException("Choose one of --json and --csv.");
        }
        if (new File(task).isDirectory() || task.endsWith("." + WorkFile.EXTENSION)) {
            return markClass(console);
        }
        if (!taskFolders.isEmpty()) {
            throw new UsageException("--tasks goes with a folder of the class's work, and " + task + " is none.");
        }
        if (answers.isEmpty() && (json || csv)) {
            throw new UsageException("--json and --csv need answers to mark.");
        }
        TaskSource source = TaskSource.at(task);
        if (answers.isEmpty()) {
            return checkItself(source.task(), console);
        }
        List<Mark> marks = Marker.against(source, answers, console.progress("Marking"));
        print(marks, MarkText.csv(marks), MarkText.lines(source.task(), marks), console);
        return OK;
    }

    private int markClass(Console console) {
        List<TaskSource.Listing> own = taskFolders.stream().map(TaskSource::in).toList();
        MarkTable table = Marker.ofClass(
                Stream.concat(Stream.of(Path.of(task)), answers.stream()).toList(),
                Stream.concat(
                                own.stream().flatMap(listing -> listing.tasks().stream()),
                                TeachersTasks.of(DataDirectory.locate()).allKnown().stream())
                        .toList(),
                console.progress("Marking"));
        List<String> faults = Stream.concat(
                        own.stream().flatMap(listing -> listing.faults().stream()), table.faults().stream())
                .toList();
        print(table.marks(), MarkText.csv(table), MarkText.lines(table), console);
        faults.forEach(console::error);
        return faults.isEmpty() ? OK : BAD_INPUT;
    }

    private void print(List<Mark> marks, String asCsv, List<String> asLines, Console console) {
        if (json || csv) {
            console.out().writeBytes((json ? MarkText.json(marks) : asCsv).getBytes(StandardCharsets.UTF_8));
        } else {
            asLines.forEach(console::println);
        }
    }

    private int checkItself(LearningTask read, Console console) {
        int status = OK;
        for (int index = 0; index < read.steps().size(); index++) {
            for (String fault : read.steps().get(index).faults(console.progress("Checking"))) {
                console.error(task + (read.isLesson() ? ", step " + (index + 1) : "") + ": " + fault);
                status = BAD_INPUT;
            }
        }
        if (status == OK) {
            console.println(
                    task + ": no fault found in " + Counts.of(read.steps().size(), "step"));
        }
        return status;
    }
}
