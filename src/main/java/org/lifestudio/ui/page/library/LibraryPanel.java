package org.lifestudio.ui.page.library;

import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.lifestudio.library.Entry;
import org.lifestudio.ui.control.GlossaryText;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.picture.MovingPicture;
import org.lifestudio.ui.picture.Shots;
import org.lifestudio.workspace.Workspace;
import org.lifestudio.workspace.library.Library;
import org.lifestudio.workspace.user.FileChoosers;
import org.lifestudio.workspace.value.Value;

/** The Library page: the tree of all patterns, a search over them, and the selected one playing. */
public final class LibraryPanel {
    private static final Duration FRAME = Duration.millis(120);

    /** The largest share of the page's height that the selected pattern's details may take. */
    private static final double DETAILS_SHARE = 0.45;

    private final Library library;
    private final FileChoosers choosers;
    private final Runnable toBoard;
    private final PatternList entries;
    private final MovingPicture preview;

    @FXML
    private VBox page;

    @FXML
    private TextField search;

    @FXML
    private MenuButton collections;

    @FXML
    private ScrollPane details;

    @FXML
    private HBox summary;

    @FXML
    private Label entryName;

    @FXML
    private GlossaryText sentence;

    @FXML
    private GlossaryText facts;

    @FXML
    private Label entryPlace;

    @FXML
    private Button openEntry;

    @FXML
    private Button stampEntry;

    /** Creates the page. {@code toBoard} focuses the board once a pattern is chosen, so that Enter plays or places it. */
    public LibraryPanel(Workspace workspace, Runnable toBoard) {
        this.toBoard = toBoard;
        library = workspace.library();
        choosers = workspace.desktop().choosers();
        entries = new PatternList(workspace, library.outline(), library::open, 2, toBoard);
        preview = new MovingPicture(workspace.preferences(), workspace.jobs(), "topic-picture");
    }

    @FXML
    void initialize() {
        Nodes.describe(search, "Search the library", "Search names, kinds, folders, discoverers and descriptions");
        Nodes.describe(entries, "Patterns", "Double-click or press Enter to open a pattern. Right-click it for more.");
        Nodes.describe(collections, "Add folder or zip", "Bring in your own collection of patterns");
        Nodes.describe(openEntry, "Open", "Open this pattern on a board of its own");
        Nodes.describe(stampEntry, "Stamp", "Place this pattern on the present board");
        entries.setId("entries");
        Label noMatch = Nodes.label("", "muted");
        entries.setPlaceholder(noMatch);
        page.getChildren().add(1, entries);
        summary.getChildren().add(0, preview);
        details.prefViewportHeightProperty().bind(summary.heightProperty());
        details.maxHeightProperty().bind(page.heightProperty().multiply(DETAILS_SHARE));
        Value<Boolean> hasEntry = selected().map(Optional::isPresent);
        Nodes.showWhen(details, hasEntry);
        Nodes.enableWhen(openEntry, hasEntry);
        Nodes.enableWhen(stampEntry, hasEntry);
        selected().subscribe(entry -> entry.ifPresentOrElse(this::describe, preview::clear));
        library.query().subscribe(words -> {
            noMatch.setText(words.isBlank() ? "" : "No pattern matches.");
            if (!words.equals(search.getText())) {
                search.setText(words);
            }
        });
        library.query().onChange(entries::revealSelection);
        search.textProperty().subscribe(library.query()::set);
        library.index().added().subscribe(this::listCollections);
        library.index().start();
    }

    @FXML
    void open() {
        entries.chooseSelected();
    }

    @FXML
    void stamp() {
        toBoard.run();
        selected().get().ifPresent(library::stamp);
    }

    @FXML
    void pressed(KeyEvent event) {
        if (event.getCode() == KeyCode.DOWN) {
            entries.requestFocus();
            entries.getSelectionModel()
                    .select(Math.max(0, entries.getSelectionModel().getSelectedIndex()));
            event.consume();
        }
    }

    private Value<Optional<Entry>> selected() {
        return library.outline()
                .selected()
                .map(item -> item.filter(Entry.class::isInstance).map(Entry.class::cast));
    }

    private void describe(Entry entry) {
        entryName.setText(entry.name());
        sentence.setText(entry.sentence());
        Nodes.show(sentence, !entry.sentence().isEmpty());
        facts.setText(entry.facts());
        Nodes.show(facts, !entry.facts().isEmpty());
        // A path gets spaces, so that its lines break between folders.
        entryPlace.setText(entry.place().replaceAll("(?<=.)[/\\\\]", " › "));
        preview.play(
                FRAME,
                library.reader(entry)
                        .andThen(reading -> Shots.framed(reading.document().world())));
    }

    private void listCollections(List<String> paths) {
        collections
                .getItems()
                .setAll(
                        Nodes.menuItem(
                                "Add a folder…",
                                () -> choosers.chooseFolder("Add a folder of patterns")
                                        .ifPresent(library::add)),
                        Nodes.menuItem(
                                "Add a zip…",
                                () -> choosers.chooseToOpen(
                                                "Add a zip of patterns",
                                                new FileChoosers.FileType("Zip files", List.of("zip")))
                                        .ifPresent(library::add)));
        paths.forEach(path -> collections
                .getItems()
                .add(Nodes.menuItem("Remove " + path, () -> library.index().remove(path))));
    }
}
