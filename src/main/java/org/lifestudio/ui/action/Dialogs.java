package org.lifestudio.ui.action;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.Window;
import javafx.util.Duration;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.learn.marking.Answer;
import org.lifestudio.render.Palette;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.OwnerBlock;
import org.lifestudio.ui.control.Paragraph;
import org.lifestudio.ui.picture.PatternOptionCell;
import org.lifestudio.ui.picture.PhotographForm;
import org.lifestudio.workspace.user.PhotographChoice;
import org.lifestudio.workspace.user.Questions;

/** Dialogs, which are for questions only. None blocks: the answer comes by a callback. */
public final class Dialogs implements Questions {

    private static final Duration FOCUS_RETURN = Duration.millis(250);

    private final Window owner;

    public Dialogs(Window owner) {
        this.owner = owner;
    }

    @Override
    public void ask(String title, String question, List<Answer> answers) {
        Label text = text(question);
        text.setId("question");
        Dialog<ButtonType> dialog = dialog(title, text);
        for (Answer answer : answers) {
            boolean first = answer.equals(answers.get(0));
            if (!answer.equals(Answer.CANCEL)) {
                button(dialog, answer.label(), first ? ButtonBar.ButtonData.OK_DONE : ButtonBar.ButtonData.OTHER)
                        .setOnAction(event -> answer.action().run());
            }
        }
        dialog.show();
        if (answers.contains(Answer.CANCEL)) {
            Button cancel = (Button) dialog.getDialogPane().lookupButton(ButtonType.CANCEL);
            cancel.setDefaultButton(true);
            cancel.requestFocus();
        }
    }

    @Override
    public void askWhich(String title, String question, String verb, List<Answer> answers) {
        ListView<String> list = new ListView<>(
                FXCollections.observableList(answers.stream().map(Answer::label).toList()));
        askFromList(
                title,
                question,
                verb,
                list,
                index -> Platform.runLater(answers.get(index).action()));
    }

    @Override
    public void askWhichPattern(
            String verb, String question, Palette palette, List<PatternOption> options, int chosen) {
        ListView<PatternOption> list = new ListView<>(FXCollections.observableList(options));
        list.setCellFactory(view -> new PatternOptionCell(palette));
        askFromList(
                verb + " which one?",
                question,
                verb,
                list,
                index -> options.get(index).action().run());
        list.getSelectionModel().select(chosen);
        list.scrollTo(Math.max(0, chosen - 1));
    }

    @Override
    public void askPhotograph(String verb, PhotographChoice choice, Palette palette, Runnable then) {
        Dialog<ButtonType> dialog = dialog(verb + " a photograph", new PhotographForm(choice, palette));
        button(dialog, verb, ButtonBar.ButtonData.OK_DONE).setOnAction(event -> then.run());
        dialog.show();
    }

    @Override
    public void askLabel(String text, Consumer<String> then) {
        TextArea field = new TextArea(text);
        field.setId("labelField");
        field.setPrefRowCount(3);
        field.setPrefColumnCount(0);
        Nodes.describe(field, "Label", "The words to show on the board");
        Dialog<ButtonType> dialog = dialog(
                text.isEmpty() ? "Add a label" : "Change the label",
                new VBox(
                        8,
                        text(
                                "The label is saved with the pattern, and shows on the forums too. Shift+Enter starts a new line."),
                        field));
        Button accept = button(dialog, text.isEmpty() ? "Add" : "Change", ButtonBar.ButtonData.OK_DONE);
        accept.disableProperty().bind(field.textProperty().map(String::isBlank));
        accept.setOnAction(event -> then.accept(field.getText().strip()));
        if (!text.isEmpty()) {
            button(dialog, "_Remove", ButtonBar.ButtonData.OTHER).setOnAction(event -> then.accept(""));
        }
        Nodes.takeKey(
                field,
                event -> event.getCode() == KeyCode.TAB && !event.isControlDown(),
                event -> Nodes.tabFrom(field, event.isShiftDown()));
        takeKey(field, KeyCode.ENTER, event -> {
            if (event.isShiftDown()) {
                field.replaceSelection("\n");
            } else {
                accept.fire();
            }
        });
        dialog.show();
        field.requestFocus();
        field.selectAll();
    }

    @Override
    public void askText(String title, String question, String suggestion, String label, Consumer<String> then) {
        ask(
                title,
                question,
                field("answerField", suggestion, question),
                label,
                text -> onceFocusIsBack(() -> then.accept(text)));
    }

    /** Asks for a text until {@code accept} takes it. If that refuses with a {@link LifeException}, the dialog says why. */
    public void askUntilAccepted(String title, String question, String fieldId, String label, Consumer<String> accept) {
        ask(title, question, field(fieldId, "", title), label, accept);
    }

    /** Asks for a new key for an action. */
    public void askKey(Action action, Keymap keymap) {
        KeyCapture capture = new KeyCapture(action, keymap);
        Dialog<ButtonType> dialog = dialog("Change a key", capture);
        Button replace = button(dialog, "Use this key", ButtonBar.ButtonData.OK_DONE);
        Button add = button(dialog, "_Add it", ButtonBar.ButtonData.OTHER);
        add.getTooltip().setText("Keep the present keys too");
        Nodes.show(add, !keymap.keysOf(action).isEmpty());
        Stream.of(replace, add)
                .forEach(button -> Nodes.enableWhen(button, capture.key().map(Optional::isPresent)));
        replace.setOnAction(
                event -> keymap.assign(action, capture.key().get().stream().toList()));
        add.setOnAction(event -> keymap.assign(
                action,
                Stream.concat(capture.key().get().stream(), keymap.keysOf(action).stream())
                        .distinct()
                        .toList()));
        dialog.show();
        capture.listen(replace);
    }

    static TextField field(String id, String text, String name) {
        TextField field = new TextField(text);
        field.setId(id);
        Nodes.describe(field, name, name);
        return field;
    }

    private void ask(String title, String question, TextField field, String label, Consumer<String> accept) {
        Label help = text(question);
        help.setId("question");
        Dialog<ButtonType> dialog = dialog(title, new VBox(8, help, field));
        Button go = button(dialog, label, ButtonBar.ButtonData.OK_DONE);
        go.disableProperty().bind(field.textProperty().map(String::isBlank));
        go.addEventFilter(ActionEvent.ACTION, event -> {
            try {
                accept.accept(field.getText().strip());
            } catch (LifeException refusal) {
                event.consume();
                field.pseudoClassStateChanged(PseudoClass.getPseudoClass("danger"), true);
                help.setText(refusal.getMessage());
                field.getScene().getWindow().sizeToScene();
            }
        });
        dialog.show();
        field.requestFocus();
    }

    /** Waits for the window to get the focus back. A file chooser that opened before then would lose the keyboard to it. */
    private static void onceFocusIsBack(Runnable then) {
        PauseTransition pause = new PauseTransition(FOCUS_RETURN);
        pause.setOnFinished(event -> Platform.runLater(then)); // No dialog may block during an animation.
        pause.play();
    }

    private void askFromList(String title, String question, String verb, ListView<?> list, IntConsumer then) {
        list.setId("choices");
        Nodes.describe(list, question, "Double-click one, or choose it and press Enter");
        list.getSelectionModel().selectFirst();
        VBox.setVgrow(list, Priority.ALWAYS);
        Dialog<ButtonType> dialog = dialog(title, new VBox(8, text(question), list));
        dialog.setResizable(true);
        Button accept = button(dialog, verb, ButtonBar.ButtonData.OK_DONE);
        accept.setOnAction(
                event -> then.accept(Math.max(0, list.getSelectionModel().getSelectedIndex())));
        list.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2
                    && !(event.getTarget() instanceof StackPane)) { // A scroll bar's parts are those.
                accept.fire();
            }
        });
        takeKey(list, KeyCode.ENTER, event -> accept.fire());
        dialog.show();
        // A window manager can give a window that may be resized a size of its own, which cuts off the buttons.
        Stage stage = (Stage) list.getScene().getWindow();
        stage.setMinWidth(dialog.getDialogPane().prefWidth(-1));
        stage.setMinHeight(dialog.getDialogPane().prefHeight(stage.getMinWidth()));
        list.requestFocus();
    }

    Dialog<ButtonType> dialog(String title, Node content) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.initModality(Modality.NONE);
        if (System.getenv("WINECONFIGDIR") != null) {
            // Wine marks an owned window as a dialog only if it has no title bar, and Openbox gives no other the focus.
            dialog.initStyle(StageStyle.UNDECORATED);
            dialog.setHeaderText(title);
        }
        OwnerBlock block = new OwnerBlock(owner, dialog.getDialogPane().getScene());
        // Not onHidden, which is missed when the window is hidden from outside the dialog.
        dialog.showingProperty().subscribe((was, showing) -> {
            if (!showing) {
                block.close();
            }
        });
        dialog.setTitle(title);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CANCEL);
        Nodes.describe(
                (Button) dialog.getDialogPane().lookupButton(ButtonType.CANCEL),
                "Cancel",
                "Close this, and change nothing (Esc)");
        takeKey(dialog.getDialogPane(), KeyCode.ESCAPE, event -> dialog.close());
        return dialog;
    }

    private static void takeKey(Node node, KeyCode key, EventHandler<KeyEvent> handler) {
        Nodes.takeKey(node, event -> event.getCode() == key, handler);
    }

    static Button button(Dialog<ButtonType> dialog, String label, ButtonBar.ButtonData role) {
        ButtonType type = new ButtonType(label, role);
        dialog.getDialogPane().getButtonTypes().add(type);
        Button button = (Button) dialog.getDialogPane().lookupButton(type);
        String name = label.replaceFirst("_", "");
        Nodes.describe(button, name, name + (role.isDefaultButton() ? " (Enter)" : ""));
        return button;
    }

    static Label text(String text) {
        Label label = Paragraph.of(text);
        label.setPrefWidth(420);

        return label;
    }
}
