package org.lifestudio.engine.hashlife;

/** Where the recursion ends: it advances squares of four leaves, and so knows what a leaf holds. Each thread has its own. */
sealed interface BaseCase permits LeafStepper, StateLeafStepper {
    @FunctionalInterface
    interface Factory {
        BaseCase create(NodeStore nodes, NodeInterner interner);
    }

    /**
     * Finds the leaf at the centre of each square, when light has gone up to eight sixteenths of a leaf. A square is two
     * pairs of leaves.
     */
    void centres(long[] squares, int count, int sixteenths, int[] centres);
}
