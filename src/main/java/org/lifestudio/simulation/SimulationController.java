package org.lifestudio.simulation;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.lifestudio.core.Soup;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.engine.Engine;
import org.lifestudio.format.Description;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.simulation.history.EditNode;
import org.lifestudio.simulation.history.Origin;

/**
 * Commands in, snapshots out. Any thread may send a command; one thread calls {@link #run} and is the only owner of the
 * engine. Commands apply in order between slices of work, so no step under way can overwrite an edit.
 */
public final class SimulationController {
    public static final long DEFAULT_BUDGET = 256L << 20;

    /** Hears from the controller's thread. */
    public interface Observer {
        /** There is a new snapshot to {@link #take}. While running, the next comes only once it has been taken. */
        void published();

        /** Something that the user should be told. */
        void notice(String message);
    }

    private final BlockingQueue<Consumer<Simulation>> commands = new LinkedBlockingQueue<>();
    private final Simulation simulation;
    private final Observer observer;

    private long sent;
    private long applied;
    private long shownCommands;
    private boolean stale;
    private volatile Snapshot latest;
    private volatile boolean taken = true;

    /** The clock gives nanoseconds. */
    public SimulationController(
            World world, Origin origin, Function<World, Engine> engines, LongSupplier clock, Observer observer) {
        this.observer = observer;
        simulation = new Simulation(world, origin, engines, DEFAULT_BUDGET, clock);
        latest = simulation.snapshot(0);
    }

    /** The newest snapshot. Taking it asks for the next. */
    public Snapshot take() {
        taken = true;
        return latest;
    }

    public Snapshot latest() {
        return latest;
    }

    /** Works until the thread is interrupted. */
    public void run() {
        try (simulation) {
            while (!Thread.currentThread().isInterrupted()) {
                Consumer<Simulation> command = commands.poll(turn(), TimeUnit.NANOSECONDS);
                if (command != null) {
                    apply(command);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    public void play() {
        send(Simulation::play);
    }

    /** Also stops a long step or a seek, at the last whole generation. */
    public void pause() {
        send(Simulation::pause);
    }

    public void playOrPause() {
        send(it -> {
            if (it.isRunning()) {
                it.pause();
            } else {
                it.play();
            }
        });
    }

    /** Pauses, and takes one step of the pace's size. */
    public void step() {
        send(Simulation::step);
    }

    public void stepOneGeneration() {
        send(it -> it.step(1));
    }

    public void stepBack() {
        send(Simulation::stepBack);
    }

    public void goTo(BigInteger generation) {
        send(it -> it.goTo(generation));
    }

    public void reset() {
        send(Simulation::reset);
    }

    public void undo() {
        send(Simulation::undo);
    }

    public void redo() {
        send(Simulation::redo);
    }

    public void setPace(Pace pace) {
        send(it -> it.setPace(pace));
    }

    public void setHistoryBudget(long bytes) {
        send(it -> it.setBudget(bytes));
    }

    /** Begins a new history with a world made from the present one. Returns a ticket for {@link Snapshot#commands}. */
    public long begin(String name, UnaryOperator<World> start, Origin origin) {
        return send(it -> it.begin(name, world -> EditNode.start(start.apply(world)), origin));
    }

    public void clear() {
        begin("Clear", SimulationController::blank, Origin.UNTITLED);
    }

    /** Begins a new history with a soup, of which only the seed is kept. */
    public void randomise(Function<World, Soup> soups) {
        Function<World, EditNode> start = world -> {
            Soup soup = soups.apply(world);
            return EditNode.start(blank(world))
                    .then(new Edit.RandomFill(Pattern.filled(soup.box()), soup), BigInteger.ZERO);
        };
        send(it -> it.begin("Random", start, Origin.named("Random soup")));
    }

    /** The name is what the Undo menu shows. Returns a ticket. */
    public long edit(String name, Edit edit) {
        return send(it -> it.edit(name, edit));
    }

    /** Part of a stroke; all parts up to {@link #endStroke} are one undo. Returns a ticket. */
    public long stroke(String name, Edit.Paint paint) {
        return send(it -> it.stroke(name, paint));
    }

    public void endStroke() {
        send(Simulation::endStroke);
    }

    /** Returns a ticket. */
    public long describe(Description description) {
        return send(it -> it.filing().describe(description));
    }

    /** Notes that a snapshot has been written to a file. */
    public void saved(Snapshot snapshot, Path file) {
        send(it -> it.saved(snapshot, file));
    }

    /** Applies the waiting commands, works for a slice, and returns the nanoseconds until there is more to do. */
    long turn() {
        for (Consumer<Simulation> command = commands.poll(); command != null; command = commands.poll()) {
            apply(command);
        }
        work();
        long wait = simulation.nanosUntilWork();
        if (stale && (taken || wait > 0 || applied != shownCommands)) {
            guarded(this::publish);
        }
        return wait;
    }

    private synchronized long send(Consumer<Simulation> command) {
        commands.add(command);
        return ++sent;
    }

    private void apply(Consumer<Simulation> command) {
        guarded(() -> command.accept(simulation));
        applied++;
        stale = true;
        if (simulation.isStepping()) {
            // A short step ends before the next command, so that a stroke after Space lands after it.
            work();
        }
    }

    private void work() {
        guarded(() -> {
            stale |= simulation.work(() -> !commands.isEmpty());
            if (simulation.trim()) {
                observer.notice("The oldest history was dropped to stay within its memory budget.");
            }
        });
    }

    private void publish() {
        shownCommands = simulation.isReplaying() ? shownCommands : applied;
        latest = simulation.snapshot(shownCommands);
        stale = false;
        taken = false;
        observer.published();
    }

    private void guarded(Runnable work) {
        try {
            work.run();
        } catch (LifeException e) {
            simulation.recover(true);
            observer.notice(e.getMessage());
            stale = true;
        } catch (RuntimeException | OutOfMemoryError e) {
            simulation.recover(false);
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), e);
            stale = true;
        }
    }

    private static World blank(World world) {
        return World.of(world.rule(), world.topology(), Pattern.EMPTY);
    }
}
