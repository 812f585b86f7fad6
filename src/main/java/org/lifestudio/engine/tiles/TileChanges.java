package org.lifestudio.engine.tiles;

import java.util.BitSet;

/**
 * Where the tiles have changed, and so which of their rows the next pass has to compute.
 *
 * <p>A pass advances by a stride of some generations, and writes its result over the cells of two passes ago. If everything
 * within a stride of a cell is as it was two passes ago, that cell's result is the one already there. So a pass notes where
 * it changed something, the next computes only near those places, and still lifes and blinkers cost nothing.
 *
 * <p>The argument needs the earlier phase to lead to the present one. After an edit it does not, so an edit counts as a
 * change for two passes. A new stride is like an edit too, but strides are odd: what rests at a stride of 1 has its even
 * generation in one phase and its odd one in the other, which is right for any of them. So only the places that have changed
 * since the stride was last 1 are woken.
 */
final class TileChanges {
    private final TileMap map;

    // Where each tile differs from two passes ago.
    private long[] changedRows = new long[1];
    private long[] changedColumns = new long[1];
    private BitSet changed = new BitSet();

    // Where it has done so at any time since the stride was last 1.
    private long[] touchedRows = new long[1];
    private long[] touchedColumns = new long[1];
    private BitSet touched = new BitSet();

    private long[] dueRows = new long[1];
    private BitSet due = new BitSet();

    private int stride = 1;

    /** Whether the changes noted so far must outlast the next pass. */
    private boolean keepChanges;

    TileChanges(TileMap map) {
        this.map = map;
    }

    int stride() {
        return stride;
    }

    long dueRows(int tile) {
        return dueRows[tile];
    }

    /** Whether a blank tile could be dropped. */
    boolean isAtRest(int tile) {
        return changedRows[tile] == 0 && !touched.get(tile);
    }

    void edited(int tile, long rows, long columns) {
        changedRows[tile] |= rows;
        changedColumns[tile] |= columns;
        changed.set(tile);
        keepChanges = true;
    }

    void setStride(int newStride) {
        if (newStride == stride) {
            return;
        }
        for (int tile = touched.nextSetBit(0); tile >= 0; tile = touched.nextSetBit(tile + 1)) {
            edited(tile, touchedRows[tile], touchedColumns[tile]);
            touchedRows[tile] = 0;
            touchedColumns[tile] = 0;
        }
        touched.clear();
        stride = newStride;
        keepChanges = true;
    }

    /** Works out the rows that are due, adding tiles where it must, and returns the tiles that have any. */
    BitSet beginPass() {
        for (int tile = changed.nextSetBit(0); tile >= 0; tile = changed.nextSetBit(tile + 1)) {
            if (changedRows[tile] != 0) {
                markDueAround(tile);
            }
        }
        return due;
    }

    /** Hears where a pass changed a tile that was due. Threads may do this at once, for different tiles. */
    void computed(int tile, long rows, long columns) {
        dueRows[tile] = 0;
        if (stride > 1) {
            touchedRows[tile] |= changedRows[tile] | rows;
            touchedColumns[tile] |= changedColumns[tile] | columns;
        }
        changedRows[tile] = keepChanges ? changedRows[tile] | rows : rows;
        changedColumns[tile] = keepChanges ? changedColumns[tile] | columns : columns;
    }

    void endPass() {
        if (stride > 1) {
            touched.or(due);
        }
        BitSet computed = due;
        due = changed;
        due.clear();
        changed = computed;
        keepChanges = false;
    }

    /** Makes due the rows, in this tile and those around it, that are within a stride of its changes. */
    private void markDueAround(int tile) {
        int from = Tile.first(changedRows[tile]) - stride;
        int to = Tile.end(changedRows[tile]) + stride;
        markDueAcross(tile, TileMap.MIDDLE, Tile.range(Math.max(from, 0), Math.min(to, Tile.HEIGHT)));
        if (from < 0) {
            markDueAcross(tile, TileMap.NORTH, Tile.range(Tile.HEIGHT + from, Tile.HEIGHT));
        }
        if (to > Tile.HEIGHT) {
            markDueAcross(tile, TileMap.SOUTH, Tile.range(0, to - Tile.HEIGHT));
        }
    }

    private void markDueAcross(int tile, int side, long rows) {
        long columns = changedColumns[tile];
        markDue(map.neighbourOrAdd(tile, side), rows);
        if ((columns & Tile.westColumns(stride)) != 0) {
            markDue(map.neighbourOrAdd(tile, side - 1), rows);
        }
        if ((columns & Tile.eastColumns(stride)) != 0) {
            markDue(map.neighbourOrAdd(tile, side + 1), rows);
        }
    }

    private void markDue(int tile, long rows) {
        dueRows[tile] |= rows;
        due.set(tile);
    }

    void renumber(Renumbering renumbering) {
        changedRows = renumbering.apply(changedRows);
        changedColumns = renumbering.apply(changedColumns);
        changed = renumbering.apply(changed);
        touchedRows = renumbering.apply(touchedRows);
        touchedColumns = renumbering.apply(touchedColumns);
        touched = renumbering.apply(touched);
        dueRows = renumbering.apply(dueRows);
        due = renumbering.apply(due);
    }
}
