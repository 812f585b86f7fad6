package org.lifestudio.workspace.edit;

import java.util.Optional;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.format.Description;
import org.lifestudio.format.viewer.Annotation;
import org.lifestudio.format.viewer.Point;
import org.lifestudio.format.viewer.ViewerEdits;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.Revision;
import org.lifestudio.storage.Setting;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.Playback;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.user.Questions;
import org.lifestudio.workspace.value.ListVariable;
import org.lifestudio.workspace.value.Value;

/** Adds, changes and removes the labels on the board. They are kept in its notes, in LifeViewer's form. */
public final class Labels {
    /** A letter is about this wide for its height. */
    private static final double LETTER_WIDTH = 0.6;

    /** A change of a tab's labels. It can be taken back while the cells are at the same revision. */
    private record Change(String tab, Revision revision, Description before, Description after) {
        Change reversed() {
            return new Change(tab, revision, after, before);
        }
    }

    private final ListVariable<Change> done = new ListVariable<>();
    private final ListVariable<Change> undone = new ListVariable<>();
    private final ActiveTab active;
    private final Questions questions;
    private final Preferences preferences;

    Labels(ActiveTab active, Questions questions, Preferences preferences) {
        this.active = active;
        this.questions = questions;
        this.preferences = preferences;
    }

    /** Asks for the text of the label at that cell, or of a new one if there is none. */
    public void editAt(Cell cell) {
        Tab tab = active.get();
        Cell corner = tab.playback().corner();
        Point place = new Point((double) (cell.x() - corner.x()), (double) (cell.y() - corner.y()));
        double scale = tab.camera().viewport().scale() / tab.camera().pixelRatio();
        preferences.set(Setting.LABELS, true);
        labelAt(place, scale, tab.playback())
                .ifPresentOrElse(
                        label -> questions.askLabel(
                                label.text(),
                                text -> change(
                                        tab,
                                        ViewerEdits.relabelled(tab.description().get(), label, text))),
                        () -> questions.askLabel(
                                "",
                                text -> change(
                                        tab,
                                        ViewerEdits.withLabel(tab.description().get(), place, scale, text))));
    }

    /** Returns whether the last thing done to the board was to a label, so that Undo should take that back. */
    public Value<Boolean> canUndo() {
        return hasLast(done);
    }

    /** Returns whether the last thing undone was a change of a label. */
    public Value<Boolean> canRedo() {
        return hasLast(undone);
    }

    public void undo() {
        takeBack(done, undone);
    }

    public void redo() {
        takeBack(undone, done);
    }

    private void takeBack(ListVariable<Change> from, ListVariable<Change> to) {
        last(from).ifPresent(change -> {
            from.remove(change);
            to.add(change.reversed());
            active.get().setDescription(change.before);
        });
    }

    private Value<Boolean> hasLast(ListVariable<Change> changes) {
        return Value.computed(
                () -> last(changes).isPresent(),
                changes,
                active.follow(Tab::description),
                active.watch(Snapshot::revision));
    }

    /** Returns the change that led to the board as it is now. */
    private Optional<Change> last(ListVariable<Change> changes) {
        Tab tab = active.get();
        return changes.get().stream()
                .filter(change -> change.tab.equals(tab.id())
                        && change.revision.equals(active.snapshot().revision())
                        && change.after.equals(tab.description().get()))
                .reduce((earlier, later) -> later);
    }

    private void change(Tab tab, Description after) {
        undone.removeIf(change -> change.tab.equals(tab.id()));
        done.add(new Change(
                tab.id(), tab.board().snapshot().revision(), tab.description().get(), after));
        tab.setDescription(after);
    }

    /** Returns the label that is drawn last, and so on top, of those on show at that place. */
    private static Optional<Annotation> labelAt(Point place, double scale, Playback playback) {
        double elapsed = playback.elapsed();
        return playback.script().get().annotations().stream()
                .filter(each -> each.kind() == Annotation.Kind.LABEL && each.showsAt(elapsed, scale))
                .filter(label -> {
                    Point centre = label.pointsAfter(elapsed).get(0);
                    double height = label.sizeAt(scale) / scale;
                    int letters =
                            label.text().lines().mapToInt(String::length).max().orElse(0);
                    return Math.abs(place.x() - centre.x()) <= (1 + letters * height * LETTER_WIDTH) / 2
                            && Math.abs(place.y() - centre.y())
                                    <= (1 + (double) label.text().lines().count() * height) / 2;
                })
                .reduce((under, over) -> over);
    }
}
