package org.lifestudio.engine.statehash;

import java.util.HashMap;
import java.util.Map;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.CellsBuilder;
import org.lifestudio.core.cells.CellsNode;
import org.lifestudio.core.cells.Leaf;

/** Turns numbered nodes into the trees of a board and back, without expanding what either shares. */
final class StateTrees {
    private static final int MOST_REMEMBERED = 50_000;

    private final StateNodes nodes;
    private final int layers;

    /** So that a snapshot costs only what is new in it. */
    private final Map<Integer, CellsNode> exported = new HashMap<>();

    private int sizeOfOneTree;

    StateTrees(StateNodes nodes, int states) {
        this.nodes = nodes;
        layers = 1 + Cells.planesFor(states);
    }

    int number(CellsNode tree) {
        return number(tree, new HashMap<>());
    }

    /** The level must be at least a leaf's. */
    CellsNode tree(int node, int level) {
        if (exported.size() > MOST_REMEMBERED + 3 * sizeOfOneTree) {
            forget();
        }
        boolean afresh = exported.isEmpty();
        CellsNode tree = export(node, level);
        sizeOfOneTree = afresh ? exported.size() : sizeOfOneTree;
        return tree;
    }

    /** For when the nodes have new numbers. */
    void forget() {
        exported.clear();
    }

    private int number(CellsNode tree, Map<CellsNode, Integer> known) {
        if (tree.isEmpty()) {
            return 0;
        }
        Integer number = known.get(tree);
        if (number == null) {
            number = tree.level() == Leaf.LEVEL
                    ? number(tree, Leaf.LEVEL, 0, 0)
                    : nodes.find(
                            tree.level(),
                            number(tree.child(0), known),
                            number(tree.child(1), known),
                            number(tree.child(2), known),
                            number(tree.child(3), known));
            known.put(tree, number);
        }
        return number;
    }

    private int number(CellsNode leaf, int level, int x, int y) {
        if (level == 0) {
            return leaf.stateAt(x, y);
        }
        if (level == 3 && leaf.isEmpty(x, y, 8)) {
            return 0;
        }
        int half = 1 << (level - 1);
        int nw = number(leaf, level - 1, x, y);
        int ne = number(leaf, level - 1, x + half, y);
        int sw = number(leaf, level - 1, x, y + half);
        int se = number(leaf, level - 1, x + half, y + half);
        return level == 1 ? nw | (ne << 8) | (sw << 16) | (se << 24) : nodes.find(level, nw, ne, sw, se);
    }

    private CellsNode export(int node, int level) {
        CellsNode tree = node == 0 ? CellsNode.empty(level) : exported.get(node);
        if (tree == null) {
            if (level == Leaf.LEVEL) {
                long[][] rows = new long[layers][Leaf.SIDE];
                copy(node, level, 0, 0, rows);
                tree = CellsNode.leaf(rows);
            } else {
                tree = CellsNode.branch(
                        export(nodes.child(node, 0), level - 1),
                        export(nodes.child(node, 1), level - 1),
                        export(nodes.child(node, 2), level - 1),
                        export(nodes.child(node, 3), level - 1));
            }
            exported.put(node, tree);
        }
        return tree;
    }

    private void copy(int node, int level, int x, int y, long[][] rows) {
        int half = 1 << (level - 1);
        for (int quadrant = 0; quadrant < 4 && node != 0; quadrant++) {
            int left = x + quadrant % 2 * half;
            int top = y + quadrant / 2 * half;
            if (level > 1) {
                copy(nodes.child(node, quadrant), level - 1, left, top, rows);
            } else {
                for (int among = CellsBuilder.layersOf((node >>> (8 * quadrant)) & 0xFF);
                        among != 0;
                        among &= among - 1) {
                    rows[Integer.numberOfTrailingZeros(among)][top] |= 1L << left;
                }
            }
        }
    }
}
