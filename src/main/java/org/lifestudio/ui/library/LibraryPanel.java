package org.lifestudio.ui.library;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.library.Entry;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.document.NewBoards;
import org.lifestudio.ui.edit.FloatingPaste;
import org.lifestudio.ui.file.PatternOpener;
import org.lifestudio.ui.service.FileChoosers;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;
import org.lifestudio.ui.service.Preferences;

/** The Library tab: a search over the built-in patterns and the user's own, and the selected one playing. */
public final class LibraryPanel {
    private final NewBoards boards;
    private final PatternOpener opener;
    private final FloatingPaste paste;
    private final Preferences preferences;
    private final Jobs jobs;
    private final FileChoosers choosers;
    private final LibraryIndex library;
    private final Runnable toBoard;

    @FXML
    private TextField search;

    @FXML
    private ListView<Entry> entries;

    @FXML
    private MenuButton collections;

    @FXML
    private Node details;

    @FXML
    private ImageView preview;

    @FXML
    private Label entryName;

    @FXML
    private Label facts;

    @FXML
    private Label sentence;

    @FXML
    private Button openEntry;

    @FXML
    private Button stampEntry;

    @FXML
    private TitledPane unreadable;

    @FXML
    private ListView<String> reasons;

    /** Once a pattern is chosen, {@code toBoard} hands the keyboard back, so that Enter plays or places it. */
    public LibraryPanel(
            NewBoards boards,
            PatternOpener opener,
            FloatingPaste paste,
            Preferences preferences,
            Jobs jobs,
            Notices notices,
            FileChoosers choosers,
            Runnable toBoard) {
        this.toBoard = toBoard;
        this.boards = boards;
        this.opener = opener;
        this.paste = paste;
        this.preferences = preferences;
        this.jobs = jobs;
        this.choosers = choosers;
        library = new LibraryIndex(preferences, jobs, notices);
    }

    /** The preview plays only while the tab is on show. */
    public void playWhile(ObservableValue<Boolean> shown) {
        EntryPlayer player = new EntryPlayer(preferences, jobs, preview);
        shown.flatMap(on -> entries.getSelectionModel().selectedItemProperty().map(entry -> on ? entry : null))
                .subscribe(player::play);
    }

    @FXML
    void initialize() {
        Nodes.describe(search, "Search the library", "Search names, kinds, discoverers and descriptions");
        Nodes.describe(entries, "Patterns", "Double-click or press Enter to open a pattern");
        Nodes.describe(collections, "Add folder or zip", "Bring in your own collection of patterns");
        Nodes.describe(openEntry, "Open", "Open this pattern on a board of its own");
        Nodes.describe(stampEntry, "Stamp", "Place this pattern on the present board");
        Nodes.describe(reasons, "Unreadable files", "Files that could not be read, and why");
        Nodes.describe(unreadable, "Unreadable files", "Show or hide the files that could not be read");
        entries.setCellFactory(list -> new EntryCell(preferences, jobs));
        preferences.property(Setting.THEME).subscribe((was, now) -> entries.refresh());
        entries.getSelectionModel().selectedItemProperty().subscribe(this::describe);
        Nodes.showWhen(
                details,
                unreadable
                        .expandedProperty()
                        .flatMap(open -> entries.getSelectionModel()
                                .selectedItemProperty()
                                .map(entry -> !open))
                        .orElse(false));
        search.textProperty().subscribe((was, now) -> find());
        library.search().subscribe(index -> {
            find();
            listUnreadable();
        });
        preferences.property(Setting.COLLECTIONS).subscribe(this::listCollections);
        library.start();
    }

    @FXML
    void open() {
        toBoard.run();
        selected().ifPresent(entry -> {
            if (entry.kind().isPresent()) {
                boards.openBuiltIn(entry);
            } else {
                opener.open(entry.name(), entry::load, false);
            }
        });
    }

    @FXML
    void stamp() {
        toBoard.run();
        selected()
                .ifPresent(entry -> jobs.run(
                        "Reading " + entry.name(),
                        entry::load,
                        reading -> paste.pickUp("Stamp " + entry.name(), reading)));
    }

    @FXML
    void clicked(MouseEvent event) {
        if (event.getClickCount() == 2 && !(event.getTarget() instanceof StackPane)) {
            open();
        }
    }

    @FXML
    void pressed(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER) {
            open();
        } else if (event.getCode() == KeyCode.DOWN && search.isFocused()) {
            entries.requestFocus();
        }
    }

    private Optional<Entry> selected() {
        return Optional.ofNullable(entries.getSelectionModel().getSelectedItem());
    }

    private void find() {
        unreadable.setExpanded(false);
        entries.setItems(
                FXCollections.observableList(library.search().getValue().find(search.getText())));
        entries.getSelectionModel().selectFirst();
        entries.scrollTo(0);
    }

    private void describe(@Nullable Entry entry) {

        if (entry != null) {
            entryName.setText(entry.name());
            facts.setText(entry.facts());
            sentence.setText(entry.sentence());
        }
    }

    private void listUnreadable() {
        reasons.getItems().setAll(library.unreadable());
        unreadable.setText(
                "Unreadable files: " + Counts.exact(reasons.getItems().size()));
        Nodes.show(unreadable, !reasons.getItems().isEmpty());
    }

    private void listCollections(List<String> places) {
        collections
                .getItems()
                .setAll(
                        Nodes.menuItem(
                                "Add a Folder…",
                                () -> choosers.chooseFolder("Add a folder of patterns")
                                        .ifPresent(library::add)),
                        Nodes.menuItem(
                                "Add a Zip…",
                                () -> choosers.chooseToOpen(
                                                "Add a zip of patterns",
                                                new FileChoosers.FileType("Zip files", List.of("zip")))
                                        .ifPresent(library::add)));
        places.forEach(
                place -> collections.getItems().add(Nodes.menuItem("Remove " + place, () -> library.remove(place))));
    }
}
