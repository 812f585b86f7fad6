package org.lifestudio.engine.tiles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.engine.kernel.WorkerPool;

/**
 * The rows that a pass has to compute: those within its reach of a change.
 *
 * <p>Threads find them together. Each takes a stretch of tile numbers, and marks only tiles in that stretch, so no two
 * write to the same place. Tiles with close numbers lie close together, so few marks are left for the calling thread.
 */
final class DueRows {
    /** The fewest changed tiles that are worth handing to another thread. */
    private static final int TILES_PER_STRETCH = 256;

    /** What a tile costs apart from its due rows, as a number of rows: its margins, and finding its neighbours. */
    private static final int OVERHEAD_ROWS = 30;

    private final TileMap map;
    private final TileReach tileReach;
    private final TileChanges changes;
    private final WorkerPool pool;
    private final List<Stretch> stretches = new ArrayList<>();
    private final WorkerPool.Work markStretch =
            (worker, part) -> stretches.get(part).markAll();

    private long[] rows = {};
    private final BitSet due = new BitSet();

    /** The due tiles in order. Until the next pass has listed its own, they tell where to cut the stretches. */
    private int[] tiles = {};

    private int count;
    private int reach;
    private long rowsSoFar;

    DueRows(TileMap map, TileReach tileReach, TileChanges changes, WorkerPool pool) {
        this.map = map;
        this.tileReach = tileReach;
        this.changes = changes;
        this.pool = pool;
    }

    /** Works out the rows that are due, adding tiles where it must, and returns the tiles that have any. */
    BitSet find() {
        reach = tileReach.of(changes.stride());
        due.clear();
        makeRoom();
        int parts = Math.max(1, Math.min(pool.size(), count / TILES_PER_STRETCH));
        for (int part = 0; part < parts; part++) {
            if (part == stretches.size()) {
                stretches.add(new Stretch());
            }
            stretches.get(part).from = part == 0 ? 0 : tiles[count / parts * part];
            stretches.get(part).to = part == parts - 1 ? Integer.MAX_VALUE : tiles[count / parts * (part + 1)];
        }
        pool.run(parts, markStretch);
        for (int part = 0; part < parts; part++) {
            stretches.get(part).finish();
        }
        list();
        return due;
    }

    int count() {
        return count;
    }

    /** Returns the due tile at an index from 0 to just before {@link #count}. */
    int tile(int index) {
        return tiles[index];
    }

    long rows(int tile) {
        return rows[tile];
    }

    /** Records that a tile has been computed. Several threads may call this at once, for different tiles. */
    void done(int tile) {
        rows[tile] = 0;
    }

    /** Returns how many rows have been due in all passes. Each tile's overhead counts too. */
    long rowsSoFar() {
        return rowsSoFar;
    }

    private void list() {
        if (tiles.length < map.end()) {
            tiles = new int[2 * map.end()];
        }
        int listed = 0;
        long sum = 0;
        for (int tile = due.nextSetBit(0); tile >= 0; tile = due.nextSetBit(tile + 1)) {
            tiles[listed++] = tile;
            sum += Tile.span(rows[tile]);
        }
        count = listed;
        rowsSoFar += sum + OVERHEAD_ROWS * (listed + 1L);
    }

    /** No row is due between passes, and no tile changes its number during one, so the array only ever has to grow. */
    private void makeRoom() {
        if (rows.length < map.end()) {
            rows = Arrays.copyOf(rows, map.capacity());
        }
    }

    private void mark(int tile, long moreRows) {
        makeRoom();
        rows[tile] |= moreRows;
        due.set(tile);
    }

    private void markPiece(Box piece, Cell source) {
        long top = map.topOfTileAt(source.y());
        int first = (int) (source.y() - top);
        mark(map.findOrAdd(map.leftOfTileAt(source.x()), top), Tile.range(first, first + (int) piece.height()));
    }

    /** The tiles with numbers from {@link #from} to just before {@link #to}. */
    private final class Stretch {
        int from;
        int to;
        private final BitSet marked = new BitSet();

        /** The changed tiles that are not {@linkplain TileReach#isPlain plain}. */
        private final BitSet notPlain = new BitSet();

        /** Marks for tiles that are missing or in another stretch, three entries each: a tile, a side of it, and rows. */
        private long[] putOff = new long[3];

        private int putOffEnd;

        void markAll() {
            BitSet changed = changes.tiles();
            for (int tile = changed.nextSetBit(from); tile >= 0 && tile < to; tile = changed.nextSetBit(tile + 1)) {
                if (changes.rows(tile) != 0) {
                    markAround(tile);
                }
            }
        }

        private void markAround(int tile) {
            if (!tileReach.isPlain(tile)) {
                notPlain.set(tile);
                return;
            }
            int top = Tile.first(changes.rows(tile)) - reach;
            int bottom = Tile.end(changes.rows(tile)) + reach;
            markAcross(tile, TileMap.MIDDLE, Tile.range(Math.max(top, 0), Math.min(bottom, Tile.HEIGHT)));
            if (top < 0) {
                markAcross(tile, TileMap.NORTH, Tile.range(Tile.HEIGHT + top, Tile.HEIGHT));
            }
            if (bottom > Tile.HEIGHT) {
                markAcross(tile, TileMap.SOUTH, Tile.range(0, bottom - Tile.HEIGHT));
            }
        }

        private void markAcross(int tile, int side, long moreRows) {
            markBeside(tile, side, moreRows);
            if ((changes.columns(tile) & Tile.westColumns(reach)) != 0) {
                markBeside(tile, side - 1, moreRows);
            }
            if ((changes.columns(tile) & Tile.eastColumns(reach)) != 0) {
                markBeside(tile, side + 1, moreRows);
            }
        }

        private void markBeside(int tile, int side, long moreRows) {
            int neighbour = map.neighbour(tile, side);
            if (neighbour != Tile.NONE && neighbour >= from && neighbour < to) {
                rows[neighbour] |= moreRows;
                marked.set(neighbour);
                return;
            }
            if (putOffEnd == putOff.length) {
                putOff = Arrays.copyOf(putOff, 2 * putOffEnd);
            }
            putOff[putOffEnd++] = tile;
            putOff[putOffEnd++] = side;
            putOff[putOffEnd++] = moreRows;
        }

        /** Makes the marks that {@link #markAll} could not, once no other thread is at work. */
        void finish() {
            due.or(marked);
            marked.clear();
            for (int i = 0; i < putOffEnd; i += 3) {
                mark(map.neighbourOrAdd((int) putOff[i], (int) putOff[i + 1]), putOff[i + 2]);
            }
            putOffEnd = 0;
            for (int tile = notPlain.nextSetBit(0); tile >= 0; tile = notPlain.nextSetBit(tile + 1)) {
                Box changed = tileReach.box(tile, changes.rows(tile), changes.columns(tile));
                tileReach.forEachPiece(changed.grown(reach), DueRows.this::markPiece);
            }
            notPlain.clear();
        }
    }
}
