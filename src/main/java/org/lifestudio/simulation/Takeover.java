package org.lifestudio.simulation;

import java.util.List;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.Description;
import org.lifestudio.simulation.history.Course;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.simulation.history.EditNode;
import org.lifestudio.simulation.history.History;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Recording;
import org.lifestudio.simulation.history.Revision;

/**
 * The changes that a script makes to one board, as one step of undo. The script computes on a copy, and hands over its whole
 * result again and again. Each result takes the place of the one before. Only the controller's thread uses its state.
 */
public final class Takeover {

    /** What the user is told on trying to change a board that a script holds. */
    public static final String REFUSAL = "A script is working on this board. Esc stops it.";
    /**
     * @param edited the board just after its last edit
     * @param now what {@code edited} has become by running alone
     * @param replaces whether it is another board altogether, which does not belong to the old one's file
     */
    public record Result(World edited, World now, Description description, boolean replaces) {}

    private final String name;
    private final Snapshot base;

    /** The revision that the board has unless someone else has edited it. */
    private Revision expected;

    private boolean begun;

    /** Whether the observer has been given the base's course, because the last result left it behind. */
    private boolean baseIsLeft;

    /**
     * @param name what the Undo menu calls the step
     * @param base the board from which the copy was made
     */
    public Takeover(String name, Snapshot base) {
        this.name = name;
        this.base = base;
        expected = base.revision();
    }

    /** Returns the result of changing nothing. */
    public Result unchanged() {
        return new Result(base.world(), base.world(), base.origin().description(), false);
    }

    /** Makes the result the history's present. It refuses if the board has had an edit that the result knows nothing of. */
    HistoryChange apply(Result result, History history) {
        if (!history.revision().equals(expected)) {
            throw new LifeException(
                    "The board was edited while the script ran, so the script's version has a tab of its own.");
        }
        boolean atBase = !begun || takeBack(history);
        history.mark(name);
        if (atBase) {
            history.moveTo(base.world().generation());
        }
        CourseIds before = CourseIds.of(history);
        if (atBase && !result.replaces && continueCourse(result.edited, history)) {
            if (!result.description.equals(base.origin().description())) {
                history.describe(result.description);
            }
        } else {
            history.begin(
                    EditNode.start(result.edited),
                    new Origin(
                            result.description,
                            result.replaces ? null : history.origin().file(),
                            true));
        }
        history.stopAt(history.node(), result.now.generation());

        boolean leaves = before.isLeftIn(history);
        Recording left = leaves && !baseIsLeft ? base.recording().atLastEditOrLater() : null;
        baseIsLeft = leaves;
        begun = true;
        expected = history.revision();
        return new HistoryChange(name, left, before.last(), history.lastId());
    }

    /** Undoes the last result, and says whether it could. The user may have undone it, or the history may have been trimmed. */
    private boolean takeBack(History history) {
        if (!name.equals(history.undoName())) {
            return false;
        }
        history.undo();
        boolean atBase = history.revision().equals(base.revision());
        if (!atBase) {
            history.redo();
        }
        return atBase;
    }

    /**
     * Reaches the edited board without giving up the start, and says whether it could. That takes a board that was edited
     * before it ran, or only reset.
     */
    private boolean continueCourse(World edited, History history) {
        if (edited.generation().equals(base.world().generation())) {
            editsBetween(base.world(), edited).forEach(history::edit);
            return true;
        }
        Course course = base.recording().course();
        if (course.lastEdited().equals(edited.generation()) && course.drawn().equals(edited)) {
            history.moveTo(edited.generation());
            return true;
        }
        return false;
    }

    private static List<Edit> editsBetween(World from, World to) {
        if (from.rule().equals(to.rule()) && from.topology().equals(to.topology())) {
            Pattern changed = from.cells().difference(to.cells());
            return changed.isEmpty()
                    ? List.of()
                    : List.of(new Edit.Paint(changed, to.cells().within(changed)));
        }
        // The rule changes on an empty plane, where every rule can run and no state is converted.
        return List.of(
                Edit.Paint.clearing(from.pattern()),
                new Edit.Reshape(Topology.PLANE),
                new Edit.ChangeRule(to.rule()),
                new Edit.Reshape(to.topology()),
                new Edit.Paint(Pattern.EMPTY, to.cells()));
    }
}
