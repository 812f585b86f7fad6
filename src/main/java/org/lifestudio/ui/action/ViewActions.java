package org.lifestudio.ui.action;

import java.util.List;
import org.kordamp.ikonli.feather.Feather;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.edit.Pointer;
import org.lifestudio.ui.service.Preferences;

/** What the window shows, and how. */
public final class ViewActions {
    /** What only the window itself can do. */
    public interface WindowCommands {
        void showHelp();

        void showPanel(String id);

        void identify();

        void takeCensus();

        void toggleFullScreen();
    }

    private ViewActions() {}

    public static List<Action> of(
            ActiveDocument active, Pointer pointer, Preferences preferences, WindowCommands window) {
        return List.of(
                new Action("zoomIn", "Zoom In", () -> pointer.zoomOneNotch(true))
                        .icon(Feather.ZOOM_IN)
                        .keys("']'"),
                new Action("zoomOut", "Zoom Out", () -> pointer.zoomOneNotch(false))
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
                        .hint("Show cells in another colour for their first generation"),
                ToggleActions.flag("ages", "Colour by age", preferences.property(Setting.AGES))
                        .hint("Shift a cell's colour the longer it lives"),
                ToggleActions.flag("trails", "Trails", preferences.property(Setting.TRAILS))
                        .hint("Leave a fading trace where cells have died"),
                ToggleActions.flag("reduceMotion", "Reduce motion", preferences.property(Setting.REDUCE_MOTION))
                        .hint("Stop the light cycles"),
                ToggleActions.flag("explain", "Explain", preferences.property(Setting.EXPLAIN))
                        .icon(Feather.HELP_CIRCLE)
                        .hint("Show each cell's neighbours, and who is born and who dies next")
                        .keys("E"),
                new Action("identify", "Identify", window::identify)
                        .icon(Feather.SEARCH)
                        .hint("Say what the selection is, or else the object under the pointer, or else the board")
                        .keys("F6"),
                new Action("census", "Census", window::takeCensus)
                        .icon(Feather.LIST)
                        .hint("Count the objects that the board settles into")
                        .keys("F7"),
                ToggleActions.flag("sidePanel", "Side panel", preferences.property(Setting.SIDE_PANEL))
                        .icon(Feather.SIDEBAR)
                        .hint("Show or fold away the side panel")
                        .keys("F9"),
                ToggleActions.flag("chart", "Population chart", preferences.property(Setting.CHART))
                        .keys("F8"),
                ToggleActions.flag(
                        "chartChanges", "Births and deaths in the chart", preferences.property(Setting.CHART_CHANGES)),
                new Action("showWorld", "World", () -> window.showPanel("world")).keys("Shortcut+1"),
                new Action("showLibrary", "Library", () -> window.showPanel("library"))
                        .keys("Shortcut+2", "Shortcut+F"),
                new Action("showInspect", "Inspect", () -> window.showPanel("inspect")).keys("Shortcut+3"),
                new Action("showNotes", "Notes", () -> window.showPanel("notes")).keys("Shortcut+4"),
                new Action("fullScreen", "Full Screen", window::toggleFullScreen)
                        .icon(Feather.MAXIMIZE_2)
                        .keys("F11"),
                new Action("help", "Rules, Controls and Shortcuts", window::showHelp)
                        .icon(Feather.BOOK_OPEN)
                        .keys("F1"));
    }
}
