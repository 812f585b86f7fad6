package org.lifestudio.workspace.edit;

import java.util.Optional;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.format.Description;
import org.lifestudio.format.viewer.Annotation;
import org.lifestudio.format.viewer.Point;
import org.lifestudio.format.viewer.ViewerEdits;
import org.lifestudio.storage.Setting;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.Playback;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.user.Questions;

/** Adds, changes and removes the labels on the board. They are kept in its notes, in LifeViewer's form. */
public final class Labels {
    /** A letter is about this wide for its height. */
    private static final double LETTER_WIDTH = 0.6;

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

    private static void change(Tab tab, Description after) {
        tab.controller().describe("Label", after);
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
