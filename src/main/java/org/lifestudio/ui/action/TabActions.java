package org.lifestudio.ui.action;

import java.util.List;
import org.kordamp.ikonli.feather.Feather;
import org.lifestudio.workspace.tab.TabCommands;
import org.lifestudio.workspace.tab.Tabs;
import org.lifestudio.workspace.value.Value;

/** The actions for tabs. */
public final class TabActions {
    private TabActions() {}

    public static List<Action> of(Tabs tabs, TabCommands commands) {
        Value<Boolean> ordinary = tabs.active().outsideTask();
        Value<Boolean> several = tabs.headers().map(all -> all.size() > 1);
        return List.of(
                new Action("newBoard", "New tab", tabs::addBlank)
                        .icon(Feather.PLUS)
                        .hint("Open an empty board in a new tab")
                        .keys("Shortcut+N"),
                new Action("renameTab", "Rename tab…", commands::rename).when(ordinary),
                new Action("duplicateTab", "Duplicate tab", commands::duplicate)
                        .when(ordinary)
                        .keys("Shortcut+D"),
                new Action(
                                "closeTab",
                                "Close tab",
                                () -> tabs.close(tabs.active().get().slot()))
                        .keys("Shortcut+W"),
                new Action("closeOtherTabs", "Close other tabs", commands::closeOthers).when(several),
                new Action("reopenTab", "Reopen closed tab", tabs::reopenLast)
                        .when(tabs.closed().slots().map(slots -> !slots.isEmpty()))
                        .keys("Shortcut+Shift+T"),
                new Action("listTabs", "List all tabs…", commands::list).keys("Shortcut+Shift+A"),
                new Action("nextTab", "Next tab", () -> tabs.showNeighbour(1)).keys("Ctrl+Tab", "Ctrl+Page Down"),
                new Action("previousTab", "Previous tab", () -> tabs.showNeighbour(-1))
                        .keys("Ctrl+Shift+Tab", "Ctrl+Page Up"));
    }
}
