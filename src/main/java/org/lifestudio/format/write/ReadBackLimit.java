package org.lifestudio.format.write;

import java.util.HashSet;
import java.util.Set;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.format.Limits;

/**
 * Counts the leaves that a reader will need for the cells being written, and refuses too many. A reader's leaves start
 * at multiples of 64. Those of a pattern that has been moved do not, and each can become four.
 */
final class ReadBackLimit {
    private final Set<Long> columns = new HashSet<>();
    private long row = Long.MIN_VALUE;
    private int leaves;

    /** Takes up to 64 cells from (x, y) to the right, at least one of them alive. Rows must come from the top down. */
    void add(long x, long y, long bits) {
        if ((y >> Leaf.LEVEL) != row) {
            row = y >> Leaf.LEVEL;
            columns.clear();
        }
        addColumnOf(x + Long.numberOfTrailingZeros(bits));
        addColumnOf(x + Long.SIZE - 1 - Long.numberOfLeadingZeros(bits));
    }

    private void addColumnOf(long x) {
        if (columns.add(x >> Leaf.LEVEL)) {
            Limits.requireLeaves(++leaves);
        }
    }
}
