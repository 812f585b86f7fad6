package org.lifestudio.ui.window;

import java.util.Optional;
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
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.storage.DataDirectory;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.action.Actions;
import org.lifestudio.ui.action.Keyboard;
import org.lifestudio.ui.board.BoardPane;
import org.lifestudio.ui.control.Dialogs;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.help.HelpPane;
import org.lifestudio.ui.inspect.InspectPanel;
import org.lifestudio.ui.library.LibraryPanel;
import org.lifestudio.ui.menu.Menus;
import org.lifestudio.ui.model.Preferences;
import org.lifestudio.ui.model.Studio;
import org.lifestudio.ui.notes.NotesPanel;
import org.lifestudio.ui.status.StatusBar;
import org.lifestudio.ui.timeline.TimelinePane;
import org.lifestudio.ui.toolbar.Toolbar;
import org.lifestudio.ui.world.WorldPanel;

/** Puts the parts of the window together. Tabs are built when they are first opened, which keeps start-up short. */
public final class MainWindow implements Actions.Window {
    private static final int LEAST_WIDTH = 900;
    private static final int LEAST_HEIGHT = 600;

    private final Stage stage;
    private final Studio studio;
    private final DataDirectory home;
    private final Dialogs questions;
    private final Actions actions;
    private final BoardPane boardPane;
    private final InspectPanel inspectPanel;
    private @Nullable Stage helpStage;

    @FXML
    private VBox top;

    @FXML
    private StackPane centre;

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

    public MainWindow(Stage stage, Studio studio, DataDirectory home) {
        this.stage = stage;
        this.studio = studio;
        this.home = home;
        questions = new Dialogs(stage);
        actions = new Actions(studio, this, questions);
        boardPane = new BoardPane(studio);
        inspectPanel = new InspectPanel(studio);
    }

    public void show() {
        Preferences preferences = studio.preferences();
        Styles.postpone();
        Scene scene = Styles.scene(actions.load(this), preferences);
        Keyboard.install(scene, actions, studio, boardPane.board());
        stage.setScene(scene);
        stage.setFullScreenExitHint("F11 leaves full screen");
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.titleProperty().bind(studio.session().watch(now -> title(now.origin())));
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
            help.setScene(
                    Styles.scene(actions.load(new HelpPane(studio.preferences(), actions)), studio.preferences()));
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
    public void showTab(String id) {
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

    @Override
    public void close() {
        stage.close();
    }

    @FXML
    void initialize() {
        ObservableValue<Boolean> panelShown = studio.preferences().property(Setting.SIDE_PANEL);
        Parent timeline = actions.load(new TimelinePane(studio));
        top.getChildren().addAll(actions.load(new Menus(studio, home)), actions.load(new Toolbar(studio)));
        centre.getChildren().add(actions.load(boardPane));
        bottom.getChildren().addAll(timeline, actions.load(new StatusBar(studio)));
        Nodes.showWhen(timeline, studio.preferences().property(Setting.CHART));
        Nodes.showWhen(tabs, panelShown);
        fillOnDemand(world, () -> actions.load(new WorldPanel(studio, actions, questions)));
        fillOnDemand(inspect, () -> actions.load(inspectPanel));
        fillOnDemand(notes, () -> actions.load(new NotesPanel(studio)));
        fillOnDemand(library, () -> {
            LibraryPanel panel = new LibraryPanel(studio, boardPane.board()::requestFocus);
            Parent content = actions.load(panel);
            panel.playWhile(
                    panelShown.flatMap(shown -> library.selectedProperty().map(selected -> shown && selected)));
            return content;
        });
    }

    private static void fillOnDemand(Tab tab, Supplier<Node> content) {
        tab.selectedProperty().subscribe(selected -> {
            if (selected && tab.getContent() == null) {
                tab.setContent(content.get());
            }
        });
    }

    private void reveal(Tab tab) {
        studio.preferences().set(Setting.SIDE_PANEL, true);
        tabs.getSelectionModel().select(tab);
    }

    private void remember(ReadOnlyDoubleProperty size, Setting<Long> setting) {
        size.subscribe((was, now) -> {
            if (!stage.isMaximized() && !stage.isFullScreen() && now.longValue() >= LEAST_HEIGHT) {
                studio.preferences().set(setting, now.longValue());
            }
        });
    }

    private static String title(Origin origin) {
        return origin.name() + (origin.modified() ? "*" : "") + " – Life Studio";
    }
}
