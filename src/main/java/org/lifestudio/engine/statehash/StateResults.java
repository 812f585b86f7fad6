package org.lifestudio.engine.statehash;

import java.util.function.BooleanSupplier;
import org.lifestudio.core.rule.LocalRule;
import org.lifestudio.core.rule.Transition;

/**
 * The result of a node is its middle, half as wide, some generations later: {@code 2^step} of them, or as many as the node
 * can know, a quarter of its side. It is made of the results of nine overlapping squares, and then of four.
 */
final class StateResults {
    /** Thrown to give up a step. The results so far are kept, so the next try gets further. */
    static final class Stopped extends RuntimeException {
        Stopped() {
            super(null, null, false, false);
        }
    }

    private static final int ASK_EVERY = 1 << 12;

    private final StateNodes nodes;

    /** From an even generation, and from an odd one. */
    private final Transition[] transitions;

    /** 1 if the two differ. */
    private final int parityMask;

    private final int[] block = new int[9];
    private BooleanSupplier stop = () -> false;
    private int step;
    private long computed;

    StateResults(StateNodes nodes, LocalRule rule) {
        this.nodes = nodes;
        transitions = new Transition[] {rule.from(false), rule.from(true)};
        parityMask = rule.alternates() ? 1 : 0;
    }

    long computed() {
        return computed;
    }

    int of(int node, int level, int newStep, boolean fromOddGeneration, BooleanSupplier newStop) {
        step = newStep;
        stop = newStop;
        return result(node, level, fromOddGeneration ? parityMask : 0);
    }

    private int result(int node, int level, int parity) {
        int key = 2 * Math.min(level - 1, step + 1) + parity;
        if (node == 0 || nodes.hasResult(node, key)) {
            return nodes.result(node);
        }
        if (++computed % ASK_EVERY == 0 && stop.getAsBoolean()) {
            throw new Stopped();
        }
        int result = level == 2 ? ofCells(node, transitions[parity]) : ofBranch(node, level - 1, parity);
        nodes.setResult(node, key, result);
        return result;
    }

    /** The level is that of the children. */
    private int ofBranch(int node, int level, int parity) {
        int nw = nodes.child(node, 0);
        int ne = nodes.child(node, 1);
        int sw = nodes.child(node, 2);
        int se = nodes.child(node, 3);
        int north = between(level, nw, ne);
        int west = below(level, nw, sw);
        int middle = nodes.middle(level, nw, ne, sw, se);
        int east = below(level, ne, se);
        int south = between(level, sw, se);
        int a = result(nw, level, parity);
        int b = result(north, level, parity);
        int c = result(ne, level, parity);
        int d = result(west, level, parity);
        int e = result(middle, level, parity);
        int f = result(east, level, parity);
        int g = result(sw, level, parity);
        int h = result(south, level, parity);
        int i = result(se, level, parity);
        if (step < level - 1) {
            int part = level - 1;
            return nodes.find(
                    level,
                    nodes.middle(part, a, b, d, e),
                    nodes.middle(part, b, c, e, f),
                    nodes.middle(part, d, e, g, h),
                    nodes.middle(part, e, f, h, i));
        }
        int later = level == 2 ? parity ^ parityMask : parity;
        int first = nodes.find(level, a, b, d, e);
        int second = nodes.find(level, b, c, e, f);
        int third = nodes.find(level, d, e, g, h);
        int fourth = nodes.find(level, e, f, h, i);
        return nodes.find(
                level,
                result(first, level, later),
                result(second, level, later),
                result(third, level, later),
                result(fourth, level, later));
    }

    private int between(int level, int west, int east) {
        return nodes.find(
                level, nodes.child(west, 1), nodes.child(east, 0), nodes.child(west, 3), nodes.child(east, 2));
    }

    private int below(int level, int north, int south) {
        return nodes.find(
                level, nodes.child(north, 2), nodes.child(north, 3), nodes.child(south, 0), nodes.child(south, 1));
    }

    /** The middle four of 4 by 4 cells, one generation later. */
    private int ofCells(int node, Transition transition) {
        int result = 0;
        for (int cell = 0; cell < 4; cell++) {
            for (int place = 0; place < 9; place++) {
                int x = cell % 2 + place % 3;
                int y = cell / 2 + place / 3;
                block[place] = (nodes.child(node, (y & 2) + x / 2) >>> (16 * (y & 1) + 8 * (x & 1))) & 0xFF;
            }
            result |= transition.next(block) << (8 * cell);
        }
        return result;
    }
}
