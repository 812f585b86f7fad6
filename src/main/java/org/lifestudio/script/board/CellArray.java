package org.lifestudio.script.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.lifestudio.core.Topology;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.Rule;

/**
 * Golly's flat list of cells. An even number of integers are x, y pairs of cells in state 1. An odd number are x, y, state
 * triples, padded with one 0 if need be.
 */
public final class CellArray {
    private static final long MOST_CELLS = 50_000_000;

    private final long[] numbers;
    private final int stride;

    /** Receives one cell. */
    public interface Visitor {
        void visit(long x, long y, int state);
    }

    private record PlacedLeaf(long x, long y, Leaf leaf) {}

    /** Keeps the array, so the caller must not change it afterwards. */
    public CellArray(long[] numbers) {
        this.numbers = numbers;
        stride = numbers.length % 2 == 0 ? 2 : 3;
    }

    /** Makes an array of the cells that the source gives to its visitor. */
    public static CellArray collect(boolean withStates, Consumer<Visitor> source) {
        Collector collector = new Collector(withStates);
        source.accept(collector);
        boolean padded = withStates && collector.size > 0 && collector.size % 2 == 0;
        return new CellArray(Arrays.copyOf(collector.numbers, collector.size + (padded ? 1 : 0)));
    }

    /** Lists cells in reading order, with their states if the rule has more than two. */
    public static CellArray of(Cells cells, Rule rule) {
        requireRoomFor(cells.occupied().count());
        return collect(rule.states() > 2, visitor -> inReadingOrder(cells, visitor));
    }

    static void requireRoomFor(long cells) {
        if (cells > MOST_CELLS) {
            throw new LifeException("A cell array holds at most " + Counts.of(MOST_CELLS, "cell") + ".");
        }
    }

    /** Visits the cells whose state is not 0, row by row from the top, and each row from the left. */
    public static void inReadingOrder(Cells cells, Visitor visitor) {
        Pattern occupied = cells.occupied();
        if (occupied.root() instanceof Leaf only) {
            visitSideBySide(
                    new PlacedLeaf[] {new PlacedLeaf(occupied.rootX(), occupied.rootY(), only)}, cells, visitor);
            return;
        }
        List<PlacedLeaf> leaves = new ArrayList<>();
        occupied.forEachLeaf((x, y, leaf) -> leaves.add(new PlacedLeaf(x, y, leaf)));
        leaves.sort((a, b) -> a.y == b.y ? Long.compare(a.x, b.x) : Long.compare(a.y, b.y));
        int first = 0;
        for (int next = 1; next <= leaves.size(); next++) {
            if (next == leaves.size() || leaves.get(next).y != leaves.get(first).y) {
                visitSideBySide(leaves.subList(first, next).toArray(new PlacedLeaf[0]), cells, visitor);
                first = next;
            }
        }
    }

    private static void visitSideBySide(PlacedLeaf[] leaves, Cells cells, Visitor visitor) {
        for (int row = 0; row < Leaf.SIDE; row++) {
            for (PlacedLeaf placed : leaves) {
                for (long bits = placed.leaf.row(row); bits != 0; bits &= bits - 1) {
                    long x = placed.x + Long.numberOfTrailingZeros(bits);
                    long y = placed.y + row;
                    visitor.visit(x, y, cells.planes().isEmpty() ? 1 : cells.stateAt(x, y));
                }
            }
        }
    }

    /** Returns the array itself, which the caller must not change. */
    public long[] numbers() {
        return numbers;
    }

    public boolean hasStates() {
        return stride == 3;
    }

    public void forEach(Visitor visitor) {
        for (int at = 0; at + stride <= numbers.length; at += stride) {
            visitor.visit(numbers[at], numbers[at + 1], hasStates() ? Math.toIntExact(numbers[at + 2]) : 1);
        }
    }

    public CellArray transformed(Affine by) {
        long[] moved = numbers.clone();
        for (int at = 0; at + stride <= numbers.length; at += stride) {
            moved[at] = by.x(numbers[at], numbers[at + 1]);
            moved[at + 1] = by.y(numbers[at], numbers[at + 1]);
        }
        return new CellArray(moved.length < stride ? new long[0] : moved);
    }

    public CellArray joined(CellArray other) {
        requireRoomFor((long) numbers.length / stride + other.numbers.length / other.stride);
        return collect(hasStates() || other.hasStates(), visitor -> {
            forEach(visitor);
            other.forEach(visitor);
        });
    }

    /** Refuses a cell that a board with that rule and topology could not hold. */
    public CellArray requireFits(Rule rule, Topology topology) {
        Box box = topology.box();
        int states = rule.states();
        forEach((x, y, state) -> {
            if (!box.contains(x, y)) {
                throw new LifeException("The cell at " + x + ", " + y + " is outside the grid.");
            }
            if (state < 0 || state >= states) {
                throw new LifeException(
                        "There is no state " + state + ". The rule has states 0 to " + (states - 1) + ".");
            }
        });
        return this;
    }

    /** Returns these cells on an empty board with that rule and topology, and refuses any that it could not hold. */
    public Cells toCells(Rule rule, Topology topology) {
        return PutMode.COPY.put(requireFits(rule, topology), Cells.EMPTY, rule.states());
    }

    private static final class Collector implements Visitor {
        private final boolean withStates;
        private long[] numbers = new long[32];
        private int size;

        Collector(boolean withStates) {
            this.withStates = withStates;
        }

        @Override
        public void visit(long x, long y, int state) {
            if (size + 3 > numbers.length) {
                numbers = Arrays.copyOf(numbers, Math.multiplyExact(2, numbers.length));
            }
            numbers[size++] = x;
            numbers[size++] = y;
            if (withStates) {
                numbers[size++] = state;
            }
        }
    }
}
