package org.lifestudio.cli.command;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.lifestudio.cli.console.Command;
import org.lifestudio.cli.console.Console;
import org.lifestudio.cli.console.UsageException;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.learn.LearningTask;
import org.lifestudio.learn.file.TaskSource;
import org.lifestudio.learn.marking.MarkSheet;
import org.lifestudio.learn.marking.MarkedAnswer;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code life check}: marks answers to a task, or with none checks the task itself. */
public final class CheckCommand implements Command {
    @Parameters(
            index = "0",
            paramLabel = "TASK",
            description = "A .lifetask file, or a built-in puzzle such as puzzles/block.")
    private String task = "";

    @Parameters(
            index = "1..*",
            paramLabel = "ANSWER",
            description = "The pupils' files. With none, the task itself is checked.")
    private List<Path> answers = new ArrayList<>();

    @Option(names = "--json", description = "Print one JSON object for each answer.")
    private boolean json;

    @Option(names = "--csv", description = "Print the marks for a spreadsheet.")
    private boolean csv;

    @Override
    public int run(Console console) {
        if (json && csv) {
            throw new UsageException("Choose one of --json and --csv.");
        }
        if (answers.isEmpty() && (json || csv)) {
            throw new UsageException("--json and --csv need answers to mark.");
        }
        LearningTask read = TaskSource.at(task).task();
        if (answers.isEmpty()) {
            return checkItself(read, console);
        }
        MarkSheet sheet = new MarkSheet(read, MarkedAnswer.of(read, answers, console.progress("Marking")));
        if (json || csv) {
            console.out().writeBytes((json ? sheet.json() : sheet.csv()).getBytes(StandardCharsets.UTF_8));
        } else {
            sheet.table().forEach(console::println);
        }
        return OK;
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
