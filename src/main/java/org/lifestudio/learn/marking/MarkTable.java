package org.lifestudio.learn.marking;

import java.text.Collator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.learn.file.TaskSource;
import org.lifestudio.learn.work.TaskName;

/**
 * The marks of a class, by pupil and by task.
 *
 * @param faults a sentence for each file or task that could not be marked
 */
public record MarkTable(List<TaskSource> tasks, List<Row> rows, List<String> faults) {
    /** One pupil's marks, by the id of the task. */
    public record Row(String pupil, Map<String, Mark> marks) {
        public Optional<Mark> markFor(TaskSource task) {
            return Optional.ofNullable(marks.get(task.id()));
        }

        public long right() {
            return marks.values().stream().filter(Mark::passed).count();
        }

        /** Returns whether a mark is this row's pupil's. Where a file gives no id, it is if the name is the same and the task is new. */
        private boolean fits(Mark mark) {
            Answer answer = mark.answer();
            return marks.values().stream()
                    .map(Mark::answer)
                    .allMatch(other ->
                            other.pupilId().isEmpty() || answer.pupilId().isEmpty()
                                    ? other.pupil().equalsIgnoreCase(answer.pupil())
                                            && !marks.containsKey(mark.source().id())
                                    : other.pupilId().equals(answer.pupilId()));
        }
    }

    /**
     * Gives each pupil a row. Of a pupil's answers to one task the newest counts. Two pupils of one name get a row each,
     * and so do two answers that cannot be told to be one pupil's.
     */
    static MarkTable of(List<Mark> marks, List<TaskSource> order, List<String> faults) {
        List<Row> rows = new ArrayList<>();
        for (Mark mark : marks.stream()
                .sorted(Comparator.comparing((Mark each) -> each.answer().saved())
                        .reversed())
                .toList()) {
            Row row = rows.stream().filter(each -> each.fits(mark)).findFirst().orElse(null);
            if (row == null) {
                Answer answer = mark.answer();
                boolean taken = rows.stream().anyMatch(other -> other.pupil.equalsIgnoreCase(answer.pupil()));
                row = new Row(
                        answer.pupil() + (taken ? " (" + answer.file().getFileName() + ")" : ""), new HashMap<>());
                rows.add(row);
            }
            row.marks.putIfAbsent(mark.source().id(), mark);
        }
        rows.sort(Comparator.comparing(Row::pupil, Collator.getInstance()));
        Set<String> answered =
                marks.stream().map(mark -> mark.source().id()).collect(Collectors.toCollection(HashSet::new));
        // The columns are in the order of Learn's list: a teacher's tasks by file name, and then the built-in ones.
        Comparator<TaskName> asListed =
                Comparator.comparing(TaskName::isBuiltIn).thenComparing(TaskName::file);
        return new MarkTable(
                order.stream()
                        .filter(task -> answered.remove(task.id()))
                        .sorted(Comparator.comparing(TaskSource::name, asListed))
                        .toList(),
                rows,
                faults);
    }

    /** Returns the marks that count, row by row. */
    public List<Mark> marks() {
        return rows.stream()
                .flatMap(row -> tasks.stream().flatMap(task -> row.markFor(task).stream()))
                .toList();
    }

    /**
     * Returns a line such as "24 pupils and 3 tasks: 50 of 60 answers right, 8 unfinished". A task that is unfinished is no
     * answer, since the pupil may only have opened it.
     */
    public String summary() {
        long unfinished = marks().stream()
                .filter(mark -> mark.result() == Mark.Result.UNFINISHED)
                .count();
        long answers = marks().size() - unfinished;
        String right = rows.stream().mapToLong(Row::right).sum() + " of " + Counts.of(answers, "answer") + " right";
        return Counts.of(rows.size(), "pupil") + " and " + Counts.of(tasks.size(), "task") + ": "
                + (answers == 0 ? "no answers" : right) + (unfinished == 0 ? "" : ", " + unfinished + " unfinished");
    }
}
