package org.lifestudio.engine;

import java.util.IdentityHashMap;
import org.lifestudio.core.Branch;
import org.lifestudio.core.Node;
import org.lifestudio.core.Pattern;

/** How many leaves a pattern has when it is written out, and how many different ones. It is measured unexpanded. */
record Extent(double leaves, int distinctLeaves) {
    static Extent of(Pattern pattern) {
        Counter counter = new Counter();
        double leaves = counter.leaves(pattern.root());
        return new Extent(leaves, counter.distinctLeaves);
    }

    /** Tiles are narrower than leaves, and a few blank ones surround them. */
    double tiles() {
        return 1.5 * leaves;
    }

    private static final class Counter {
        private final IdentityHashMap<Node, Double> known = new IdentityHashMap<>();
        private int distinctLeaves;

        double leaves(Node node) {
            Double leaves = node.isEmpty() ? Double.valueOf(0) : known.get(node);
            if (leaves == null) {
                if (node instanceof Branch b) {
                    leaves = leaves(b.child(0)) + leaves(b.child(1)) + leaves(b.child(2)) + leaves(b.child(3));
                } else {
                    leaves = 1.0;
                    distinctLeaves++;
                }
                known.put(node, leaves);
            }
            return leaves;
        }
    }
}
