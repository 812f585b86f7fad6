package org.lifestudio.engine.layers;

import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Leaf;

/** 64 by 64 cells, as a leaf for each layer. Leaves never change, so snapshots share them. */
final class LayerTile {
    final long x;
    final long y;

    Leaf[] layers;

    /** The layers before the last pass. The same array if that changed nothing. */
    Leaf[] before;

    /** What the pass under way has computed. */
    Leaf[] next;

    /** A bit for each row, and for each column, that the pass under way must compute. */
    long dueRows;

    long dueColumns;

    /** A bit for each row, and for each column, in which the last pass or a later edit changed a cell. */
    long changedRows;

    long changedColumns;

    LayerTile(long x, long y, Leaf[] blank) {
        this.x = x;
        this.y = y;
        layers = blank;
        before = blank;
        next = blank;
    }

    Box box() {
        return new Box(x, y, Leaf.SIDE, Leaf.SIDE);
    }

    /** Takes the rows of each layer as what comes next, as far as they lie on the board. It keeps none of the arrays. */
    void setNext(long[][] rows, Box board) {
        next = layers;
        for (int layer = 0; layer < layers.length; layer++) {
            if (!board.contains(box())) {
                crop(rows[layer], board);
            }
            if (!layers[layer].matches(rows[layer], 0)) {
                next = next == layers ? layers.clone() : next;
                next[layer] = Leaf.of(rows[layer].clone());
                markDifference(layers[layer], next[layer]);
            }
        }
    }

    void markDifference(Leaf one, Leaf other) {
        for (int row = 0; row < Leaf.SIDE; row++) {
            long difference = one.row(row) ^ other.row(row);
            changedColumns |= difference;
            changedRows |= difference == 0 ? 0 : 1L << row;
        }
    }

    /** The box around the changes, of which there must be some. */
    Box changes() {
        return Box.spanning(
                new Cell(x + Long.numberOfTrailingZeros(changedColumns), y + Long.numberOfTrailingZeros(changedRows)),
                new Cell(
                        x + 63 - Long.numberOfLeadingZeros(changedColumns),
                        y + 63 - Long.numberOfLeadingZeros(changedRows)));
    }

    /** The bits from one place to just before another, as far as they lie in a word. */
    static long bits(long from, long to) {
        long count = Math.min(Leaf.SIDE, to) - Math.max(0, from);
        return count <= 0 ? 0 : -1L >>> (Leaf.SIDE - count) << Math.max(0, from);
    }

    private void crop(long[] rows, Box board) {
        long columns = bits(board.x() - x, board.right() - x);
        for (int row = 0; row < Leaf.SIDE; row++) {
            rows[row] &= y + row >= board.y() && y + row < board.bottom() ? columns : 0;
        }
    }
}
