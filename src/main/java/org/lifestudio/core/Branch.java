package org.lifestudio.core;

import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Four nodes of the level below. Quadrants count 0 to 3: north-west, north-east, south-west, south-east. */
public final class Branch implements Node {
    private static final Node[] EMPTIES = empties();

    private final Node nw;
    private final Node ne;
    private final Node sw;
    private final Node se;
    private final int level;
    private final long count;

    // Filled on first use. A race only computes the same immutable value twice.
    private @Nullable Box bounds;
    private @Nullable BigInteger hugePopulation;

    private Branch(Node nw, Node ne, Node sw, Node se) {
        this.nw = nw;
        this.ne = ne;
        this.sw = sw;
        this.se = se;
        level = nw.level() + 1;
        count = saturatedSum(saturatedSum(nw.count(), ne.count()), saturatedSum(sw.count(), se.count()));
    }

    public static Node of(Node nw, Node ne, Node sw, Node se) {
        boolean empty = (nw.count() | ne.count() | sw.count() | se.count()) == 0;
        return empty ? EMPTIES[nw.level() + 1] : new Branch(nw, ne, sw, se);
    }

    static Node empty(int level) {
        return EMPTIES[level];
    }

    /** This branch itself if those are its children, so that unchanged parts stay shared. */
    public Node with(Node newNw, Node newNe, Node newSw, Node newSe) {
        return newNw == nw && newNe == ne && newSw == sw && newSe == se ? this : of(newNw, newNe, newSw, newSe);
    }

    public Node child(int quadrant) {
        return switch (quadrant) {
            case 0 -> nw;
            case 1 -> ne;
            case 2 -> sw;
            default -> se;
        };
    }

    @Override
    public int level() {
        return level;
    }

    @Override
    public long count() {
        return count;
    }

    @Override
    public BigInteger population() {
        if (count < Long.MAX_VALUE) {
            return BigInteger.valueOf(count);
        }
        if (hugePopulation == null) {
            hugePopulation =
                    nw.population().add(ne.population()).add(sw.population()).add(se.population());
        }
        return hugePopulation;
    }

    @Override
    public Box bounds() {
        Box all = bounds;
        if (all == null) {
            long half = nw.side();
            for (int quadrant = 0; quadrant < 4; quadrant++) {
                if (!child(quadrant).isEmpty()) {
                    Box part = child(quadrant).bounds().moved((quadrant & 1) * half, (quadrant >> 1) * half);
                    all = all == null ? part : all.union(part);
                }
            }
            bounds = all;
        }
        return Objects.requireNonNull(all, "An empty node has no bounds");
    }

    private static long saturatedSum(long a, long b) {
        return a + b < 0 ? Long.MAX_VALUE : a + b;
    }

    private static Node[] empties() {
        Node[] empties = new Node[MAX_LEVEL + 1];
        Node below = Leaf.EMPTY;
        for (int level = Leaf.LEVEL + 1; level <= MAX_LEVEL; level++) {
            below = new Branch(below, below, below, below);
            empties[level] = below;
        }
        return empties;
    }
}
