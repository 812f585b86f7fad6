package org.lifestudio.core.cells;

import java.util.IdentityHashMap;
import java.util.function.Consumer;

/**
 * How many leaves a pattern has when it is written out. It is measured unexpanded.
 *
 * @param branches how many branches its tree has, of which a shared one counts once
 */
public record LeafCount(double leaves, int branches) {
    public static LeafCount of(Pattern pattern) {
        return of(pattern, leaf -> {});
    }

    /** Also shows each leaf to a visitor, a shared one only once. */
    public static LeafCount of(Pattern pattern, Consumer<Leaf> visitor) {
        Counter counter = new Counter(visitor);
        double leaves = counter.leaves(pattern.root());
        return new LeafCount(leaves, counter.branches);
    }

    /** Tiles are narrower than leaves, and a few blank ones surround them. */
    public double tiles() {
        return 1.5 * leaves;
    }

    private static final class Counter {
        private final IdentityHashMap<Node, Double> known = new IdentityHashMap<>();
        private final Consumer<Leaf> visitor;
        private int branches;

        Counter(Consumer<Leaf> visitor) {
            this.visitor = visitor;
        }

        double leaves(Node node) {
            Double leaves = node.isEmpty() ? Double.valueOf(0) : known.get(node);
            if (leaves == null) {
                if (node instanceof Branch b) {
                    leaves = leaves(b.child(0)) + leaves(b.child(1)) + leaves(b.child(2)) + leaves(b.child(3));
                    branches++;
                } else {
                    leaves = 1.0;
                    visitor.accept((Leaf) node);
                }
                known.put(node, leaves);
            }
            return leaves;
        }
    }
}
