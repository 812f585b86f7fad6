package org.lifestudio.ui.page.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import org.lifestudio.learn.Activity;
import org.lifestudio.learn.marking.Answer;
import org.lifestudio.ui.control.AdaptiveBar;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.workspace.School;
import org.lifestudio.workspace.learn.Attempt;
import org.lifestudio.workspace.learn.StepSession;
import org.lifestudio.workspace.learn.TaskTab;

/** The buttons at the foot of a task's pane. They keep their places, however long the text above them grows. */
public final class TaskButtons {
    private final School school;
    private final TaskTab task;
    private final StepInFront front;
    private final Consumer<StepSession> goOn;

    @FXML
    private AdaptiveBar taskBar;

    @FXML
    private Button taskHint;

    @FXML
    private Button startAgain;

    @FXML
    private MenuButton taskMore;

    @FXML
    private Button taskCheck;

    @FXML
    private Button tryAgain;

    @FXML
    private Button taskGoOn;

    TaskButtons(School school, StepInFront front, Consumer<StepSession> goOn) {
        this.school = school;
        this.front = front;
        this.goOn = goOn;
        task = school.task();
    }

    @FXML
    void initialize() {
        front.wire(taskHint, "Get help, a little at a time", task::help);
        front.wire(startAgain, "Put the board back as this step began. Undo takes that back.", StepSession::startAgain);
        front.wire(
                taskCheck,
                "Check the drawing ({goOnInTask}). To draw with keys, press {keyboardCursor}, the arrows and {toggleCell}.",
                StepSession::check);
        front.wire(tryAgain, "Go back to the drawing", StepSession::tryAgain);
        front.wire(taskGoOn, "Go on ({goOnInTask})", goOn);
        Nodes.describe(taskMore, "More", "Save your answer, hand in your work, or play with a copy of the board");
        taskMore.getItems().add(new MenuItem()); // JavaFX never opens an empty menu.
        taskMore.setOnShowing(event ->
                task.inFront().get().ifPresent(shown -> taskMore.getItems().setAll(more(shown))));
        taskBar.thenUnlabel(startAgain).thenUnlabel(taskHint);
        front.follow(this::show, task.following());
    }

    private List<MenuItem> more(StepSession shown) {
        List<MenuItem> items = new ArrayList<>();
        if (shown.visit().isByPupil()) {
            if (Answer.fitsPatternFile(shown.visit().task())) {
                items.add(Nodes.menuItem(
                        "Save this answer…", () -> school.handingIn().save(shown)));
            }
            items.add(Nodes.menuItem("Hand in all my work…", school.handingIn()::saveAll));
        }
        items.add(Nodes.menuItem("Open a copy to play with", () -> task.openCopy(shown)));
        return items;
    }

    private void show(StepSession shown) {
        Attempt attempt = shown.now();
        boolean review = shown.visit().isReview();
        boolean drawn = attempt.drawn().isPresent();
        boolean hasAnswer =
                attempt.drawn().filter(Activity.Drawing::hasSolution).isPresent();
        taskHint.setText(shown.hasAnotherHint() || !hasAnswer ? "Hint" : "Show an answer");
        taskHint.setDisable(!shown.hasAnotherHint() && !hasAnswer);
        Nodes.show(taskHint, !review && (hasAnswer || !attempt.step().hints().isEmpty()));
        Nodes.show(startAgain, !review && drawn);
        taskCheck.setText(review ? "Play it" : "Check");
        Nodes.show(taskCheck, review ? attempt.step().activity() instanceof Activity.Build : drawn);
        Nodes.lead(taskCheck, !attempt.passed() || review);
        Nodes.show(tryAgain, !review && drawn && shown.generation().signum() > 0 && !attempt.passed());
        taskGoOn.setText(goOnText(shown));
        Nodes.show(taskGoOn, !review && shown.isDone());
        Nodes.lead(taskGoOn, attempt.passed());
    }

    private String goOnText(StepSession shown) {
        return shown.isOnLastStep()
                ? task.following()
                        .get()
                        .map(next -> next.task().isLesson() ? "Next lesson" : "Next puzzle")
                        .orElse("Finish")
                : "Next";
    }
}
