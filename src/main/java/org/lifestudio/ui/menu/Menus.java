package org.lifestudio.ui.menu;

import java.io.File;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.lifestudio.storage.Setting;
import org.lifestudio.storage.TabState;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.document.OpenDocuments;
import org.lifestudio.ui.file.PatternOpener;
import org.lifestudio.ui.service.Preferences;

/** The menu bar. Its fixed items are actions; the lists of themes and of recent files are made here. */
public final class Menus {
    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT);

    private final OpenDocuments documents;
    private final PatternOpener opener;
    private final Preferences preferences;

    @FXML
    private Menu recent;

    @FXML
    private Menu theme;

    public Menus(OpenDocuments documents, PatternOpener opener, Preferences preferences) {
        this.documents = documents;
        this.opener = opener;
        this.preferences = preferences;
    }

    @FXML
    void initialize() {
        theme.getItems().setAll(ThemeItems.of(preferences));
        preferences.property(Setting.RECENT_FILES).subscribe(files -> listRecent());
        documents.closed().slots().subscribe(this::listRecent);
    }

    @FXML
    void findOtherTabs() {
        documents.closed().findOthers(preferences.settings());
    }

    /** Closed tabs come after the files, newest first. */
    private void listRecent() {
        List<MenuItem> items = new ArrayList<>();
        for (String name : preferences.get(Setting.RECENT_FILES)) {
            File file = new File(name);
            items.add(Nodes.menuItem(file.getName() + "  –  " + file.getParent(), () -> opener.open(file.toPath())));
        }
        int files = items.size();
        documents
                .closed()
                .slots()
                .forEach(slot -> items.add(files, Nodes.menuItem(label(slot.state()), () -> documents.reopen(slot))));
        if (files > 0 && items.size() > files) {
            items.add(files, new SeparatorMenuItem());
        }
        recent.getItems().setAll(items);
        recent.setDisable(items.isEmpty());
    }

    private static String label(TabState tab) {
        return tab.title().name() + (tab.title().modified() ? "*" : "") + "  –  "
                + (tab.place() instanceof TabState.Closed closed
                        ? "closed " + WHEN.format(closed.at().atZone(ZoneId.systemDefault()))
                        : "from another window");
    }
}
