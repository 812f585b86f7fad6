package org.lifestudio.ui.page.learn;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.learn.file.DraftLayout;
import org.lifestudio.learn.file.TaskDraft;
import org.lifestudio.learn.goal.Trial;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.NumberField;
import org.lifestudio.ui.control.Paragraph;
import org.lifestudio.workspace.teach.DraftSettings;
import org.lifestudio.workspace.teach.TaskEditor;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.user.Questions;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** The controls of the {@link TaskEditor}. */
public final class TaskForm {
    private final TaskEditor editor;
    private final Preferences preferences;
    private final Questions questions;
    private final Notices notices;

    @FXML
    private Button newTask;

    @FXML
    private Paragraph draftAdvice;

    @FXML
    private Button editTask;

    @FXML
    private TextField draftTitle;

    @FXML
    private TextArea draftText;

    @FXML
    private TextArea draftHints;

    @FXML
    private ComboBox<TaskDraft.Aim> draftAim;

    @FXML
    private Label numberName;

    @FXML
    private NumberField draftNumber;

    @FXML
    private NumberField draftBudget;

    @FXML
    private VBox draftQuestion;

    @FXML
    private TextField draftRight;

    @FXML
    private TextArea draftWrong;

    @FXML
    private VBox draftParts;

    @FXML
    private Button tryTask;

    @FXML
    private Button saveTask;

    TaskForm(TaskEditor editor, Preferences preferences, Questions questions, Notices notices) {
        this.questions = questions;
        this.editor = editor;
        this.preferences = preferences;
        this.notices = notices;
    }

    @FXML
    void initialize() {
        bind(draftTitle, DraftSettings.TITLE, "Title", "What the task is called");
        bind(draftText, DraftSettings.TEXT, "Text", "What the pupil reads beside the board");
        bind(draftHints, DraftSettings.HINTS, "Hints", "One to a line. They are given one at a time.");
        bind(draftRight, DraftSettings.RIGHT_CHOICE, "The right answer", "The choice that is right");
        bind(
                draftWrong,
                DraftSettings.WRONG_CHOICES,
                "Wrong answers",
                "One to a line. The choices are shown with the shorter ones first.");
        Nodes.wire(newTask, "Empty this form", () -> replaceFields(editor::startNew));
        Nodes.wire(
                editTask,
                "Open a task file's board, and fill this form with the rest",
                () -> replaceFields(editor::edit));
        Nodes.wire(tryTask, "See it as a pupil will, and solve it", editor::tryOut);
        Nodes.wire(saveTask, "Check the task and its model answer, and save it as one file", editor::save);

        Value<TaskDraft.Aim> aim = preferences.variable(DraftSettings.AIM);
        Nodes.describe(draftAim, "Goal", "What the pupil must do");
        Nodes.offer(draftAim, TaskDraft.Aim.values(), TaskDraft.Aim::title);
        // This goal is offered only once a file that needs it has been opened.
        draftAim.getItems().remove(TaskDraft.Aim.AS_IN_FILE);
        aim.subscribe(now -> {
            if (!draftAim.getItems().contains(now)) {
                draftAim.getItems().add(now);
            }
            draftAim.setValue(now);
        });

        draftAim.valueProperty().subscribe((was, now) -> editor.chooseAim(now));
        aim.map(TaskDraft.Aim::numberName).subscribe(numberName::setText);
        draftNumber.setUp(
                NumberField.Range.of("The goal's number", 1, Trial.LAST_GENERATION),
                preferences.variable(DraftSettings.NUMBER),
                notices::problem);
        draftBudget.setUp(
                NumberField.Range.of("The most cells that may be changed", 0, 10_000)
                        .orBlank(),
                preferences.variable(DraftSettings.BUDGET),
                notices::problem);
        Nodes.showWhen(numberName.getParent(), aim.map(now -> !now.numberName().isEmpty()));
        Nodes.showWhen(draftBudget.getParent(), aim.map(TaskDraft.Aim::isBuilt));
        Nodes.showWhen(draftQuestion, aim.map(TaskDraft.Aim::isQuestion));

        addParts(aim);
    }

    private void addParts(Value<TaskDraft.Aim> aim) {
        aim.map(TaskForm::advice).subscribe(draftAdvice::setText);
        Node area = part(
                "Area",
                "any cell",
                DraftLayout::area,
                DraftLayout::withArea,
                editor::setArea,
                "Pupils may change only the cells that are selected now");
        Node target = part(
                "Target",
                "none",
                DraftLayout::target,
                DraftLayout::withTarget,
                editor::setTarget,
                "The selected cells become what is to be hit, protected or asked about");
        Node answer = part(
                "Model answer",
                "none",
                DraftLayout::answer,
                DraftLayout::withAnswer,
                editor::setAnswer,
                "Keep what you have drawn in the preview, to be shown after the last hint");
        Nodes.showWhen(area, aim.map(now -> !now.isQuestion()));
        Nodes.showWhen(answer, aim.map(TaskDraft.Aim::isBuilt));
        draftParts.getChildren().addAll(area, target, answer);
    }

    private void replaceFields(Runnable replace) {
        if (editor.hasUnsavedFields()) {
            questions.ask(
                    "The task is not saved",
                    "What you have written in the form is not saved. Replace it?",
                    List.of(Questions.Answer.CANCEL, new Questions.Answer("_Replace it", replace)));
        } else {
            replace.run();
        }
    }

    private static String advice(TaskDraft.Aim aim) {
        if (aim.isQuestion()) {
            return "To frame the cells that the question is about, select them and press Set.";
        }
        return "For an area or a target, select its cells and press Set."
                + (aim.isBuilt() ? " For a model answer, press Try it, solve the task, and press Set." : "");
    }

    private void bind(TextInputControl field, Setting<String> setting, String name, String tooltip) {
        Nodes.describe(field, name, tooltip);
        Variable<String> text = preferences.variable(setting);
        text.subscribe(now -> {
            if (!now.equals(field.getText())) {
                field.setText(now);
            }
        });
        field.textProperty().subscribe((was, now) -> text.set(now));
    }

    /** Returns a row that says how many cells a part of the layout has, with buttons to set and to clear it. */
    private Node part(
            String name,
            String whenEmpty,
            Function<DraftLayout, Pattern> cells,
            BiFunction<DraftLayout, Pattern, DraftLayout> with,
            Runnable set,
            String tooltip) {
        Label label = Paragraph.of("");
        label.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(label, Priority.ALWAYS);
        Button setter = new Button("Set");
        Button clearer = new Button("Clear");
        setter.setId("set" + name.replace(" ", ""));
        Nodes.wire(setter, tooltip, set);
        Nodes.wire(clearer, "Remove it from the task", () -> editor.clear(with));
        Stream.of(setter, clearer).forEach(button -> {
            button.setAccessibleText(button.getText() + ": " + name);
            button.setMinWidth(Region.USE_PREF_SIZE);
        });
        editor.layout().map(cells).subscribe(now -> {
            label.setText(name + ": " + (now.isEmpty() ? whenEmpty : Counts.of(now.count(), "cell")));
            clearer.setDisable(now.isEmpty());
        });
        HBox row = new HBox(label, setter, clearer);
        row.getStyleClass().add("group");
        return row;
    }
}
