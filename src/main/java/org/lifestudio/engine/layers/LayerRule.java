package org.lifestudio.engine.layers;

/** What a family adds to a two-state rule, on words of 64 cells. Each array of {@code layers} is one of {@link Cells#layers}. */
sealed interface LayerRule permits Decay, HistoryMarks {
    int layers();

    /** Sees the layers before the first of several generations. */
    default void begin(long[][] layers, int rows) {}

    /** Writes the cells that count as neighbours. */
    void findAlive(long[][] layers, long[] alive, int from, int to);

    /** Advances the layers, given the cells that the two-state rule has alive next. It may spoil those. */
    void update(long[][] layers, long[] lives, int from, int to);
}
