package org.lifestudio.ui.action;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.Stage;
import org.kordamp.ikonli.feather.Feather;
import org.lifestudio.render.Theme;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.page.Page;
import org.lifestudio.ui.page.SidePanel;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.value.Variable;

/** The actions for the side panel and the layout of the window. */
public final class WindowActions {
    private static final int PANEL_STEP = 4;

    private WindowActions() {}

    /** Returns an action for each setting or section that lives in a page, so that the palette can find it. */
    public static List<Action> ofSettings(SidePanel panel, Preferences preferences) {
        Stream<Action> themes = Stream.of(Theme.values())
                .map(theme -> ToggleActions.choice(
                                "theme-" + theme.id(),
                                "Theme: " + theme.title(),
                                preferences.variable(Setting.THEME),
                                theme)
                        .hint(theme.palette().isLight() ? "A light theme" : "A dark theme"));
        Stream<Action> inPages = Stream.of(
                inPage(
                        panel,
                        Page.WORLD,
                        "gridMode",
                        "Board size and edges",
                        "The grid's width and height, wrapping as a torus, or the infinite plane"),
                inPage(panel, Page.WORLD, "delay", "Exact speed", "The delay between steps"),
                inPage(panel, Page.WORLD, "generationsPerStep", "Generations per step", ""),
                inPage(panel, Page.WORLD, "stopAfter", "Stop after so many steps", ""),
                inPage(panel, Page.WORLD, "density", "Density of random cells", ""),
                inPage(panel, Page.WORLD, "historyMegabytes", "Memory for history", ""),
                inPage(panel, Page.SEARCH, "searchSoups", "Search soups", "Look for rare objects"),
                inPage(panel, Page.SEARCH, "searchCollisions", "List collisions", ""),
                inPage(panel, Page.SEARCH, "searchCatalysts", "Find catalysts", "Still lifes that change a reaction"),
                inPage(panel, Page.SEARCH, "searchSyntheses", "Find a synthesis", "Gliders that make an object"),
                inPage(panel, Page.SEARCH, "searchParents", "Find a parent", "Run Life backwards"),
                inPage(panel, Page.LEARN, "showTeaching", "Teach", "Make a task, print a worksheet or mark work"));
        return Stream.concat(themes, inPages).toList();
    }

    /**
     * Returns the side panel's actions. A page's button on the rail or toolbar toggles it, but its key only opens it.
     */
    public static List<Action> ofPanel(SidePanel panel) {
        return List.of(
                new Action("sidePanel", "Side panel", panel::toggle)
                        .selected(panel.page().map(Optional::isPresent))
                        .keys("F9"),
                toggle(panel, Page.LEARN, Feather.AWARD, "Lessons, puzzles and hand-outs"),
                toggle(panel, Page.WORLD, Feather.GLOBE, "The board's size, edges, rule and look"),
                toggle(panel, Page.LIBRARY, Feather.BOOK, "Find a classic pattern, or one of your own"),
                toggle(panel, Page.BUILD, Feather.BOX, "The tray of parts, and the tools for building ({showParts})"),
                toggle(panel, Page.INSPECT, Feather.SEARCH, "Ask what is on the board"),
                toggle(
                        panel,
                        Page.SEARCH,
                        Feather.COMPASS,
                        "Search for rare objects, parents, collisions, catalysts or syntheses"),
                toggle(
                        panel,
                        Page.NOTES,
                        Feather.FILE_TEXT,
                        "The pattern's name, author and comments. A dot shows that it has comments."),
                toggle(panel, Page.HELP, Feather.HELP_CIRCLE, "The rules, the controls and the words of Life ({help})"),
                toggle(panel, Page.PRESETS, Feather.STAR, "Start from a classic pattern"),
                new Action("showPresets", "Presets", () -> panel.enter(Page.PRESETS)).icon(Feather.STAR),
                new Action("showLearn", "Lessons and puzzles", () -> panel.enter(Page.LEARN))
                        .icon(Feather.AWARD)
                        .keys("Shortcut+L"),
                new Action("showWorld", "World", () -> panel.enter(Page.WORLD)).keys("Shortcut+1"),
                new Action("showLibrary", "Library", () -> panel.enter(Page.LIBRARY)).keys("Shortcut+2", "Shortcut+F"),
                new Action("showInspect", "Inspect", () -> panel.enter(Page.INSPECT)).keys("Shortcut+3"),
                new Action("showSearch", "Search", () -> panel.enter(Page.SEARCH)).keys("Shortcut+Shift+F"),
                new Action("showNotes", "Notes", () -> panel.enter(Page.NOTES)).keys("Shortcut+4"),
                new Action("help", "Rules, controls and shortcuts", () -> panel.enter(Page.HELP))
                        .icon(Feather.HELP_CIRCLE)
                        .keys("F1"),
                new Action("showKeys", "Change keys", () -> panel.enter(Page.KEYS))
                        .icon(Feather.COMMAND)
                        .hint("Change the keyboard shortcuts, or use Golly's"),
                new Action("widerPanel", "Wider side panel", () -> panel.width().changeBy(PANEL_STEP)),
                new Action(
                        "narrowerPanel",
                        "Narrower side panel",
                        () -> panel.width().changeBy(-PANEL_STEP)),
                new Action("about", "About Life Studio", () -> panel.show(Page.ABOUT)).icon(Feather.INFO));
    }

    public static List<Action> ofLayout(Stage stage, Preferences preferences, Variable<Boolean> presenting) {
        return List.of(
                ToggleActions.flag("chart", "Population chart", preferences.variable(Setting.CHART))
                        .keys("F8"),
                ToggleActions.flag(
                        "chartChanges", "Births and deaths in the chart", preferences.variable(Setting.CHART_CHANGES)),
                ToggleActions.flag("performance", "Performance counters", preferences.variable(Setting.PERFORMANCE)),
                new Action("largerText", "Larger text", () -> preferences.changeTextSize(1))
                        .keys(
                                "Shortcut+Plus",
                                "Shortcut+Equals",
                                "Shortcut+Add",
                                "Shortcut+Shift+Equals",
                                "Shortcut+Shift+Plus"),
                new Action("smallerText", "Smaller text", () -> preferences.changeTextSize(-1))
                        .keys("Shortcut+Minus", "Shortcut+Subtract"),
                new Action(
                                "normalText",
                                "Normal text",
                                () -> preferences.set(Setting.TEXT_SIZE, Setting.TEXT_SIZE.initial()))
                        .keys("Shortcut+0"),
                new Action("fullScreen", "Full screen", () -> stage.setFullScreen(!stage.isFullScreen()))
                        .icon(Feather.MAXIMIZE_2)
                        .keys("F11"),
                ToggleActions.flag("presentation", "Presentation", presenting).keys("F12"),
                new Action("leavePresentation", "Leave the presentation", () -> presenting.set(false))
                        .icon(Feather.MINIMIZE_2)
                        .hint("Leave the presentation (Esc)")
                        .unlisted());
    }

    private static Action toggle(SidePanel panel, Page page, Feather icon, String hint) {
        return new Action(page.id() + "Page", page.title(), () -> panel.toggle(page))
                .selected(panel.page().map(Optional.of(page)::equals))
                .icon(icon)
                .hint(hint)
                .unlisted();
    }

    private static Action inPage(SidePanel panel, Page page, String control, String name, String hint) {
        return new Action("find-" + control, name, () -> panel.enter(page, control)).hint(hint);
    }
}
