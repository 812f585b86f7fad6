package org.lifestudio.ui.action;

import java.util.List;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.feather.Feather;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.document.Document;
import org.lifestudio.ui.edit.Pointer;
import org.lifestudio.ui.service.Preferences;

/** How the board is shown, and what can be asked about it. */
public final class ViewActions {
    private ViewActions() {}

    public static List<Action> of(ActiveDocument active, Pointer pointer, Preferences preferences) {
        ObservableValue<Boolean> twoStates = active.follow(Document::rule).map(rule -> rule.states() == 2);
        return List.of(
                new Action("zoomIn", "Zoom in", () -> pointer.zoomOneNotch(true))
                        .icon(Feather.ZOOM_IN)
                        .keys("']'"),
                new Action("zoomOut", "Zoom out", () -> pointer.zoomOneNotch(false))
                        .icon(Feather.ZOOM_OUT)
                        .keys("'['"),
                new Action("fit", "Fit", () -> active.camera().fit())
                        .icon(Feather.MAXIMIZE)
                        .hint("Show everything")
                        .keys("F"),
                new Action(
                                "follow",
                                "Follow",
                                () -> active.camera()
                                        .following()
                                        .set(!active.camera().following().get()))
                        .selected(active.follow(it -> it.camera().following()))
                        .icon(Feather.CROSSHAIR)
                        .hint("Keep the pattern in view")
                        .keys("T"),
                ToggleActions.flag("gridLines", "Grid lines", preferences.property(Setting.GRID_LINES))
                        .hint("Draw lines between the cells")
                        .keys("L"),
                ToggleActions.flag("newborn", "Highlight newborn cells", preferences.property(Setting.NEWBORN))
                        .onlyWhen(twoStates, "two states only")
                        .hint("Show cells in another colour for their first generation"),
                ToggleActions.flag("ages", "Colour by age", preferences.property(Setting.AGES))
                        .onlyWhen(twoStates, "two states only")
                        .hint("Shift a cell's colour the longer it lives"),
                ToggleActions.flag("trails", "Trails", preferences.property(Setting.TRAILS))
                        .onlyWhen(twoStates, "two states only")
                        .hint("Leave a fading trace where cells have died"),
                ToggleActions.flag("reduceMotion", "Reduce motion", preferences.property(Setting.REDUCE_MOTION))
                        .hint("Stop the light cycles and the small moving pictures"),
                ToggleActions.flag("explain", "Explain", preferences.property(Setting.EXPLAIN))
                        .icon(Feather.EYE)
                        .hint("Show each cell's neighbours, and who is born and who dies next")
                        .keys("E"));
    }

    public static List<Action> ofQuestions(Runnable identify, Runnable takeCensus) {
        return List.of(
                new Action("identify", "Identify", identify)
                        .icon(Feather.SEARCH)
                        .hint("Say what the selection is, or else the object under the pointer, or else the board")
                        .keys("F6"),
                new Action("census", "Census", takeCensus)
                        .icon(Feather.LIST)
                        .hint("Count the objects that the board settles into")
                        .keys("F7"));
    }
}
