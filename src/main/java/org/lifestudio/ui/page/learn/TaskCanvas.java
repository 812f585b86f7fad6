package org.lifestudio.ui.page.learn;

import java.math.BigInteger;
import java.util.Optional;
import javafx.scene.Node;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.learn.file.DraftLayout;
import org.lifestudio.learn.goal.Remark;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.CanvasPane;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.workspace.Workspace;
import org.lifestudio.workspace.learn.Attempt;
import org.lifestudio.workspace.learn.StepSession;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.Camera;
import org.lifestudio.workspace.value.Value;

/** Lies over the board, and shows the marks of a task, or of the task that a teacher is making. */
final class TaskCanvas {
    private TaskCanvas() {}

    /** @param drafting whether the teacher's page is on show */
    static Node of(Workspace workspace, Value<Boolean> drafting) {
        ActiveTab active = workspace.active();
        Value<Optional<StepSession>> session = workspace.school().task().inFront();
        Value<Optional<Attempt>> attempt = workspace.school().task().attemptInFront();
        Value<DraftLayout> draft = drafting.flatMap(
                shown -> shown ? workspace.school().editor().layout() : Value.constant(DraftLayout.NONE));
        Value<BigInteger> generation = active.watch(Snapshot::generation);

        CanvasPane canvas = new CanvasPane();
        canvas.setMouseTransparent(true);
        canvas.paintWith(graphics -> {
            Camera camera = active.camera();
            graphics.save();
            graphics.scale(1 / camera.pixelRatio(), 1 / camera.pixelRatio());
            TaskOverlay overlay = new TaskOverlay(
                    graphics, camera.viewport(), workspace.preferences().palette());
            attempt.get()
                    .ifPresentOrElse(now -> overlay.paint(now, generation.get()), () -> overlay.paint(draft.get()));
            graphics.restore();
        });
        Value<Boolean> needed = Value.computed(
                () -> attempt.get().isPresent() || !draft.get().equals(DraftLayout.NONE), attempt, draft);
        canvas.repaintOn(
                attempt,
                draft,
                active.viewport(),
                needed.flatMap(on -> on ? generation : Value.constant(BigInteger.ZERO)),
                workspace.preferences().variable(Setting.THEME));
        Nodes.showWhen(canvas, needed);
        workspace
                .editing()
                .pointer()
                .cell()
                .onChange((was, cell) ->
                        session.get().ifPresent(shown -> cell.ifPresent(at -> pointAt(at, shown, generation.get()))));
        return canvas;
    }

    private static void pointAt(Cell cell, StepSession shown, BigInteger generation) {
        int index = shown.now().remarksAt(generation).stream()
                .map(Remark::cell)
                .toList()
                .indexOf(cell);
        if (index >= 0) {
            shown.readRemark(index);
        }
    }
}
