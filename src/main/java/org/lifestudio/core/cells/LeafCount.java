package org.lifestudio.core.cells;

import java.util.IdentityHashMap;

/** How many leaves a pattern has when it is written out, and how many different ones. It is measured unexpanded. */
public record LeafCount(double leaves, int distinctLeaves) {
    public static LeafCount of(Pattern pattern) {
        Counter counter = new Counter();
        double leaves = counter.leaves(pattern.root());
        return new LeafCount(leaves, counter.distinctLeaves);
    }

    /** Tiles are narrower than leaves, and a few blank ones surround them. */
    public double tiles() {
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
