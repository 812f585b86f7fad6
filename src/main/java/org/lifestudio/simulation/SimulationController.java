package org.lifestudio.simulation;

import java.math.BigInteger;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.Soup;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.engine.Engine;
import org.lifestudio.format.Description;
import org.lifestudio.simulation.history.DroppedEdits;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.simulation.history.EditNode;
import org.lifestudio.simulation.history.FileLink;
import org.lifestudio.simulation.history.History;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Recording;
import org.lifestudio.simulation.history.ViewArea;

/**
 * Runs one board: commands go in, and snapshots come out. Any thread may send a command. One thread calls {@link #run},
 * and is the only owner of the engine. Commands apply in order between slices of work, so no step under way can
 * overwrite an edit.
 *
 * <p>A command returns a future of the first snapshot that shows it. If the command fails so does the future, but the
 * observer has been told, so callers need not handle that. Commands that only steer a run return nothing, since their
 * snapshot would cost a copy of all the cells.
 */
public final class SimulationController {
    /** The controller calls these from its own thread. */
    public interface Observer {
        /** There is a new snapshot to {@link #take}. While running, the next comes only once it has been taken. */
        void published();

        /** A limit or a fault has stopped the run. The board is paused at its last whole generation. */
        void failed(Throwable failure);

        default void historyTrimmed() {}

        default void editsDropped(DroppedEdits edits) {}

        /** An edit, an undo or a run has changed the history. This comes before any snapshot that shows the change. */
        default void historyChanged(HistoryChange change) {}
    }

    private final CommandQueue commands = new CommandQueue();
    private final Simulation simulation;
    private final BoardEditor editor;
    final ControllerLoop loop;

    /** The clock gives nanoseconds. */
    public SimulationController(
            Recording recording, Function<World, Engine> engines, LongSupplier clock, Observer observer) {
        simulation = new Simulation(recording, engines, clock, observer);
        editor = new BoardEditor(simulation, observer);
        loop = new ControllerLoop(commands, simulation, observer);
    }

    /** Returns the newest snapshot, and lets the controller publish the next. */
    public Snapshot take() {
        return loop.take();
    }

    public Snapshot latest() {
        return loop.latest();
    }

    /** Works until the thread is interrupted. No failure ends it. Commands that are left, or come later, are cancelled. */
    public void run() {
        loop.run();
    }

    /**
     * Returns the board once every earlier command has been applied. During a replay, later commands still get through,
     * so that Esc works.
     */
    public CompletionStage<Snapshot> current() {
        return commands.ask(state -> !state.isReplaying());
    }

    /** Does what {@link #current} does, but later commands wait even for a replay to end. */
    public CompletionStage<Snapshot> currentToSave() {
        return commands.ask(state -> true);
    }

    /** Returns a snapshot whose recording holds every earlier command, even if a replay of them is still under way. */
    public CompletionStage<Snapshot> recorded() {
        return commands.send(() -> {}, state -> false);
    }

    public void play() {
        commands.post(simulation::play);
    }

    /** Plays from the start at another pace, which holds only until the run stops. */
    public void playFromStart(Pace pace) {
        commands.post(() -> simulation.playFromStart(pace));
    }

    /** Limits all later edits and runs, in place of any earlier limits. */
    public void confine(Confinement confinement) {
        commands.post(() -> editor.confine(confinement));
    }

    /** While a script holds the board, every change but {@link #takeOver} is refused. */
    public void setHeldByScript(boolean held) {
        commands.post(() -> editor.setHeldByScript(held));
    }

    /** Pauses. A long step or a jump ahead stops at its last whole generation, but a replay is left to finish. */
    public CompletionStage<Snapshot> pause() {
        return send(simulation::pause);
    }

    /** Pauses, and stops even a replay where it is. */
    public CompletionStage<Snapshot> halt() {
        return send(simulation::halt);
    }

    public void playOrPause() {
        commands.post(() -> {
            if (simulation.state().isRunning()) {
                simulation.pause();
            } else {
                simulation.play();
            }
        });
    }

    /** Pauses, frees the engine, and drops checkpoints until the history fits in that many bytes. */
    public CompletionStage<Snapshot> suspend(long bytes) {
        return pause().thenCompose(paused -> send(() -> simulation.release(bytes)));
    }

    /** Pauses, and takes one step of the pace's size. */
    public CompletionStage<Snapshot> step() {
        return travel(simulation::step);
    }

    public CompletionStage<Snapshot> stepOneGeneration() {
        return travel(() -> simulation.step(1));
    }

    public CompletionStage<Snapshot> stepBack() {
        return travel(simulation::stepBack);
    }

    public CompletionStage<Snapshot> goTo(BigInteger generation) {
        return travel(() -> simulation.goTo(generation));
    }

    public CompletionStage<Snapshot> reset() {
        return travel(simulation::reset);
    }

    public CompletionStage<Snapshot> undo() {
        return send(() -> editor.moveInHistory("Undo", History::undo));
    }

    public CompletionStage<Snapshot> redo() {
        return send(() -> editor.moveInHistory("Redo", History::redo));
    }

    public CompletionStage<Snapshot> restore(DroppedEdits edits) {
        return send(() -> editor.moveInHistory("Undo", history -> history.restore(edits)));
    }

    public void setPace(Pace pace) {
        commands.post(() -> simulation.setPace(pace));
    }

    /** Sets the area that the frames of a run must hold. With null, as at first, they hold all the cells. */
    public void setView(@Nullable ViewArea area) {
        commands.post(() -> loop.setView(area));
    }

    public CompletionStage<Snapshot> setHistoryBudget(long bytes) {
        return send(() -> simulation.setBudget(bytes));
    }

    /** Begins another board, made from the one on show. */
    public CompletionStage<Snapshot> begin(String name, UnaryOperator<World> start, Origin origin) {
        return send(() -> editor.begin(name, world -> EditNode.start(start.apply(world)), origin));
    }

    public CompletionStage<Snapshot> clear() {
        return begin("Clear", SimulationController::blank, Origin.UNTITLED);
    }

    /** Begins another board with a soup, of which only the seed is kept. */
    public CompletionStage<Snapshot> randomise(Function<World, Soup> soups) {
        Function<World, EditNode> start = world -> {
            Soup soup = soups.apply(world);
            return EditNode.start(blank(world))
                    .then(new Edit.RandomFill(Pattern.filled(soup.box()), soup), BigInteger.ZERO);
        };
        return send(() -> editor.begin("Random", start, Origin.named("Random soup")));
    }

    /** Makes the cells as they are now the start, to which Reset goes. The board keeps its name and file. */
    public CompletionStage<Snapshot> makeGenerationZero() {
        return send(editor::makeGenerationZero);
    }

    /** Makes an edit. The name is what the Undo menu shows. */
    public CompletionStage<Snapshot> edit(String name, Edit edit) {
        return send(() -> editor.edit(name, edit));
    }

    /** Makes an edit that is one undo with the edit before it, if the two merge as nudges do. */
    public CompletionStage<Snapshot> editInSeries(String name, Edit edit) {
        return send(() -> editor.editInSeries(name, edit));
    }

    /** Edits the cells of a snapshot. A board that has run since goes back to that generation first. */
    public CompletionStage<Snapshot> editAt(Snapshot snapshot, String name, Edit edit) {
        return send(() -> editor.editAt(snapshot, name, edit));
    }

    /** Pauses, and shows a script's result without computing it again. It fails if the board has been edited meanwhile. */
    public CompletionStage<Snapshot> takeOver(Takeover takeover, Takeover.Result result) {
        return send(() -> editor.takeOver(takeover, result));
    }

    /** Draws part of a stroke. All parts up to {@link #endStroke} are one undo. */
    public CompletionStage<Snapshot> stroke(String name, Edit.Paint paint) {
        return send(() -> editor.stroke(name, paint));
    }

    public CompletionStage<Snapshot> endStroke() {
        return send(simulation::endStroke);
    }

    /** Changes the notes, as typing does. Undo leaves such a change alone. */
    public CompletionStage<Snapshot> describe(Description description) {
        return send(() -> editor.describe(description));
    }

    /** Changes the notes as one step of undo, with that name. It changes no cell, and a run goes on. */
    public CompletionStage<Snapshot> describe(String name, Description description) {
        return send(() -> editor.describe(name, description));
    }

    /** Notes that a snapshot has been written to a file. Unless the file holds all of it, the board stays modified. */
    public CompletionStage<Snapshot> saved(Snapshot snapshot, FileLink file, boolean whole) {
        return send(() -> simulation
                .history()
                .saved(snapshot.revision(), whole ? snapshot.origin().description() : null, file));
    }

    private CompletionStage<Snapshot> send(Runnable action) {
        return commands.send(action, ControllerState::isReplaying);
    }

    /** Sends a command that is shown only once the board has reached the generation that it asks for. */
    private CompletionStage<Snapshot> travel(Runnable action) {
        return commands.send(action, state -> state.isReplaying() || state.isOnItsWay());
    }

    private static World blank(World world) {
        return World.of(world.rule(), world.topology(), Pattern.EMPTY);
    }
}
