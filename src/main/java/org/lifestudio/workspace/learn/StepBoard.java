package org.lifestudio.workspace.learn;

import java.math.BigInteger;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.learn.Activity;
import org.lifestudio.learn.Step;
import org.lifestudio.learn.TaskBoard;
import org.lifestudio.simulation.Confinement;
import org.lifestudio.simulation.Pace;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.tab.TabFactory;

/** The tab that shows one step: what may be done on it, and how its drawing is played. */
final class StepBoard {
    /** A failure is played in about this long, unless the step's own speed is faster. */
    private static final int FAILURE_MILLIS = 3000;

    /** The pace cannot go this fast one generation at a time, so a later failure is played flat out. */
    private static final int MOST_PACED_GENERATIONS = 400;

    private static final int CLOSE_UP_MARGIN = 5;

    private final Step step;
    private final boolean readOnly;
    private final Tab tab;

    StepBoard(Visit visit, int index, TabFactory factory) {
        step = visit.task().steps().get(index);
        readOnly = visit.isReview();
        tab = factory.createForTask(
                step.board().with(visit.drawingIn(index)),
                visit.task().title(),
                confinement(!visit.hidesFutureIn(index)));
        tab.camera()
                .frame(
                        readOnly
                                ? closeUp(step.board(), visit.drawingIn(index))
                                : step.board().frame());
        // A board that is to be run to a generation must get there, even if it settles on the way.
        tab.pace().set(new Pace(delayMillis(), 1, 0, !(step.activity() instanceof Activity.RunTo)));
    }

    Tab tab() {
        return tab;
    }

    void letRun() {
        tab.controller().confine(confinement(true));
    }

    /** Puts other cells in the area, as an edit that Undo can take back. */
    void redraw(String undoName, Pattern cells) {
        Pattern area = step.board().area();
        tab.controller().edit(undoName, new Edit.Paint(area, cells.intersection(area)));
    }

    void showDrawing() {
        tab.controller().reset();
        tab.camera().fit();
    }

    void playFromStart() {
        tab.controller().reset();
        tab.controller().play();
    }

    void playFromStartTo(int generation) {
        int delay = generation > MOST_PACED_GENERATIONS ? 0 : Math.min(delayMillis(), FAILURE_MILLIS / generation);
        tab.camera().fit();
        tab.controller().playFromStart(new Pace(delay, 1, generation, false));
    }

    /** Pauses at the generation that the board was to reach. A later run ends when the board settles. */
    void arriveAt(int generation) {
        tab.controller().goTo(BigInteger.valueOf(generation));
        tab.pace().update(pace -> pace.withStopsWhenSettled(true));
    }

    /** Returns the part of a board that an answer uses, since the table of marks leaves the board little room. */
    private static Box closeUp(TaskBoard board, Pattern drawing) {
        return board.cells()
                .union(board.target())
                .union(drawing)
                .bounds()
                .map(used -> used.grown(CLOSE_UP_MARGIN))
                .filter(board.frame()::contains)
                .orElse(board.frame());
    }

    private Confinement confinement(boolean mayRun) {
        if (readOnly) {
            return new Confinement(
                    Pattern.EMPTY, false, mayRun, "A pupil's answer cannot be changed. Open a copy to try things out.");
        }
        return step.activity() instanceof Activity.Drawing
                ? new Confinement(
                        step.board().area(),
                        false,
                        mayRun,
                        "Only the cells inside the outline may be changed"
                                + (step.board().target().isEmpty() ? "." : ", and not those of the target."))
                : new Confinement(
                        Pattern.EMPTY,
                        step.activity() instanceof Activity.ChooseRule,
                        mayRun,
                        "There is nothing to draw in this step.");
    }

    private int delayMillis() {
        return switch (step.speed()) {
            case SLOW -> 500;
            case STEADY -> 125;
            case FAST -> 20;
        };
    }
}
