package org.lifestudio.engine.auto;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.lifestudio.core.HeapShare;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.engine.Engine;
import org.lifestudio.engine.EngineOptions;

/**
 * A private copy of a board that runs on an engine of its own. Most callers need only {@link #after} or
 * {@link #generations}; open one to look at the copy between steps. One thread owns it.
 */
public final class Evolution implements AutoCloseable {
    /** An engine says how far it has come only when it returns, so it is stopped this often. */
    private static final long SLICE_NANOS = 500_000_000;

    private final World start;
    private final Engine engine;
    private long elapsed;

    public Evolution(World start, EngineOptions options) {
        this.start = start;
        engine = Engines.open(start, options);
    }

    /** Returns the options for work beside the board on show: one thread, and no more than that share of the heap. */
    public static EngineOptions within(HeapShare share) {
        return EngineOptions.defaults().withThreads(1).withMemoryBudget(share.bytes());
    }

    /** Returns the board that many generations later, computed within the heap's share for analysis. */
    public static World after(World world, long generations, Progress progress) {
        try (Evolution copy = new Evolution(world, within(HeapShare.ANALYSIS))) {
            copy.advance(generations, progress);
            return copy.world();
        }
    }

    /** Returns the board itself, followed by each of that many further generations. */
    public static List<World> generations(World world, int further, HeapShare share, Progress progress) {
        List<World> worlds = new ArrayList<>(List.of(world));
        try (Evolution copy = new Evolution(world, within(share))) {
            while (worlds.size() <= further) {
                copy.advance(1, progress.unmeasured());
                worlds.add(copy.world());
            }
        }
        return List.copyOf(worlds);
    }

    /**
     * Advances the copy by exactly that many generations, and reports the fraction of them that is done. If the engine
     * refuses to go on, the copy stays at the last generation that it reached.
     */
    public void advance(long generations, Progress progress) {
        for (long done = 0; done < generations; ) {
            double fraction = (double) done / generations;
            long deadline = System.nanoTime() + SLICE_NANOS;
            progress.at(fraction);
            long gained = engine.advance(generations - done, () -> {
                progress.at(fraction);
                return System.nanoTime() - deadline > 0;
            });
            done += gained;
            elapsed += gained;
        }
    }

    public BigInteger generation() {
        return start.generation().add(BigInteger.valueOf(elapsed));
    }

    public Cells cells() {
        return elapsed == 0 ? start.cells() : engine.cells();
    }

    public World world() {
        return start.with(cells()).at(generation());
    }

    /** Returns the engine, for its name and its counters, which cost far less than the cells. Do not advance it. */
    public Engine engine() {
        return engine;
    }

    @Override
    public void close() {
        engine.close();
    }
}
