package org.lifestudio.engine;

import java.util.function.BooleanSupplier;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.cells.Pattern;

/** Holds cells under one rule and topology, and computes their future. One thread owns an engine. */
public interface Engine extends AutoCloseable {
    /** What is computing now: {@code grid}, {@code tiles} or {@code hashlife}. */
    String name();

    /** The same, as the window shows it. */
    String title();

    /** Whether it skips generations, so that the one just before a goal costs as much again as the goal. */
    default boolean leaps() {
        return false;
    }

    /**
     * Advances by up to that many generations and returns how many it did, always leaving a whole generation.
     *
     * <p>It asks {@code stop} every few milliseconds, on the calling thread, and returns soon after a yes, perhaps with
     * 0. Work done towards an unfinished step is kept, so calling again and again in short slices gets there. At a limit
     * (memory, the end of the plane) it returns what it reached, and throws a {@code LifeException} only from a call
     * that could not advance at all.
     */
    long advance(long generations, BooleanSupplier stop);

    /** Clears some cells and then sets some, in place, at a cost that follows the edit. Ignores cells off a grid. */
    void edit(Pattern cleared, Pattern set);

    /** The same with states. */
    default void edit(Pattern cleared, Cells set) {
        edit(cleared, set.occupied());
    }

    /**
     * All the cells. It shares unchanged nodes, and their alignment, with the snapshot before, and costs a copy of the
     * rest. To show a run, {@link #counters} and {@link #view} are enough.
     */
    Pattern snapshot();

    /** The same with their states, which an engine for two states need not give. */
    default Cells cells() {
        return Cells.of(snapshot());
    }

    /** Counts what has changed since the last call, straight from the engine's storage. */
    Counters counters();

    /**
     * Copies only what is needed to draw an area in blocks of {@code 2^level} cells a side, which line up with the root of
     * the result. Each block that lies within the area looks as it does in {@link #snapshot}:
     *
     * <ul>
     *   <li>A block that is smaller than a {@link Leaf} has its true cells.
     *   <li>A larger one may have cells spread {@linkplain UniformNodes evenly} over it instead, as dense as the true ones
     *       to within 1/256. It is empty only if the true block is.
     * </ul>
     *
     * <p>Cells outside the area may be missing, so ask for a margin to pan into. The result can be drawn at any other level
     * until a better one arrives; zoomed in, it looks blurred.
     */
    ViewCells view(Box area, int level);

    /** Ends the engine's threads. */
    @Override
    void close();

    /** Advances by exactly that many generations, however long it takes. */
    default void advance(long generations) {
        advanceAll(generations, () -> {});
    }

    /** The same, with something run every few milliseconds, which gives the run up by throwing. */
    default void advanceAll(long generations, Runnable meanwhile) {
        long left = generations;
        while (left > 0) {
            left -= advance(left, () -> {
                meanwhile.run();
                return false;
            });
        }
    }
}
