package org.lifestudio.ui.window;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.action.Actions;
import org.lifestudio.ui.action.ArrowKeys;
import org.lifestudio.ui.action.EditActions;
import org.lifestudio.ui.action.FileActions;
import org.lifestudio.ui.action.Keyboard;
import org.lifestudio.ui.action.RunActions;
import org.lifestudio.ui.action.ViewActions;
import org.lifestudio.ui.board.BoardPane;
import org.lifestudio.ui.control.Dialogs;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.document.NewBoards;
import org.lifestudio.ui.document.OpenDocuments;
import org.lifestudio.ui.document.Speed;
import org.lifestudio.ui.edit.FloatingPaste;
import org.lifestudio.ui.edit.Pointer;
import org.lifestudio.ui.file.ClipboardTransfer;
import org.lifestudio.ui.file.Exports;
import org.lifestudio.ui.file.PatternOpener;
import org.lifestudio.ui.file.PatternSaver;
import org.lifestudio.ui.help.HelpPane;
import org.lifestudio.ui.inspect.InspectPanel;
import org.lifestudio.ui.library.LibraryPanel;
import org.lifestudio.ui.menu.Menus;
import org.lifestudio.ui.notes.NotesPanel;
import org.lifestudio.ui.service.FileChoosers;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;
import org.lifestudio.ui.service.Preferences;
import org.lifestudio.ui.status.StatusBar;
import org.lifestudio.ui.tabs.TabStrip;
import org.lifestudio.ui.timeline.TimelinePane;
import org.lifestudio.ui.toolbar.Toolbar;
import org.lifestudio.ui.world.WorldPanel;

/** Puts the parts of the window together. Panels are built when they are first opened, which keeps start-up short. */
public final class MainWindow implements ViewActions.WindowCommands {
    private static final int LEAST_WIDTH = 900;
    private static final int LEAST_HEIGHT = 600;

    /** Writes all that autosave keeps, and then gives the reason if quitting would lose edits. */
    public interface LastSave {
        void run(Consumer<Optional<String>> then);
    }

    private final Stage stage;
    private final OpenDocuments documents;
    private final ActiveDocument active;
    private final Preferences preferences;
    private final Jobs jobs;
    private final Notices notices;
    private final FileChoosers choosers;
    private final LastSave lastSave;
    private final Dialogs dialogs;
    private final Pointer pointer;
    private final FloatingPaste paste;
    private final Speed speed;
    private final NewBoards boards;
    private final PatternOpener opener;
    private final PatternSaver saver;
    private final Actions actions = new Actions();
    private final BoardPane boardPane;
    private final InspectPanel inspectPanel;
    private @Nullable Stage helpStage;

    @FXML
    private VBox top;

    @FXML
    private BorderPane centre;

    @FXML
    private VBox bottom;

    @FXML
    private TabPane tabs;

    @FXML
    private Tab world;

    @FXML
    private Tab library;

    @FXML
    private Tab inspect;

    @FXML
    private Tab notes;

    public MainWindow(
            Stage stage,
            OpenDocuments documents,
            Preferences preferences,
            Jobs jobs,
            Notices notices,
            FileChoosers choosers,
            LastSave lastSave) {
        this.stage = stage;
        this.documents = documents;
        this.preferences = preferences;
        this.jobs = jobs;
        this.notices = notices;
        this.choosers = choosers;
        this.lastSave = lastSave;
        active = documents.active();
        dialogs = new Dialogs(stage);
        pointer = new Pointer(active);
        paste = new FloatingPaste(active, pointer, jobs, notices);
        speed = new Speed(active, preferences);
        boards = new NewBoards(documents, preferences, notices);
        opener = new PatternOpener(documents, preferences, jobs, notices, choosers);
        saver = new PatternSaver(opener, preferences, jobs, notices, choosers, dialogs);
        boardPane = new BoardPane(active, pointer, paste, preferences, jobs, notices);
        inspectPanel = new InspectPanel(active, pointer, preferences, jobs, notices);
        defineActions();
    }

    public Pointer pointer() {
        return pointer;
    }

    public FloatingPaste paste() {
        return paste;
    }

    public ReadOnlyDoubleProperty drawMillis() {
        return boardPane.drawMillis();
    }

    public void show(List<String> arguments) {
        arguments.forEach(opener::openArgument);
        Styles.postpone();
        Scene scene = Styles.scene(actions.load(this), preferences);
        Keyboard.install(scene, actions, paste, new ArrowKeys(active, pointer, paste), boardPane.board());
        opener.acceptDrops(scene.getRoot());
        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
        stage.setScene(scene);
        stage.setFullScreenExitHint("F11 leaves full screen");
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.titleProperty().bind(active.watch(now -> title(now.origin())));
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(Math.min(LEAST_WIDTH, screen.getWidth()));
        stage.setMinHeight(Math.min(LEAST_HEIGHT, screen.getHeight()));
        Styles.show(
                stage,
                Math.max(LEAST_WIDTH, preferences.get(Setting.WINDOW_WIDTH)),
                Math.max(LEAST_HEIGHT, preferences.get(Setting.WINDOW_HEIGHT)));
        remember(stage.widthProperty(), Setting.WINDOW_WIDTH);
        remember(stage.heightProperty(), Setting.WINDOW_HEIGHT);
        stage.setOnHidden(event -> Optional.ofNullable(helpStage).ifPresent(Stage::close));
        boardPane.board().requestFocus();
    }

    @Override
    public void showHelp() {
        if (helpStage == null) {
            Stage help = new Stage();
            help.setTitle("Help – Life Studio");
            help.setScene(Styles.scene(actions.load(new HelpPane(preferences, actions)), preferences));
            help.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
                if (event.getCode() == KeyCode.ESCAPE) {
                    help.close();
                }
            });
            helpStage = help;
        }
        Styles.show(helpStage, 840, 680);
        helpStage.getScene().getRoot().requestFocus();
        helpStage.toFront();
    }

    @Override
    public void showPanel(String id) {
        Tab tab = tabs.getTabs().stream()
                .filter(each -> id.equals(each.getId()))
                .findFirst()
                .orElseThrow();
        reveal(tab);
        tabs.applyCss();
        // Only focus that arrives by Tab is shown with a ring, and keeps the arrow keys.
        tabs.requestFocus();
        tabs.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, false, false, false));
    }

    @Override
    public void identify() {
        reveal(inspect);
        inspectPanel.identify();
    }

    @Override
    public void takeCensus() {
        reveal(inspect);
        inspectPanel.takeCensus();
    }

    @Override
    public void toggleFullScreen() {
        stage.setFullScreen(!stage.isFullScreen());
    }

    @FXML
    void initialize() {
        ObservableValue<Boolean> panelShown = preferences.property(Setting.SIDE_PANEL);
        Parent timeline = actions.load(new TimelinePane(active, preferences));
        top.getChildren()
                .addAll(
                        actions.load(new Menus(documents, opener, preferences)),
                        actions.load(new Toolbar(boards, preferences, jobs, notices)));
        centre.setTop(actions.load(new TabStrip(documents)));
        centre.setCenter(actions.load(boardPane));
        bottom.getChildren().addAll(timeline, actions.load(new StatusBar(active, drawMillis(), jobs, notices)));
        Nodes.showWhen(timeline, preferences.property(Setting.CHART));
        Nodes.showWhen(tabs, panelShown);
        fillOnDemand(world, () -> actions.load(new WorldPanel(active, speed, preferences, notices, actions, dialogs)));
        fillOnDemand(inspect, () -> actions.load(inspectPanel));
        fillOnDemand(notes, () -> actions.load(new NotesPanel(active)));
        fillOnDemand(library, () -> {
            LibraryPanel panel = new LibraryPanel(
                    boards, opener, paste, preferences, jobs, notices, choosers, boardPane.board()::requestFocus);
            Parent content = actions.load(panel);
            panel.playWhile(
                    panelShown.flatMap(shown -> library.selectedProperty().map(selected -> shown && selected)));
            return content;
        });
    }

    private void defineActions() {
        ClipboardTransfer clipboard = new ClipboardTransfer(active, paste, opener, jobs, notices);
        actions.add("Run", RunActions.ofTime(active, dialogs));
        actions.add("Run", RunActions.ofPace(speed));
        actions.add("Run", RunActions.ofBoards(boards));
        actions.add("Run", List.of(RunActions.stop(active, pointer, paste, jobs)));
        actions.add("Edit", new EditActions(active, pointer, paste, clipboard, preferences, notices).all());
        actions.add("View", ViewActions.of(active, pointer, preferences, this));
        actions.add("File", FileActions.ofTabs(documents));
        actions.add("File", FileActions.ofFiles(active, opener, saver, clipboard, this::quit));
        actions.add("File", FileActions.ofExports(new Exports(active, preferences, jobs, notices, choosers)));
    }

    /** Every tab comes back at the next launch, so it asks only when they cannot be kept. */
    private void quit() {
        lastSave.run(failure -> failure.ifPresentOrElse(
                why -> dialogs.ask(
                        "Your edits cannot be kept",
                        "Autosave is failing, so edits that you have not saved would be lost. " + why,
                        List.of(
                                new Dialogs.Answer("Save…", this::saveFirstUnsaved),
                                new Dialogs.Answer("Quit anyway", stage::close))),
                stage::close));
    }

    private void saveFirstUnsaved() {
        documents.all().stream()
                .filter(document -> document.origin().modified())
                .findFirst()
                .ifPresentOrElse(
                        document -> {
                            documents.show(document);
                            saver.save(document);
                        },
                        () -> notices.tell("The edits are in a closed tab. File, Open recent brings it back."));
    }

    private static void fillOnDemand(Tab tab, Supplier<Node> content) {
        tab.selectedProperty().subscribe(selected -> {
            if (selected && tab.getContent() == null) {
                tab.setContent(content.get());
            }
        });
    }

    private void reveal(Tab tab) {
        preferences.set(Setting.SIDE_PANEL, true);
        tabs.getSelectionModel().select(tab);
    }

    private void remember(ReadOnlyDoubleProperty size, Setting<Long> setting) {
        size.subscribe((was, now) -> {
            if (!stage.isMaximized() && !stage.isFullScreen() && now.longValue() >= LEAST_HEIGHT) {
                preferences.set(setting, now.longValue());
            }
        });
    }

    private static String title(Origin origin) {
        return origin.name() + (origin.modified() ? "*" : "") + " – Life Studio";
    }
}
