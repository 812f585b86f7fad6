package org.lifestudio.engine;

import java.util.function.BooleanSupplier;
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

    /** The cells now. It shares unchanged nodes, and their alignment, with the snapshot before. */
    Pattern snapshot();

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
