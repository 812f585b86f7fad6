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
final class Translator {
    private static final int PATCHES = 16;
    private static final int SPARE_EXPORTS = 4096;

    private final NodeInterner finder;
    private final NodeStore nodes;
    private final long[] keys = new long[4 * PATCHES];
    private final int[] found = new int[PATCHES];
    private final long[] rows = new long[Leaf.SIDE];
    private Map<Integer, Node> exported = new HashMap<>();
    private int mostExports;

    Translator(NodeStore nodes, NodeInterner finder) {
        this.finder = finder;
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
                number = finder.branch(node.level(), pair(children[0], children[1]), pair(children[2], children[3]));
            } else {
                number = read((Leaf) node);
            }
            known.put(node, number);
        }
        return number;
    }

    private int read(Leaf leaf) {
        leaf.copyTo(rows, 0);
        for (int patch = 0; patch < PATCHES; patch++) {
            LeafStepper.read(rows, top(patch), 1, left(patch), keys, patch);
        }
        finder.find(LeafStepper.LEVEL, keys, PATCHES, found);
        for (int i = 0; i < PATCHES / 2; i++) {
            keys[i] = pair(found[2 * i], found[2 * i + 1]);
        }
        finder.find(LeafStepper.LEVEL + 1, keys, 4, found);
        return finder.branch(Leaf.LEVEL, pair(found[0], found[1]), pair(found[2], found[3]));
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

    private Leaf leaf(int number, Leaf old) {
        Arrays.fill(rows, 0);
        for (int patch = 0; patch < PATCHES; patch++) {
            found[patch] = nodes.child(nodes.child(number, patch / 4), patch % 4);
        }
        for (int patch = 0; patch < PATCHES; patch++) {
            if (!NodeStore.isEmpty(found[patch])) {
                LeafStepper.write(nodes, found[patch], rows, left(patch), top(patch));
            }
        }
        return old.matches(rows, 0) ? old : Leaf.of(rows.clone());
    }

    /** A leaf's patches count quadrant by quadrant. */
    private static int left(int patch) {
        return (patch >> 1 & 2 | patch & 1) * LeafStepper.SIDE;
    }

    private static int top(int patch) {
        return (patch >> 2 & 2 | patch >> 1 & 1) * LeafStepper.SIDE;
    }
}
