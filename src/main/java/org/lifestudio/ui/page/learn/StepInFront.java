package org.lifestudio.ui.page.learn;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import org.lifestudio.learn.work.TaskWork;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.workspace.learn.StepSession;
import org.lifestudio.workspace.learn.TaskTab;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.value.Value;

/** Joins the controls of a task's pane to whichever step is in front. */
record StepInFront(TaskTab task, ActiveTab active) {
    /** Makes a button act on the step. Its text is its accessible name. */
    void wire(Button button, String tooltip, Consumer<StepSession> action) {
        button.setTooltip(new Tooltip(tooltip));
        button.accessibleTextProperty().bind(button.textProperty());
        button.setOnAction(event -> task.inFront().get().ifPresent(action));
    }

    /** Hands the step to a listener: now, and whenever it, its work, its generation or a further value changes. */
    void follow(Consumer<StepSession> listener, Value<?> further) {
        Runnable tell = () -> task.inFront().get().ifPresent(listener);
        Value<Optional<TaskWork>> work = task.inFront()
                .flatMap(shown -> shown.map(session -> session.visit().work().map(Optional::of))
                        .orElse(Value.constant(Optional.empty())));
        Value.onAnyChange(
                tell,
                task.inFront(),
                task.attemptInFront(),
                work,
                active.readable().map(Snapshot::generation),
                further);
        tell.run();
    }
}
