package org.lifestudio.simulation;

import java.math.BigInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.Description;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.simulation.history.EditNode;
import org.lifestudio.simulation.history.History;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Replayer;

/** Makes the user's changes to the history of a {@link Simulation}, decides which of them are one undo, and refuses some. */
final class BoardEditor {
    private final Simulation simulation;
    private final History history;
    private final Replayer replayer;
    private final SimulationController.Observer observer;
    private @Nullable Confinement confinement;
    private boolean heldByScript;

    BoardEditor(Simulation simulation, SimulationController.Observer observer) {
        this.simulation = simulation;
        this.observer = observer;
        history = simulation.history();
        replayer = simulation.replayer();
    }

    void confine(Confinement limits) {
        confinement = limits;
        simulation.setMayRun(limits.mayRun());
        history.markKeptElsewhere();
    }

    void setHeldByScript(boolean held) {
        heldByScript = held;
    }

    /** Pauses, and then undoes, redoes or restores. */
    void moveInHistory(String name, Consumer<History> move) {
        refuseIfHeld();
        simulation.pause();
        simulation.endStroke();
        simulation.alterHistory(name, move);
        simulation.followHistory();
    }

    void edit(String name, Edit edit) {
        admit(edit);
        change(name, it -> it.edit(edit));
    }

    void editInSeries(String name, Edit edit) {
        admit(edit);
        simulation.stopUnlessReplaying();
        if (history.isContinuedBy(name, edit)) {
            history.edit(edit);
            simulation.followHistory();
        } else {
            change(name, it -> it.edit(edit));
        }
    }

    void editAt(Snapshot snapshot, String name, Edit edit) {
        simulation.stopUnlessReplaying();
        if (!history.revision().equals(snapshot.revision())) {
            throw new LifeException(name + " was not done, because the board was edited in the meantime.");
        }
        history.moveTo(snapshot.generation());
        simulation.followHistory();
        edit(name, edit);
    }

    /** Draws part of a stroke. All its parts are one undo, and those at one generation are one edit. */
    void stroke(String name, Edit.Paint paint) {
        admit(paint);
        // If the user has gone back in time during the stroke, the rest of it drops edits and so is a change of its
        // own.
        if (!simulation.state().isDrawing() || history.hasEditsAhead()) {
            change(name, it -> it.edit(paint));
            simulation.beginStroke();
            return;
        }
        simulation.stopUnlessReplaying();
        if (replayer.hasArrived() && history.extendPaint(paint)) {
            replayer.paint(paint);
        } else {
            history.edit(paint);
        }
        simulation.followHistory();
    }

    void describe(Description description) {
        refuseIfHeld();
        history.describe(description);
    }

    void describe(String name, Description description) {
        refuseIfHeld();
        simulation.endStroke();
        history.describe(name, description);
    }

    /** Begins another board, whose start and first edits are made from the board on show. */
    void begin(String name, Function<World, EditNode> start, Origin origin) {
        refuseIfHeld();
        refuseIfConfined();
        change(name, it -> it.begin(start.apply(simulation.shownWorld()), origin));
        simulation.restartCountdown();
    }

    void makeGenerationZero() {
        simulation.stopUnlessReplaying();
        if (simulation.state().isReplaying()) {
            throw new LifeException("The board is still being computed. Try again when it is shown.");
        }
        Snapshot now = simulation.snapshot();
        if (now.world().rule().alternates() && now.generation().testBit(0)) {
            throw new LifeException(
                    "This rule treats odd and even generations differently, so only an even one can become generation 0.");
        }
        begin(
                "Make this generation 0",
                world -> EditNode.start(world.at(BigInteger.ZERO)),
                new Origin(now.patternFile().description(), history.origin().file(), true));
    }

    void takeOver(Takeover takeover, Takeover.Result result) {
        refuseIfConfined();
        simulation.pause();
        checkpointForUndo();
        observer.historyChanged(takeover.apply(result, history));
        simulation.endStroke();
        replayer.resume(history.node(), result.now());
        simulation.followHistory();
    }

    /** Makes a change to the history that undo can take back. A run goes on. */
    private void change(String name, Consumer<History> change) {
        simulation.stopUnlessReplaying();
        simulation.endStroke();
        checkpointForUndo();
        history.mark(name);
        simulation.alterHistory(name, change);
        simulation.followHistory();
    }

    /** Keeps the cells as they are before a change, so that undoing it needs no replay. */
    private void checkpointForUndo() {
        if (replayer.hasArrived()) {
            replayer.checkpoint();
        }
    }

    /** On a confined board, refuses an edit that is not allowed, and goes back to the start for one that is. */
    private void admit(Edit edit) {
        refuseIfHeld();
        if (confinement != null) {
            World drawn = history.course().drawn();
            confinement.require(drawn, edit.apply(drawn));
            simulation.reset();
        }
    }

    private void refuseIfHeld() {
        if (heldByScript) {
            throw new LifeException(Takeover.REFUSAL);
        }
    }

    private void refuseIfConfined() {
        if (confinement != null) {
            throw new LifeException("A task keeps its own board. Open a new tab for another.");
        }
    }
}
