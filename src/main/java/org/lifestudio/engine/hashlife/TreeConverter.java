package org.lifestudio.engine.hashlife;

import static org.lifestudio.engine.hashlife.NodeStore.pair;

import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.lifestudio.core.cells.Branch;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.cells.Node;

/** Carries trees between a pattern's nodes and HashLife's, at a cost that follows what has changed. */
final class TreeConverter {
    private static final int LEAVES = 16;
    private static final int SPARE_EXPORTS = 4096;

    private final NodeInterner interner;
    private final NodeStore nodes;
    private final long[] keys = new long[4 * LEAVES];
    private final int[] found = new int[LEAVES];
    private final long[] rows = new long[Leaf.SIDE];
    private Map<Integer, Node> exported = new HashMap<>();
    private int mostExports;

    TreeConverter(NodeStore nodes, NodeInterner interner) {
        this.interner = interner;
        this.nodes = nodes;
    }

    /**
     * The number of a tree, given another of the same level whose number is known. What they share is skipped, and so is
     * what is already in {@code known}, which lets an attempt that filled the table be taken up again.
     */
    int toTable(Node node, Node old, int oldNumber, IdentityHashMap<Node, Integer> known) {
        if (node == old || node.isEmpty()) {
            return node == old ? oldNumber : node.level();
        }
        Integer number = known.get(node);
        if (number == null) {
            if (node instanceof Branch branch) {
                int[] children = new int[4];
                for (int i = 0; i < 4; i++) {
                    children[i] = toTable(branch.child(i), ((Branch) old).child(i), nodes.child(oldNumber, i), known);
                }
                number = interner.branch(node.level(), pair(children[0], children[1]), pair(children[2], children[3]));
            } else {
                number = read((Leaf) node);
            }
            known.put(node, number);
        }
        return number;
    }

    private int read(Leaf source) {
        source.copyTo(rows, 0);
        for (int leaf = 0; leaf < LEAVES; leaf++) {
            LeafStepper.read(rows, top(leaf), 1, left(leaf), keys, leaf);
        }
        interner.find(LeafStepper.LEVEL, keys, LEAVES, found);
        for (int i = 0; i < LEAVES / 2; i++) {
            keys[i] = pair(found[2 * i], found[2 * i + 1]);
        }
        interner.find(LeafStepper.LEVEL + 1, keys, 4, found);
        return interner.branch(Leaf.LEVEL, pair(found[0], found[1]), pair(found[2], found[3]));
    }

    /** The tree with that number. Where it equals {@code old}, a tree of the same level, it is made of old's nodes. */
    Node toTree(int number, Node old) {
        if (exported.size() > mostExports) {
            forget();
        }
        boolean fromScratch = exported.isEmpty();
        Node tree = export(number, old);
        if (fromScratch) {
            mostExports = 3 * exported.size() + SPARE_EXPORTS;
        }
        return tree;
    }

    /** Lets go of the trees made so far, as it must when the table renumbers. */
    void forget() {
        exported = new HashMap<>();
    }

    private Node export(int number, Node old) {
        if (NodeStore.isEmpty(number)) {
            return Node.empty(number);
        }
        Node node = exported.get(number);
        if (node == null) {
            node = old instanceof Branch branch
                    ? branch.with(
                            export(nodes.child(number, 0), branch.child(0)),
                            export(nodes.child(number, 1), branch.child(1)),
                            export(nodes.child(number, 2), branch.child(2)),
                            export(nodes.child(number, 3), branch.child(3)))
                    : leaf(number, (Leaf) old);
            exported.put(number, node);
        }
        return node;
    }

    /** The leaf with that number: {@code old} itself, if that has the same cells. */
    Leaf leaf(int number, Leaf old) {
        Arrays.fill(rows, 0);
        for (int leaf = 0; leaf < LEAVES; leaf++) {
            found[leaf] = nodes.child(nodes.child(number, leaf / 4), leaf % 4);
        }
        for (int leaf = 0; leaf < LEAVES; leaf++) {
            if (!NodeStore.isEmpty(found[leaf])) {
                LeafStepper.write(nodes, found[leaf], rows, left(leaf), top(leaf));
            }
        }
        return old.matches(rows, 0) ? old : Leaf.of(rows.clone());
    }

    /** A leaf's leaves count quadrant by quadrant. */
    private static int left(int leaf) {
        return (leaf >> 1 & 2 | leaf & 1) * LeafStepper.SIDE;
    }

    private static int top(int leaf) {
        return (leaf >> 2 & 2 | leaf >> 1 & 1) * LeafStepper.SIDE;
    }
}
