package org.lifestudio.ui.menu;

import java.io.File;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import org.lifestudio.storage.DataDirectory;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.model.Studio;

/** The menu bar. Its fixed items are actions; the lists of themes and of recent files are made here. */
public final class Menus {
    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT);

    private final Studio studio;
    private final DataDirectory home;
    private List<MenuItem> otherBoards = List.of();

    @FXML
    private Menu recent;

    @FXML
    private Menu theme;

    public Menus(Studio studio, DataDirectory home) {
        this.studio = studio;
        this.home = home;
    }

    @FXML
    void initialize() {
        theme.getItems().setAll(ThemeItems.of(studio.preferences()));
        studio.preferences().property(Setting.RECENT_FILES).subscribe(files -> listRecent());
    }

    @FXML
    void findOtherBoards() {
        studio.jobs()
                .quietly(
                        progress -> home.otherBoards().stream()
                                .map(this::otherBoard)
                                .toList(),
                        items -> {
                            otherBoards = items;
                            listRecent();
                        },
                        studio.notices()::problem);
    }

    private void listRecent() {
        recent.getItems().clear();
        for (String name : studio.preferences().get(Setting.RECENT_FILES)) {
            File file = new File(name);
            recent.getItems()
                    .add(Nodes.menuItem(
                            file.getName() + "  –  " + file.getParent(),
                            () -> studio.documents().open(file.toPath())));
        }
        recent.getItems().addAll(otherBoards);
        recent.setDisable(recent.getItems().isEmpty());
    }

    private MenuItem otherBoard(Path board) {
        String when =
                WHEN.format(Instant.ofEpochMilli(board.toFile().lastModified()).atZone(ZoneId.systemDefault()));
        return Nodes.menuItem(
                "The board of another window, " + when,
                () -> studio.jobs()
                        .run(
                                "Opening",
                                progress -> home.recovery(board),
                                found -> found.ifPresent(recovery ->
                                        studio.boards().open("Open", recovery.world(), recovery.origin()))));
    }
}
