package org.lifestudio.core;

import java.math.BigInteger;

/**
 * An immutable square of cells, {@code 2^level} on a side, that does not know where it is. Nodes are shared freely,
 * so they compare by identity, and each level has one empty node.
 */
public sealed interface Node permits Leaf, Branch {
    int MAX_LEVEL = 62;

    static Node empty(int level) {
        return level == Leaf.LEVEL ? Leaf.EMPTY : Branch.empty(level);
    }

    int level();

    /** The number of live cells, or {@link Long#MAX_VALUE} if there are more than that. */
    long count();

    BigInteger population();

    /** The box around the live cells, from the node's own top-left. The node must not be empty. */
    Box bounds();

    default long side() {
        return 1L << level();
    }

    default boolean isEmpty() {
        return count() == 0;
    }
}
