package org.lifestudio.engine;

import java.util.function.BooleanSupplier;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.cells.Pattern;

/** Holds cells under one rule and topology, and computes their future. One thread owns an engine. */
public interface Engine extends AutoCloseable {
    /** Returns the name of the engine that is computing now: {@code grid}, {@code tiles} or {@code hashlife}. */
    String name();

    /** Returns the engine's name as the window shows it. */
    String title();

    /**
     * Whether the engine skips generations, so that finding the one just before a goal costs as much again as the goal.
     */
    default boolean leaps() {
        return false;
    }

    /**
     * Advances by up to the given number of generations, and returns how many it did. It always ends on a whole
     * generation.
     *
     * <p>It asks {@code stop} every few milliseconds, on the calling thread, and returns soon after a yes, perhaps with
     * 0. Work done towards an unfinished step is kept, so many short calls still reach the goal. At a limit (memory,
     * the end of the plane) it returns what it reached, and throws a {@code LifeException} only from a call that could
     * not advance at all.
     */
    long advance(long generations, BooleanSupplier stop);

    /**
     * Clears some cells and then sets some, in place. The cost follows the size of the edit. Cells off a grid are
     * ignored, and under a two-state rule every occupied cell is made alive.
     */
    void edit(Pattern cleared, Cells set);

    /**
     * Returns all the cells with their states. The result shares unchanged nodes, and their alignment, with the previous
     * one, and costs a copy of the rest. To show a running board, {@link #counters} and {@link #view} are enough.
     */
    Cells cells();

    /** Returns the occupied ones of the {@link #cells}. */
    default Pattern snapshot() {
        return cells().occupied();
    }

    /** Returns the population, bounds, births and deaths, counted straight from the engine's storage. */
    Counters counters();

    /**
     * Copies only what is needed to draw an area in blocks of {@code 2^level} cells a side, which line up with the root of
     * the result. Each block that lies within the area looks as it does in {@link #snapshot}:
     *
     * <ul>
     *   <li>A block that is smaller than a {@link Leaf} has its true cells.
     *   <li>A larger one may have cells spread evenly over it by {@code UniformNodes}, as dense as the true ones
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

    /** Advances by exactly the given number of generations, however long that takes. */
    default void advance(long generations) {
        advanceAll(generations, () -> {});
    }

    /**
     * Advances by exactly the given number, and calls {@code meanwhile} every few milliseconds. That can throw to
     * cancel.
     */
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
