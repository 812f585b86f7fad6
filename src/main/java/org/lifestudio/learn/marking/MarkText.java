package org.lifestudio.learn.marking;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lifestudio.learn.LearningTask;
import org.lifestudio.learn.work.TaskWork;

/** Writes marks as lines for people, CSV for spreadsheets and JSON for programs. */
public final class MarkText {
    private MarkText() {}

    /** Returns a line for each answer to one task, and then the total. */
    public static List<String> lines(LearningTask task, List<Mark> marks) {
        List<String> lines = new ArrayList<>(aligned(marks.stream()
                .map(mark -> List.of(mark.answer().pupil(), mark.result().word(), mark.detailWithHelp()))
                .toList()));
        lines.add(task.title() + ": " + marks.stream().filter(Mark::passed).count() + " of " + marks.size() + " right");
        return lines;
    }

    public static List<String> lines(MarkTable table) {
        List<List<String>> cells = new ArrayList<>();
        cells.add(joined("", table.tasks().stream().map(source -> source.task().title())));
        table.rows()
                .forEach(row -> cells.add(joined(
                        row.pupil(),
                        table.tasks().stream()
                                .map(task -> row.markFor(task)
                                        .map(Mark::briefWithNotes)
                                        .orElse("-")))));
        return Stream.concat(aligned(cells).stream(), Stream.of(table.summary()))
                .toList();
    }

    /** Returns a row for each answer to one task. */
    public static String csv(List<Mark> marks) {
        return marks.stream()
                .map(mark -> row(List.of(
                        textField(mark.answer().pupil()),
                        textField(mark.answer().file().toString()),
                        mark.result().word(),
                        score(mark),
                        quoted(mark.reason()))))
                .collect(Collectors.joining("", row(List.of("name", "file", "result", "score", "reason")), ""));
    }

    /** Returns a row for each pupil, with five columns for each task. A lesson's score is the number of right steps. */
    public static String csv(MarkTable table) {
        Stream<String> headings = table.tasks().stream()
                .flatMap(source -> Stream.of("", ": score", ": hints", ": answers shown", ": mistakes")
                        .map(part -> textField(source.task().title() + part)));
        return table.rows().stream()
                .map(row -> row(joined(
                        textField(row.pupil()) + "," + row.right(),
                        table.tasks().stream()
                                .flatMap(task -> row.markFor(task)
                                        .map(MarkText::fields)
                                        .orElse(Stream.of("", "", "", "", ""))))))
                .collect(Collectors.joining("", row(joined("name,right", headings)), ""));
    }

    /** Returns one JSON object for each answer, each on a line of its own. */
    public static String json(List<Mark> marks) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().setRootValueSeparator("").createGenerator(text)) {
            for (Mark mark : marks) {
                json.writeStartObject();
                json.writeStringField("file", mark.answer().file().toString());
                json.writeStringField("name", mark.answer().pupil());
                json.writeBooleanField("passed", mark.passed());
                if (mark.score().isPresent()) {
                    json.writeNumberField("score", mark.score().getAsLong());
                }
                if (!mark.passed()) {
                    json.writeStringField("reason", mark.reason());
                }
                json.writeStringField("task", mark.source().task().title());
                json.writeStringField("result", mark.result().word());
                json.writeNumberField("hints", mark.answer().work().hints());
                json.writeNumberField("answersShown", mark.answer().work().answersShown());
                if (mark.answer().work().mistakes() > 0) {
                    json.writeNumberField("mistakes", mark.answer().work().mistakes());
                }
                json.writeEndObject();
                json.writeRaw('\n');
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    private static Stream<String> fields(Mark mark) {
        TaskWork work = mark.answer().work();
        String score = mark.source().task().isLesson() ? Integer.toString(mark.stepsRight()) : score(mark);
        return Stream.of(
                mark.result().word(),
                score,
                Integer.toString(work.hints()),
                Integer.toString(work.answersShown()),
                Integer.toString(work.mistakes()));
    }

    private static String score(Mark mark) {
        return mark.score().isPresent() ? Long.toString(mark.score().getAsLong()) : "";
    }

    private static List<String> joined(String first, Stream<String> rest) {
        return Stream.concat(Stream.of(first), rest).toList();
    }

    /** Pads each column to its widest cell. */
    private static List<String> aligned(List<List<String>> rows) {
        int[] widths = IntStream.range(0, rows.isEmpty() ? 0 : rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column -> row.get(column)
                                + " ".repeat(widths[column] - row.get(column).length()))
                        .collect(Collectors.joining("  "))
                        .stripTrailing())
                .toList();
    }

    private static String row(List<String> fields) {
        return String.join(",", fields) + "\r\n";
    }

    /**
     * Returns a CSV field that stays text. An apostrophe is put before whatever a spreadsheet would take for a formula,
     * a number, a date or a truth value.
     */
    private static String textField(String value) {
        boolean plain = value.matches(
                "(?is)(?!(true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\\w*[ -]?\\d.*)$)[\\p{L}/].*");
        return quoted(plain ? value : "'" + value);
    }

    private static String quoted(String value) {
        return '"' + value.replaceAll("\\p{Cc}", " ").replace("\"", "\"\"") + '"';
    }
}
