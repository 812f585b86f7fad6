package org.lifestudio.ui.action;

import java.util.List;
import org.kordamp.ikonli.feather.Feather;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.storage.Setting;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.Places;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.value.Value;

/** The actions that find a place in a large pattern, and come back to it. */
public final class PlaceActions {
    private PlaceActions() {}

    public static List<Action> of(ActiveTab active, Places places, Dialogs dialogs, Preferences preferences) {
        Value<Boolean> hasBookmarks = places.bookmarks().map(all -> !all.isEmpty());
        return List.of(
                new Action(
                                "goToPlace",
                                "Go to coordinates…",
                                () -> dialogs.askUntilAccepted(
                                        "Go to coordinates",
                                        "Type x and y, such as 1200, -350. x grows to the right, and y downward.",
                                        "placeField",
                                        "Go",
                                        places::goTo))
                        .icon(Feather.MAP_PIN)
                        .keys("Shortcut+Shift+G"),
                new Action(
                        "goToOrigin", "Go to the origin", () -> active.camera().centreOn(Cell.ORIGIN)),
                new Action(
                                "fitSelection",
                                "Fit the selection",
                                () -> active.selection().area().bounds().ifPresent(active.camera()::show))
                        .when(active.hasSelection())
                        .keys("Shift+F"),
                new Action("addBookmark", "Bookmark this view…", places::askToAdd)
                        .when(active.outsideTask())
                        .icon(Feather.BOOKMARK)
                        .keys("Shortcut+B"),
                new Action("goToBookmark", "Go to a bookmark…", places::askWhere)
                        .when(hasBookmarks)
                        .keys("Shortcut+Shift+B"),
                new Action("removeBookmark", "Remove a bookmark…", places::askToRemove).when(hasBookmarks),
                ToggleActions.flag("map", "Map of a large pattern", preferences.variable(Setting.MAP))
                        .hint("Show a small map while the pattern is larger than the view"));
    }
}
