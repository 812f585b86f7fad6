package org.lifestudio.ui.page.library;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.util.Duration;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.action.Action;
import org.lifestudio.ui.action.ActionCell;
import org.lifestudio.ui.action.Actions;
import org.lifestudio.ui.action.ScriptActions;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.workspace.Workspace;
import org.lifestudio.workspace.script.Scripts;

/** The Scripts page: the user's folder of scripts, and the console. */
public final class ScriptsPanel {
    private static final int MOST_CHARACTERS = 30_000;
    private static final Duration BETWEEN_PRINTS = Duration.millis(200);

    private final Scripts scripts;
    private final Workspace workspace;
    private final Actions actions;
    private final Consumer<Action> askKey;
    private final Runnable toBoard;

    @FXML
    private ListView<Action> scriptList;

    @FXML
    private Button runChosenScript;

    @FXML
    private Button scriptKey;

    @FXML
    private Hyperlink scriptFolder;

    @FXML
    private TextArea console;

    @FXML
    private TextField python;

    public ScriptsPanel(
            Scripts scripts, Workspace workspace, Actions actions, Consumer<Action> askKey, Runnable toBoard) {
        this.scripts = scripts;
        this.workspace = workspace;
        this.actions = actions;
        this.askKey = askKey;
        this.toBoard = toBoard;
    }

    @FXML
    void initialize() {
        Nodes.describe(scriptList, "Your scripts", "Double-click or press Enter to run one");
        Nodes.describe(runChosenScript, "Run", "Run the chosen script. It can do anything that you can.");
        Nodes.describe(scriptKey, "Key", "Give the chosen script a key");
        Nodes.describe(scriptFolder, scriptFolder.getText(), "The scripts in " + scripts.folder() + " are listed here");
        Nodes.describe(console, "Console", "What the last script printed, and its error. Ctrl+C copies it.");
        Nodes.describe(
                python, "Python's program", "The full path of Python 3. If this is empty, it is sought on the PATH.");
        scriptList.setCellFactory(list -> new ActionCell(actions.keymap(), action -> run()));
        scriptList.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                run();
            }
        });
        runChosenScript.setOnAction(event -> run());
        scriptKey.setOnAction(event -> chosen().ifPresent(askKey));
        Stream.of(runChosenScript, scriptKey)
                .forEach(button -> button.disableProperty()
                        .bind(scriptList
                                .getSelectionModel()
                                .selectedItemProperty()
                                .isNull()));
        scriptFolder.setOnAction(event -> workspace
                .jobs()
                .quietly(progress -> scripts.folder().toFile().mkdirs(), made -> {
                    workspace.notices().tell("Your scripts belong in " + scripts.folder() + ".");
                    workspace
                            .desktop()
                            .browser()
                            .accept(scripts.folder().toUri().toString());
                }));

        // Scripts are written in another program.
        Relisting.onReturn(scriptList, this::list);
        PauseTransition soon = new PauseTransition(BETWEEN_PRINTS);
        soon.setOnFinished(event -> print());
        scripts.console().onChange(soon::play);
        soon.play();
        python.setText(workspace.preferences().get(Setting.PYTHON));
        python.textProperty().subscribe((was, now) -> workspace.preferences().set(Setting.PYTHON, now.strip()));
    }

    private Optional<Action> chosen() {
        return Optional.ofNullable(scriptList.getSelectionModel().getSelectedItem());
    }

    private void run() {
        toBoard.run();
        chosen().ifPresent(Action::run);
    }

    private void list() {
        ScriptActions.register(scripts, actions, own -> {
            int index = scriptList.getSelectionModel().getSelectedIndex();
            scriptList.getItems().setAll(own);
            scriptList.getSelectionModel().select(Math.max(0, Math.min(index, own.size() - 1)));
        });
    }

    /** Shows the end of the text. JavaFX lays out all of a text at once, so much more would stall the window. */
    private void print() {
        String text = scripts.console().get();
        console.setText(text.substring(Math.max(0, text.length() - MOST_CHARACTERS)));
        console.layout();
        console.setScrollTop(Double.MAX_VALUE);
    }
}
