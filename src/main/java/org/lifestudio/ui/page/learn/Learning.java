package org.lifestudio.ui.page.learn;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import org.lifestudio.learn.Activity;
import org.lifestudio.learn.file.TaskSource;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.action.Action;
import org.lifestudio.ui.action.Actions;
import org.lifestudio.ui.control.FxValues;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.page.Page;
import org.lifestudio.ui.page.SidePanel;
import org.lifestudio.workspace.School;
import org.lifestudio.workspace.Workspace;
import org.lifestudio.workspace.edit.Tool;
import org.lifestudio.workspace.learn.StepSession;
import org.lifestudio.workspace.learn.TaskTab;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.user.Desktop;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.value.Value;

/** Makes the parts of Learn and joins them to the window: two pages of the panel, a pane beside the board, and an overlay. */
public final class Learning {
    /** The least width that has room for a task's pane and its board, in ems. An open page can leave less. */
    private static final double LEAST_WIDTH = 34;

    private final Workspace workspace;
    private final School school;
    private final TaskTab task;
    private final SidePanel panel;
    private final Actions actions;

    public Learning(Workspace workspace, SidePanel panel, Actions actions, Runnable toBoard) {
        this.workspace = workspace;
        this.panel = panel;
        this.actions = actions;

        school = workspace.school();
        task = school.task();
        task.inFront()
                .onChange((was, now) -> now.filter(session -> !session.visit().isReview())
                        .ifPresent(session -> {
                            workspace.editing().pointer().tool().set(Tool.TOGGLE);
                            toBoard.run();
                        }));
        school.marking().marked().onInvalidated(() -> panel.enter(Page.MARKS));
    }

    /** Returns whether the tab in front holds a lesson or puzzle. */
    public Value<Boolean> inTask() {
        return workspace.active().tabs().map(Tab::holdsTask);
    }

    /** Returns whether Play is the button to press next, as it is everywhere but in a task that wants an answer. */
    public Value<Boolean> playLeads() {
        return task.attemptInFront()
                .map(shown -> shown.map(now -> now.step().activity() instanceof Activity.RunTo && !now.passed())
                        .orElse(true));
    }

    public List<Action> actions() {
        return List.of(
                new Action(
                                "goOnInTask",
                                "Check the answer, or go on",
                                () -> task.inFront().get().ifPresent(this::checkOrGoOn))
                        .keys("Shortcut+Enter")
                        .when(inTask()),
                new Action("handIn", "Hand in my work…", school.handingIn()::saveAll)
                        .hint("Save all your lessons and puzzles as one file, for your teacher"),
                new Action("markClass", "Mark a class's work…", school.marking()::chooseFolder)
                        .hint("Choose the folder that holds the pupils' files"),
                new Action("showMarks", "Show the marks", () -> panel.enter(Page.MARKS))
                        .hint("Go back to the table of the class that was marked last")
                        .when(school.marking().marked().map(Optional::isPresent)));
    }

    public Node page() {
        Preferences preferences = workspace.preferences();
        return actions.load(new LearnPanel(
                school,
                preferences,
                workspace.jobs(),
                () -> new TaskList(school.pupils(), preferences, this::start),
                this::teachersTools));
    }

    public Node marksPage() {
        return actions.load(
                new MarksPanel(school.marking(), task, workspace.preferences().textSize()));
    }

    /** Wraps the board so that a task's pane shows beside it. The pane is built for the first task, which keeps start-up short. */
    public Node around(Node board, Value<Boolean> presenting) {
        StackPane layers =
                new StackPane(board, TaskCanvas.of(workspace, panel.page().map(Optional.of(Page.LEARN)::equals)));
        HBox row = new HBox(layers);
        HBox.setHgrow(layers, Priority.ALWAYS);
        layers.setMinWidth(0);
        layers.setPrefWidth(0);
        row.setMinSize(0, 0);
        row.setPrefHeight(0);
        Value<Boolean> roomy = workspace
                .preferences()
                .textSize()
                .flatMap(size ->
                        FxValues.of(row.widthProperty()).map(width -> width.doubleValue() >= LEAST_WIDTH * size));
        task.inFront().subscribe(session -> {
            if (session.isPresent() && row.getChildren().size() == 1) {
                StepInFront front = new StepInFront(task, workspace.active());
                Node buttons = actions.load(new TaskButtons(school, front, this::goOn));
                Node pane = actions.load(new TaskPane(
                        school, front, presenting, workspace.preferences().textSize(), buttons));
                Nodes.showWhen(pane, Value.both(inTask(), roomy));
                row.getChildren().add(0, pane);
            }
        });
        return row;
    }

    /** Starts the first lesson. */
    public void begin() {
        workspace.jobs().quietly(work -> TaskSource.builtIn().get(0), this::start);
    }

    private void start(TaskSource source) {
        panel.close();
        task.open(source);
    }

    private void checkOrGoOn(StepSession session) {
        if (session.isDone() && !session.visit().isReview()) {
            goOn(session);
        } else {
            session.check();
        }
    }

    private void goOn(StepSession session) {
        if (!task.goOn(session)) {
            panel.enter(Page.LEARN);
        }
    }

    private Node teachersTools() {
        Desktop desktop = workspace.desktop();
        Preferences preferences = workspace.preferences();
        Notices notices = workspace.notices();
        return actions.load(new TeachersTools(
                actions.load(new TaskForm(school.editor(), preferences, desktop.questions(), notices)),
                actions.load(new HandoutForm(
                        workspace.active(), preferences, workspace.jobs(), notices, desktop.choosers())),
                preferences.variable(Setting.TASK_FOLDER),
                desktop.choosers()));
    }
}
