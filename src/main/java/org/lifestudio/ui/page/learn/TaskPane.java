package org.lifestudio.ui.page.learn;

import java.util.List;
import java.util.Locale;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.lifestudio.learn.Activity;
import org.lifestudio.learn.LearningTask;
import org.lifestudio.learn.Step;
import org.lifestudio.learn.goal.Remark;
import org.lifestudio.learn.work.Work;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.action.Keyboard;
import org.lifestudio.ui.control.FxValues;
import org.lifestudio.ui.control.GlossaryText;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.Paragraph;
import org.lifestudio.workspace.School;
import org.lifestudio.workspace.learn.Attempt;
import org.lifestudio.workspace.learn.Feedback;
import org.lifestudio.workspace.learn.StepSession;
import org.lifestudio.workspace.learn.TaskTab;
import org.lifestudio.workspace.value.Value;

/** The pane beside a task's board. It shows the step's text, the hints and the verdict, over the {@link TaskButtons}. */
public final class TaskPane {
    /** The pane's width in a presentation, in ems of the text at its usual size. */
    private static final double WIDTH_WHEN_PRESENTING = 24;

    /** In a presentation, the window is at least this many lines of the task's text high, at the usual text size. */
    private static final double LINES_WHEN_PRESENTING = 32;

    /** In a presentation, the window is at least this many ems of the task's text wide, so that the board gets most of it. */
    private static final double EMS_WHEN_PRESENTING = 52;

    private final School school;
    private final TaskTab task;
    private final StepInFront front;

    private final Value<Boolean> presenting;
    private final Value<Integer> textSize;
    private final Node buttons;

    @FXML
    private VBox taskPane;

    @FXML
    private Paragraph taskTitle;

    @FXML
    private Paragraph taskNote;

    @FXML
    private MenuButton taskPupil;

    @FXML
    private HBox stepRow;

    @FXML
    private Label taskStep;

    @FXML
    private Button previousStep;

    @FXML
    private Button nextStep;

    @FXML
    private ScrollPane taskScroll;

    @FXML
    private GlossaryText taskText;

    @FXML
    private FlowPane taskChoices;

    @FXML
    private Paragraph taskGoal;

    @FXML
    private VBox taskHints;

    @FXML
    private Paragraph taskFeedback;

    @FXML
    private FontIcon feedbackIcon;

    @FXML
    private Button nextRemark;

    @FXML
    private Button showBest;

    @FXML
    private GlossaryText taskKeys;

    TaskPane(School school, StepInFront front, Value<Boolean> presenting, Value<Integer> textSize, Node buttons) {
        this.textSize = textSize;
        this.school = school;
        this.presenting = presenting;
        this.front = front;
        this.buttons = buttons;
        task = school.task();
    }

    @FXML
    void initialize() {
        taskPane.getChildren().add(buttons);
        front.wire(
                previousStep,
                "Go back a step",
                shown -> task.showStep(shown, shown.now().index() - 1));
        front.wire(
                nextStep,
                "Go on to a step that you have reached before",
                shown -> task.showStep(shown, shown.now().index() + 1));
        front.wire(showBest, "Bring back the best right answer that you found", StepSession::showBest);
        front.wire(
                nextRemark,
                "Explain the next ringed cell. You can also point at one.",
                shown -> shown.readRemark(
                        (shown.now().remark() + 1) % remarks(shown).size()));
        PupilMenu.bind(taskPupil, school);
        task.inFront().subscribe(shown -> shown.ifPresent(this::showStep));
        front.follow(
                this::showAttempt,
                school.pupils().all().map(all -> all.stream().map(Work::name).toList()));
        taskHints.getChildren().subscribe(() -> reveal(taskHints));
        taskFeedback.textProperty().subscribe((was, now) -> reveal(taskFeedback));
        Value<Number> width = FxValues.of(
                taskPane.sceneProperty().flatMap(Scene::widthProperty).orElse(0));
        Value<Number> height = FxValues.of(
                taskPane.sceneProperty().flatMap(Scene::heightProperty).orElse(0));
        Value<Long> large = Value.computed(
                () -> Math.round(Math.min(
                        width.get().doubleValue() / EMS_WHEN_PRESENTING,
                        height.get().doubleValue() / LINES_WHEN_PRESENTING)),
                width,
                height);
        Value<Long> size = presenting.flatMap(on -> on ? large : Value.constant(0L));
        size.subscribe(this::enlarge);
        textSize.onChange(() -> enlarge(size.get()));
    }

    /**
     * Sizes the pane for text of that many pixels, or for 0 as usual. A larger text size enlarges the text and the icons, which
     * do not follow the font, but leaves the board its room.
     */
    private void enlarge(long size) {
        String css = String.format(
                Locale.ROOT,
                ".task-pane { -fx-font-size: %1$dpx; -fx-min-width: %2$.0fpx; -fx-max-width: %2$.0fpx; } .ikonli-font-icon { -fx-icon-size: %1$dpx; }",
                size * textSize.get() / Setting.TEXT_SIZE.initial(),
                WIDTH_WHEN_PRESENTING * (double) size);
        taskPane.getStylesheets().setAll(size == 0 ? List.of() : List.of(Nodes.inlineSheet(css)));

        reveal(taskFeedback);
    }

    private void showStep(StepSession shown) {
        LearningTask whole = shown.visit().task();
        Step step = shown.now().step();
        taskTitle.setText(whole.title());
        showText(taskNote, shown.visit().note());
        taskStep.setText(
                "Step " + (shown.now().index() + 1) + " of " + whole.steps().size());
        Nodes.show(stepRow, whole.isLesson());
        taskText.setText(step.text());
        List<Activity.Question.Choice> choices =
                step.activity() instanceof Activity.Question question ? question.choices() : List.of();
        taskChoices.getChildren().setAll(choices.stream().map(this::button).toList());
        Nodes.show(taskChoices, !choices.isEmpty());
        taskScroll.setVvalue(0);
    }

    private Button button(Activity.Question.Choice choice) {
        Button button = new Button(choice.text());
        button.setMnemonicParsing(false);
        button.setWrapText(true);
        button.getStyleClass().add(Keyboard.CHOICE);
        button.maxWidthProperty().bind(taskText.widthProperty());
        button.setUserData(choice);
        front.wire(button, "Give this answer", shown -> shown.choose(choice));
        return button;
    }

    private void showAttempt(StepSession shown) {
        Attempt attempt = shown.now();
        Nodes.show(
                taskPupil,
                shown.visit().isByPupil()
                        && school.pupils().all().get().stream()
                                .anyMatch(pupil -> !pupil.name().isEmpty()));
        previousStep.setDisable(attempt.index() == 0);
        nextStep.setDisable(!shown.mayGoOn());
        showText(taskGoal, Feedback.instruction(shown));
        showHints(shown.hints());
        showVerdict(shown);
        Nodes.show(taskKeys, attempt.drawn().isPresent() && attempt.verdict().isEmpty());

        Nodes.show(
                showBest,
                !shown.visit().isReview()
                        && !attempt.passed()
                        && shown.work()
                                .best()
                                .filter(best -> !best.equals(attempt.drawing()))
                                .isPresent());
    }

    private void showHints(List<String> hints) {
        Nodes.show(taskHints, !hints.isEmpty());
        if (!hints.equals(taskHints.getUserData())) {
            taskHints.setUserData(hints);
            taskHints.getChildren().setAll(hints.stream().map(TaskPane::hint).toList());
        }
    }

    private static Node hint(String text) {
        Paragraph hint = Paragraph.of(text, "task-hint");
        hint.setGraphic(new FontIcon(Feather.HELP_CIRCLE));
        return hint;
    }

    private void showVerdict(StepSession shown) {
        boolean passed = shown.now().passed();
        showText(
                taskFeedback, Feedback.verdict(shown.now(), shown.visit().work().get(), shown.generation()));
        taskFeedback.pseudoClassStateChanged(PseudoClass.getPseudoClass("right"), passed);
        feedbackIcon.setIconCode(passed ? Feather.CHECK_CIRCLE : Feather.X_CIRCLE);
        Nodes.show(nextRemark, remarks(shown).size() > 1);
        for (Node button : taskChoices.getChildren()) {
            boolean picked = shown.now().verdict().isPresent()
                    && button.getUserData() instanceof Activity.Question.Choice choice
                    && choice.right() == passed
                    && choice.text().equals(shown.work().choice());
            button.pseudoClassStateChanged(PseudoClass.getPseudoClass("picked"), picked);
        }
    }

    /** Scrolls something new into view, once it has been laid out. */
    private void reveal(Node node) {
        Platform.runLater(() -> {
            taskPane.applyCss();
            taskPane.layout();
            double seen = taskScroll.getViewportBounds().getHeight();
            double hidden = taskScroll.getContent().getLayoutBounds().getHeight() - seen;
            if (node.isVisible() && hidden > 0) {
                Bounds place = node.getBoundsInParent();
                taskScroll.setVvalue(Math.max(0, Math.min(1, Math.min(place.getMinY(), hidden) / hidden)));
            }
        });
    }

    private static void showText(Label label, String text) {
        label.setText(text);
        Nodes.show(label, !text.isEmpty());
    }

    private static List<Remark> remarks(StepSession shown) {
        return shown.now().remarksAt(shown.generation());
    }
}
