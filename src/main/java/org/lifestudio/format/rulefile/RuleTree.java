package org.lifestudio.format.rulefile;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.block.Neighbourhood;

/** A decision tree that asks for the state of one cell after another. */
final class RuleTree {
    // Each lists the places of a 3 by 3 block in the order in which the tree asks for them.
    private static final int[] VON_NEUMANN_ORDER = {1, 3, 5, 7, 4};
    private static final int[] MOORE_ORDER = {0, 2, 6, 8, 1, 3, 5, 7, 4};

    /** The nodes so far. Each is an array of its children, followed by its depth. */
    private final List<int[]> nodes = new ArrayList<>();

    private int states;
    private int neighbours;
    private int promisedNodes;

    private RuleTree() {}

    static Definition read(RuleText text) {
        RuleTree tree = new RuleTree();
        text.forEachLine(tree::readLine);
        int[][] nodes = tree.nodes.toArray(int[][]::new);
        if (nodes.length == 0
                || nodes.length != tree.promisedNodes
                || nodes[nodes.length - 1][tree.states] != tree.neighbours + 1) {
            throw text.refusalAtEnd("The tree must have as many nodes as num_nodes says, and end with its root.");
        }
        int[] places = tree.neighbours == 4 ? VON_NEUMANN_ORDER : MOORE_ORDER;
        return new Definition(
                tree.states, tree.neighbours == 4 ? Neighbourhood.VON_NEUMANN : Neighbourhood.MOORE, block -> {
                    int at = nodes.length - 1;
                    for (int place : places) {
                        at = nodes[at][block[place]];
                    }
                    return at;
                });
    }

    private void readLine(String line) {
        String[] words = line.split("[\\s=]+", -1);
        String last = words[words.length - 1];
        switch (nodes.isEmpty() ? words[0].toLowerCase(Locale.ROOT) : "") {
            case "num_states" -> states = RuleText.number(last, 2, Cells.MOST_STATES, "num_states");
            case "num_neighbors" -> neighbours = RuleText.number(last, 4, 8, "num_neighbors");
            case "num_nodes" -> promisedNodes = RuleText.number(last, 1, 100_000_000, "num_nodes");
            default -> readNode(words);
        }
    }

    private void readNode(String[] words) {
        if (states == 0 || (neighbours != 4 && neighbours != 8)) {
            throw new LifeException("num_states, and a num_neighbors of 4 or 8, must come before the nodes.");
        }
        if (words.length != states + 1) {
            throw new LifeException("A node must be a depth and " + states + " children.");
        }
        int[] node = new int[states + 1];
        int depth = RuleText.number(words[0], 1, neighbours + 1, "A depth");
        node[states] = depth;
        for (int i = 0; i < states; i++) {
            node[i] = depth == 1
                    ? RuleText.number(words[i + 1], 0, states - 1, "A state")
                    : RuleText.number(words[i + 1], 0, nodes.size() - 1, "A child");
            if (depth > 1 && nodes.get(node[i])[states] != depth - 1) {
                throw new LifeException("A node of depth " + depth + " cannot hold node " + node[i] + ".");
            }
        }
        nodes.add(node);
    }
}
