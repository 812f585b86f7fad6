package org.lifestudio.format.viewer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.format.Description;

/** Changes the labels in a pattern's comments, and leaves every other character as it is. */
public final class ViewerEdits {
    private record Change(int start, int end, String text) {
        static Change of(Word word, String text) {
            return new Change(word.start(), word.end(), text);
        }
    }

    private ViewerEdits() {}

    /** Returns the top-left from which a board's annotations are counted. */
    public static Cell corner(World world) {
        return world.pattern().bounds().map(Box::corner).orElse(Cell.ORIGIN);
    }

    /** Adds a label before the other scripts, so that it takes no colour, track or time from them. */
    public static Description withLabel(Description description, Point place, double scale, String text) {
        List<String> comments = new ArrayList<>(description.comments());
        int index = (int) comments.stream()
                .takeWhile(comment -> !Word.opensScript(comment))
                .count();
        comments.add(
                index,
                "[[ LABEL " + Word.spelled(place.x()) + " " + Word.spelled(place.y()) + " "
                        + Word.spelled(scale < 1 ? -1 / scale : scale) + " " + Word.quoted(text) + " ]]");
        return new Description(description.name(), description.author(), comments);
    }

    /** Gives a label another text. A blank text removes the label. */
    public static Description relabelled(Description description, Annotation label, String text) {
        List<Change> changes = AnnotationReader.read(Statement.allIn(description.comments())).stream()
                .filter(written -> written.annotation().equals(label))
                .limit(1)
                .map(AnnotationReader.Written::statement)
                .flatMap(statement -> statement.text().stream()
                        .map(old -> text.isBlank()
                                ? new Change(statement.first().start(), old.end(), "")
                                : Change.of(old, Word.quoted(text))))
                .toList();
        return changed(description, changes);
    }

    /**
     * Returns the description of one board as it must be written beside a later or edited one. Annotations are counted from
     * the top-left of the pattern and from its generation, and both may have changed.
     */
    public static Description moved(Description description, World from, World to) {
        List<Statement> statements = Statement.allIn(description.comments());
        if (statements.isEmpty()) {
            return description;
        }
        Point shift = new Point((double) (corner(from).x() - corner(to).x()), (double)
                (corner(from).y() - corner(to).y()));
        double elapsed = to.generation().subtract(from.generation()).doubleValue();
        List<Change> changes = new ArrayList<>();
        for (AnnotationReader.Written written : AnnotationReader.read(statements)) {
            Point by = shift.plus(written.annotation().style().track().times(elapsed));
            for (int index = 0; index < 2 * written.annotation().points().size(); index++) {
                add(
                        changes,
                        written.statement().numbers().get(index),
                        index % 2 == 0 ? by.x() : by.y(),
                        Double.NEGATIVE_INFINITY);
            }
        }
        statements.stream()
                .filter(statement -> statement.command().matches("(LABEL|ARROW|POLY)T") && statement.has(2))
                .forEach(statement ->
                        statement.numbers().subList(0, 2).forEach(time -> add(changes, time, -elapsed, 0)));
        return changed(description, changes);
    }

    private static void add(List<Change> changes, Word number, double amount, double least) {
        if (amount != 0 && Double.isFinite(amount)) {
            changes.add(Change.of(number, Word.spelled(Math.max(least, number.number() + amount))));
        }
    }

    private static Description changed(Description description, List<Change> changes) {
        if (changes.isEmpty()) {
            return description;
        }
        String old = String.join("\n", description.comments());
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (Change change :
                changes.stream().sorted(Comparator.comparingInt(Change::start)).toList()) {
            text.append(old, copied, change.start).append(change.text);
            copied = change.end;
        }
        List<String> comments = Stream.of(
                        text.append(old, copied, old.length()).toString().split("\n", -1))
                .filter(comment -> !comment.matches("\\s*\\[\\[\\s+]]\\s*"))
                .toList();
        return new Description(description.name(), description.author(), comments);
    }
}
