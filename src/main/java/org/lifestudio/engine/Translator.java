package org.lifestudio.engine;

import static org.lifestudio.engine.NodeTable.pair;

import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.lifestudio.core.Branch;
import org.lifestudio.core.Leaf;
import org.lifestudio.core.Node;

/** Carries trees between a pattern's nodes and HashLife's, at a cost that follows what has changed. */
final class Translator {
    private static final int QUARTER = Leaf.SIDE / 4;
    private static final int SPARE_EXPORTS = 4096;

    private final NodeTable table;
    private final Patch patches;
    private final long[] rows = new long[Leaf.SIDE];
    private Map<Integer, Node> exported = new HashMap<>();
    private int mostExports;

    Translator(NodeTable table, Patch patches) {
        this.table = table;
        this.patches = patches;
    }

    /** The number of a tree, given another of the same level whose number is known. What they share is skipped. */
    int toTable(Node tree, Node old, int oldNumber) {
        return toTable(tree, old, oldNumber, new IdentityHashMap<>());
    }

    private int toTable(Node node, Node old, int oldNumber, IdentityHashMap<Node, Integer> known) {
        if (node == old || node.isEmpty()) {
            return node == old ? oldNumber : node.level();
        }
        Integer number = known.get(node);
        if (number == null) {
            if (node instanceof Branch branch) {
                int[] children = new int[4];
                for (int i = 0; i < 4; i++) {
                    children[i] = toTable(branch.child(i), ((Branch) old).child(i), table.child(oldNumber, i), known);
                }
                number = table.branch(node.level(), pair(children[0], children[1]), pair(children[2], children[3]));
            } else {
                number = read((Leaf) node, Leaf.LEVEL, 0, 0);
            }
            known.put(node, number);
        }
        return number;
    }

    private int read(Leaf leaf, int level, int x, int y) {
        if (level == Patch.LEVEL) {
            return patches.read(leaf, x, y);
        }
        int half = 1 << level - 1;
        long north = pair(read(leaf, level - 1, x, y), read(leaf, level - 1, x + half, y));
        long south = pair(read(leaf, level - 1, x, y + half), read(leaf, level - 1, x + half, y + half));
        return table.branch(level, north, south);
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
        if (NodeTable.isEmpty(number)) {
            return Node.empty(number);
        }
        Node node = exported.get(number);
        if (node == null) {
            node = old instanceof Branch branch
                    ? branch.with(
                            export(table.child(number, 0), branch.child(0)),
                            export(table.child(number, 1), branch.child(1)),
                            export(table.child(number, 2), branch.child(2)),
                            export(table.child(number, 3), branch.child(3)))
                    : leaf(number, (Leaf) old);
            exported.put(number, node);
        }
        return node;
    }

    private Leaf leaf(int number, Leaf old) {
        Arrays.fill(rows, 0);
        for (int outer = 0; outer < 4; outer++) {
            for (int inner = 0; inner < 4; inner++) {
                int patch = table.child(table.child(number, outer), inner);
                if (!NodeTable.isEmpty(patch)) {
                    int column = 2 * (outer & 1) + (inner & 1);
                    int row = (outer & 2) + (inner >> 1);
                    patches.write(patch, rows, column * QUARTER, row * QUARTER);
                }
            }
        }
        return old.matches(rows, 0) ? old : Leaf.of(rows.clone());
    }
}
