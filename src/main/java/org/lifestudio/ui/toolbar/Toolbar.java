package org.lifestudio.ui.toolbar;

import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import org.lifestudio.library.BuiltIns;
import org.lifestudio.library.Entry;
import org.lifestudio.library.Kind;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.document.NewBoards;
import org.lifestudio.ui.menu.ThemeItems;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;
import org.lifestudio.ui.service.Preferences;

/** Run controls, tools, presets and themes. */
public final class Toolbar {
    /** Narrower than this, the labelled buttons go without their icons. */
    private static final double ROOMY = 1150;

    private final NewBoards boards;
    private final Preferences preferences;
    private final Jobs jobs;
    private final Notices notices;

    @FXML
    private HBox toolbar;

    @FXML
    private MenuButton presets;

    @FXML
    private MenuButton themes;

    public Toolbar(NewBoards boards, Preferences preferences, Jobs jobs, Notices notices) {
        this.boards = boards;
        this.preferences = preferences;
        this.jobs = jobs;
        this.notices = notices;
    }

    @FXML
    void initialize() {
        toolbar.widthProperty()
                .subscribe(width -> toolbar.pseudoClassStateChanged(
                        PseudoClass.getPseudoClass("narrow"), width.doubleValue() < ROOMY));
        themes.getItems().setAll(ThemeItems.of(preferences));
        // The catalogue is not read until the first frame is up.
        jobs.quietly(progress -> BuiltIns.presets(), this::listPresets, notices::problem);
    }

    private void listPresets(List<Entry> entries) {
        for (Kind kind : Kind.values()) {
            Menu group = new Menu(kind.title());
            entries.stream()
                    .filter(entry -> entry.kind().equals(Optional.of(kind)))
                    .map(entry -> Nodes.menuItem(entry.name(), () -> boards.openBuiltIn(entry)))
                    .forEach(group.getItems()::add);
            if (!group.getItems().isEmpty()) {
                presets.getItems().add(group);
            }
        }
    }
}
