package org.lifestudio.analysis.identify;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.block.BlockBits;
import org.lifestudio.core.rule.block.Hensel;

/**
 * The least and the greatest isotropic rule without B0 in which an object evolves as it does. It does so in every rule
 * between them too.
 */
public record RuleRange(BinaryRule min, BinaryRule max) {
    /** Collects the 3 by 3 blocks that occur in an object's phases. Only those decide how it evolves. */
    static final class Builder {
        private final boolean[] seen = new boolean[BlockBits.BLOCKS];

        void add(Pattern phase) {
            // The diagonal neighbours of the live cells are enough to find every leaf that holds any neighbour.
            Pattern corners = phase.moved(-1, -1).union(phase.moved(1, -1));
            corners.union(corners.moved(0, 2)).forEachLeaf((x, y, leaf) -> addLeaf(phase, x, y));
        }

        RuleRange build(BinaryRule rule) {
            boolean[] fixed = new boolean[BlockBits.BLOCKS];
            fixed[0] = true;
            for (int block = 0; block < BlockBits.BLOCKS; block++) {
                fixed[Hensel.representative(block)] |= seen[block];
            }
            IntPredicate free = block -> !fixed[Hensel.representative(block)];
            return new RuleRange(rule.with(free, false), rule.with(free, true));
        }

        private void addLeaf(Pattern phase, long left, long top) {
            Leaf[] around = new Leaf[9];
            Arrays.setAll(around, place -> (Leaf) phase.square(Leaf.LEVEL, left + place % 3 - 1, top + place / 3 - 1));
            for (int y = 0; y < Leaf.SIDE; y++) {
                long occupied = 0;
                for (Leaf leaf : around) {
                    occupied |= leaf.row(y);
                }
                for (; occupied != 0; occupied &= occupied - 1) {
                    int x = Long.numberOfTrailingZeros(occupied);
                    int block = 0;
                    for (int place = 0; place < around.length; place++) {
                        block |= (int) ((around[place].row(y) >>> x) & 1) << place;
                    }
                    seen[block] = true;
                }
            }
        }
    }
}
