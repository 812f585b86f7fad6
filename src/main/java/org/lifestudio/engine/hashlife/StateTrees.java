package org.lifestudio.engine.hashlife;

import static org.lifestudio.engine.hashlife.NodeStore.pair;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.CellsNode;
import org.lifestudio.core.cells.Leaf;

/** Turns numbered nodes with states into the trees of a board and back, without expanding what either shares. */
final class StateTrees {
    private static final int MOST_REMEMBERED = 50_000;

    private final NodeStore nodes;
    private final NodeInterner interner;
    private final StateLeaves leaves;
    private final int layers;

    /** The trees made so far, by node number, so that a snapshot costs only what is new in it. */
    private final Map<Integer, CellsNode> exported = new HashMap<>();

    /** How many trees the first snapshot after the last {@link #forget} made. The map may hold a few times as many. */
    private int sizeOfOneTree;

    StateTrees(NodeStore nodes, NodeInterner interner, StateLeaves leaves, int states) {
        this.nodes = nodes;
        this.interner = interner;
        this.leaves = leaves;
        layers = 1 + Cells.planesFor(states);
    }

    /** Enters a tree into the table, and returns its number. */
    int number(CellsNode tree, boolean oddGeneration) {
        return number(tree, oddGeneration ? 1 : 0, new HashMap<>());
    }

    /** Returns the cells of a node as a tree. The node must be at least as large as a pattern's leaf. */
    CellsNode tree(int node) {
        if (exported.size() > MOST_REMEMBERED + 3 * sizeOfOneTree) {
            forget();
        }
        boolean afresh = exported.isEmpty();
        CellsNode tree = export(node);
        sizeOfOneTree = afresh ? exported.size() : sizeOfOneTree;
        return tree;
    }

    /** Drops the trees made so far. It must be called when the table is collected. */
    void forget() {
        exported.clear();
    }

    private int number(CellsNode tree, int parity, Map<CellsNode, Integer> known) {
        if (tree.isEmpty()) {
            return tree.level() + leaves.extraLevels();
        }
        Integer number = known.get(tree);
        if (number == null) {
            number = tree.level() == Leaf.LEVEL
                    ? numberOfSquare(tree, Leaf.LEVEL, 0, 0, parity)
                    : branch(tree.level(), quadrant -> number(tree.child(quadrant), parity, known));
            known.put(tree, number);
        }
        return number;
    }

    private int numberOfSquare(CellsNode leaf, int level, int x, int y, int parity) {
        if (level < Leaf.LEVEL && leaf.isEmpty(x, y, 1 << level)) {
            return level + leaves.extraLevels();
        }
        int half = 1 << (level - 1);
        if (2 * half > leaves.side()) {
            return branch(level, i -> numberOfSquare(leaf, level - 1, x + i % 2 * half, y + i / 2 * half, parity));
        }
        int[] found = new int[1];
        interner.find(LeafStepper.LEVEL, leaves.pack(leaf, x, y, parity), 1, found);
        return found[0];
    }

    private int branch(int level, IntUnaryOperator child) {
        return interner.branch(
                level + leaves.extraLevels(),
                pair(child.applyAsInt(0), child.applyAsInt(1)),
                pair(child.applyAsInt(2), child.applyAsInt(3)));
    }

    private CellsNode export(int node) {
        int level = nodes.level(node) - leaves.extraLevels();
        CellsNode tree = NodeStore.isEmpty(node) ? CellsNode.empty(level) : exported.get(node);
        if (tree == null) {
            if (level == Leaf.LEVEL) {
                long[][] rows = new long[layers][Leaf.SIDE];
                copy(node, Leaf.SIDE, 0, 0, rows);
                tree = CellsNode.leaf(rows);
            } else {
                tree = CellsNode.branch(
                        export(nodes.child(node, 0)),
                        export(nodes.child(node, 1)),
                        export(nodes.child(node, 2)),
                        export(nodes.child(node, 3)));
            }
            exported.put(node, tree);
        }
        return tree;
    }

    private void copy(int node, int side, int x, int y, long[][] rows) {
        if (NodeStore.isEmpty(node)) {
            return;
        }
        if (side == leaves.side()) {
            leaves.unpack(nodes, node, x, y, rows);
            return;
        }
        int half = side / 2;
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            copy(nodes.child(node, quadrant), half, x + quadrant % 2 * half, y + quadrant / 2 * half, rows);
        }
    }
}
