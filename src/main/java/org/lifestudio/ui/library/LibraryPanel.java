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
import org.lifestudio.ui.model.FileChoosers;
import org.lifestudio.ui.model.Studio;

/** The Library tab: a search over the built-in patterns and the user's own, and the selected one playing. */
public final class LibraryPanel {
    private final Studio studio;
    private final LibraryIndex shelves;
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
    public LibraryPanel(Studio studio, Runnable toBoard) {
        this.toBoard = toBoard;
        this.studio = studio;
        shelves = new LibraryIndex(studio);
    }

    /** The preview plays only while the tab is on show. */
    public void playWhile(ObservableValue<Boolean> shown) {
        Preview player = new Preview(studio, preview);
        shown.flatMap(on -> entries.getSelectionModel().selectedItemProperty().map(entry -> on ? entry : null))
                .subscribe(player::play);
    }

    @FXML
    void initialize() {
        Nodes.describe(search, "Search the library", "Search names, kinds, discoverers and descriptions");
        Nodes.describe(entries, "Patterns", "Double-click or press Enter to open a pattern");
        Nodes.describe(collections, "Add folder or zip", "Bring in your own collection of patterns");
        Nodes.describe(openEntry, "Open", "Replace the board with this pattern");
        Nodes.describe(stampEntry, "Stamp", "Place this pattern on the present board");
        Nodes.describe(reasons, "Unreadable files", "Files that could not be read, and why");
        Nodes.describe(unreadable, "Unreadable files", "Show or hide the files that could not be read");
        entries.setCellFactory(list -> new EntryCell(studio));
        studio.preferences().property(Setting.THEME).subscribe((was, now) -> entries.refresh());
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
        shelves.search().subscribe(index -> {
            find();
            listUnreadable();
        });
        studio.preferences().property(Setting.COLLECTIONS).subscribe(this::listCollections);
        shelves.start();
    }

    @FXML
    void open() {
        toBoard.run();
        selected().ifPresent(entry -> {
            if (entry.kind().isPresent()) {
                studio.boards().openBuiltIn(entry);
            } else {
                studio.documents().open(entry.name(), entry::load, null);
            }
        });
    }

    @FXML
    void stamp() {
        toBoard.run();
        selected()
                .ifPresent(entry -> studio.jobs()
                        .run(
                                "Reading " + entry.name(),
                                entry::load,
                                reading -> studio.stamp().pickUp("Stamp " + entry.name(), reading)));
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
                FXCollections.observableList(shelves.search().getValue().find(search.getText())));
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
        reasons.getItems().setAll(shelves.unreadable());
        unreadable.setText(
                "Unreadable files: " + Counts.exact(reasons.getItems().size()));
        Nodes.show(unreadable, !reasons.getItems().isEmpty());
    }

    private void listCollections(List<String> places) {
        FileChoosers choosers = studio.choosers();
        collections
                .getItems()
                .setAll(
                        Nodes.menuItem(
                                "Add a Folder…",
                                () -> choosers.chooseFolder("Add a folder of patterns")
                                        .ifPresent(shelves::add)),
                        Nodes.menuItem(
                                "Add a Zip…",
                                () -> choosers.chooseToOpen(
                                                "Add a zip of patterns",
                                                new FileChoosers.FileType("Zip files", List.of("zip")))
                                        .ifPresent(shelves::add)));
        places.forEach(
                place -> collections.getItems().add(Nodes.menuItem("Remove " + place, () -> shelves.remove(place))));
    }
}
