package org.lifestudio.ui.action;

import java.util.List;
import org.kordamp.ikonli.feather.Feather;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.model.Studio;

/** What the window shows, and how. */
final class ViewActions {
    private ViewActions() {}

    static List<Action> of(Studio studio, Actions.Window window) {
        return List.of(
                new Action("zoomIn", "Zoom In", () -> studio.pointer().zoomOneNotch(true))
                        .icon(Feather.ZOOM_IN)
                        .keys("']'"),
                new Action("zoomOut", "Zoom Out", () -> studio.pointer().zoomOneNotch(false))
                        .icon(Feather.ZOOM_OUT)
                        .keys("'['"),
                new Action("fit", "Fit", studio.camera()::fit)
                        .icon(Feather.MAXIMIZE)
                        .hint("Show everything")
                        .keys("F"),
                Flags.action(studio, "follow", "Follow", Setting.FOLLOW)
                        .icon(Feather.CROSSHAIR)
                        .hint("Keep the pattern in view")
                        .keys("T"),
                Flags.action(studio, "gridLines", "Grid lines", Setting.GRID_LINES)
                        .hint("Draw lines between the cells")
                        .keys("L"),
                Flags.action(studio, "newborn", "Highlight newborn cells", Setting.NEWBORN)
                        .hint("Show cells in another colour for their first generation"),
                Flags.action(studio, "ages", "Colour by age", Setting.AGES)
                        .hint("Shift a cell's colour the longer it lives"),
                Flags.action(studio, "trails", "Trails", Setting.TRAILS)
                        .hint("Leave a fading trace where cells have died"),
                Flags.action(studio, "reduceMotion", "Reduce motion", Setting.REDUCE_MOTION)
                        .hint("Stop the light cycles"),
                Flags.action(studio, "explain", "Explain", Setting.EXPLAIN)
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
                Flags.action(studio, "sidePanel", "Side panel", Setting.SIDE_PANEL)
                        .icon(Feather.SIDEBAR)
                        .hint("Show or fold away the side panel")
                        .keys("F9"),
                Flags.action(studio, "chart", "Population chart", Setting.CHART).keys("F8"),
                Flags.action(studio, "turnover", "Births and deaths in the chart", Setting.CHART_TURNOVER),
                new Action("showWorld", "World", () -> window.showTab("world")).keys("Shortcut+1"),
                new Action("showLibrary", "Library", () -> window.showTab("library")).keys("Shortcut+2", "Shortcut+F"),
                new Action("showInspect", "Inspect", () -> window.showTab("inspect")).keys("Shortcut+3"),
                new Action("showNotes", "Notes", () -> window.showTab("notes")).keys("Shortcut+4"),
                new Action("fullScreen", "Full Screen", window::toggleFullScreen)
                        .icon(Feather.MAXIMIZE_2)
                        .keys("F11"),
                new Action("help", "Rules, Controls and Shortcuts", window::showHelp)
                        .icon(Feather.BOOK_OPEN)
                        .keys("F1"));
    }
}
