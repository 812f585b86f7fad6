package org.lifestudio.ui.frame;

import java.io.File;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.lifestudio.storage.RecoverySlot;
import org.lifestudio.storage.Setting;
import org.lifestudio.storage.TabRecord;
import org.lifestudio.ui.action.Actions;
import org.lifestudio.ui.control.AfterFirstFrame;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.workspace.file.PatternOpener;
import org.lifestudio.workspace.tab.Tabs;
import org.lifestudio.workspace.user.Preferences;

/** The menu bar. Its fixed items are actions; the lists of themes and of recent files are made here. */
public final class Menus {
    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT);

    private final Tabs tabs;
    private final PatternOpener opener;
    private final Preferences preferences;

    @FXML
    private Menu recent;

    @FXML
    private Menu theme;

    public Menus(Tabs tabs, PatternOpener opener, Preferences preferences) {
        this.tabs = tabs;
        this.opener = opener;
        this.preferences = preferences;
    }

    /** Returns the bar with the titles alone, which is all that the first frame shows of it. The items follow. */
    MenuBar bar(Actions actions, AfterFirstFrame later) {
        MenuBar bar = new MenuBar(Stream.of("_File", "_Edit", "_Run", "_View", "_Help")
                .map(Menu::new)
                .toArray(Menu[]::new));
        later.add(() -> fill(bar, actions));
        return bar;
    }

    private void fill(MenuBar bar, Actions actions) {
        List<Menu> whole = ((MenuBar) actions.load(this)).getMenus();
        for (int i = 0; i < whole.size(); i++) {
            List<MenuItem> items = List.copyOf(whole.get(i).getItems());
            whole.get(i).getItems().clear();
            bar.getMenus().get(i).getItems().setAll(items);
        }
    }

    @FXML
    void initialize() {
        theme.getItems().setAll(ThemeItems.of(preferences));
        preferences.variable(Setting.RECENT_FILES).subscribe(files -> listRecent());
        tabs.closed().slots().onChange(this::listRecent);
    }

    /** Fills Open recent with the recent files, and then the closed tabs, newest first. */
    private void listRecent() {
        List<MenuItem> items = new ArrayList<>();
        for (String name : preferences.get(Setting.RECENT_FILES)) {
            File file = new File(name);
            items.add(Nodes.menuItem(file.getName() + "  –  " + file.getParent(), () -> opener.open(file.toPath())));
        }
        int files = items.size();
        Menu replaced = new Menu("Replaced boards");
        for (RecoverySlot slot : tabs.closed().slots().get()) {
            MenuItem item = Nodes.menuItem(label(slot), () -> tabs.reopen(slot));
            if (slot.tab().replacedBy().isEmpty()) {
                items.add(files, item);
            } else {
                replaced.getItems().add(0, item);
            }
        }
        if (!replaced.getItems().isEmpty()) {
            items.add(files, replaced);
        }
        if (files > 0 && items.size() > files) {
            items.add(files, new SeparatorMenuItem());
        }
        recent.getItems().setAll(items);
        recent.setDisable(items.isEmpty());
    }

    private static String label(RecoverySlot slot) {
        return slot.name()
                + (slot.title().holdsUnsavedWork() ? "*" : "")
                + (slot.tab().place() instanceof TabRecord.Closed closed
                        ? "  –  "
                                + (closed.replacedBy().isEmpty() ? "closed " : "before “" + closed.replacedBy() + "”, ")
                                + WHEN.format(closed.at().atZone(ZoneId.systemDefault()))
                        : "");
    }
}
