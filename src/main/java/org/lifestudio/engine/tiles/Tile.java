package org.lifestudio.engine.tiles;

import static org.lifestudio.engine.kernel.Kernel.HALO;
import static org.lifestudio.engine.kernel.Kernel.LANES;
import static org.lifestudio.engine.kernel.Kernel.OWNED;
import static org.lifestudio.engine.kernel.Kernel.WIDTH;

import java.util.Arrays;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Leaf;

/**
 * A piece of the plane, one kernel word wide and one leaf high, at two moments: now and one pass ago. A {@code phase} is
 * the offset of one of them in the tile's words. Sets of rows and of columns are masks, the columns as in a word.
 */
public final class Tile {
    static final int HEIGHT = Leaf.SIDE;

    /** With its entry in the map, and its share of a snapshot. */
    public static final int BYTES = 1900;

    /** Stands for every tile that does not exist. It stays blank. */
    static final Tile NONE = new Tile(0, 0);

    final long x;
    final long y;
    private final long[] words = new long[2 * HEIGHT];

    /** The three by three tiles around this one, in reading order. */
    final Tile[] around = new Tile[9];

    /** The rows that the coming pass has to compute. */
    long dueRows;

    // Where the tile differs from two passes ago.
    long changedRows;
    long changedColumns;

    // Where the earlier moment did not lead to the present one, so that the next comparison proves nothing.
    private long invalidRows;
    private long invalidColumns;

    // What the last snapshot knows: whether it is out of date, holds cells of this tile, or saw the moments differ.
    boolean stale;
    boolean shown;
    boolean blinks;

    Tile(long x, long y) {
        this.x = x;
        this.y = y;
    }

    static long rows(int from, int to) {
        return -1L >>> HEIGHT - (to - from) << from;
    }

    static int first(long rows) {
        return Long.numberOfTrailingZeros(rows);
    }

    static int end(long rows) {
        return HEIGHT - Long.numberOfLeadingZeros(rows);
    }

    Box box() {
        return new Box(x, y, WIDTH, HEIGHT);
    }

    boolean isBlank(int phase) {
        return Arrays.equals(words, phase, phase + HEIGHT, NONE.words, 0, HEIGHT);
    }

    boolean phasesDiffer() {
        return !Arrays.equals(words, 0, HEIGHT, words, HEIGHT, 2 * HEIGHT);
    }

    /** Copies the due rows, with a margin all round, down a lane that starts at {@code at}. */
    void gather(int phase, int margin, long[] lanes, int at) {
        int from = first(dueRows) - margin;
        int to = end(dueRows) + margin;
        int next = at;
        if (from < 0) {
            next = copyWithHalo(0, phase + HEIGHT + from, phase + HEIGHT, lanes, next);
        }
        next = copyWithHalo(3, phase + Math.max(from, 0), phase + Math.min(to, HEIGHT), lanes, next);
        if (to > HEIGHT) {
            copyWithHalo(6, phase, phase + to - HEIGHT, lanes, next);
        }
    }

    private int copyWithHalo(int westmost, int from, int to, long[] lanes, int at) {
        long[] west = around[westmost].words;
        long[] middle = around[westmost + 1].words;
        long[] east = around[westmost + 2].words;
        int base = at - from * LANES;
        for (int i = from; i < to; i++) {
            lanes[base + i * LANES] = west[i] >>> WIDTH | middle[i] | east[i] << WIDTH;
        }
        return base + to * LANES;
    }

    /** Takes the due rows back from a lane, over those of two passes ago, and notes where they differ. */
    void scatter(int phase, long[] lanes, int at) {
        long[] own = words;
        int from = phase + first(dueRows);
        int to = phase + end(dueRows);
        int base = at - from * LANES;
        long columns = 0;
        long rows = 0;
        for (int i = from; i < to; i++) {
            long word = lanes[base + i * LANES] & OWNED;
            long difference = word ^ own[i];
            own[i] = word;
            columns |= difference;
            rows = rows >>> 1 | -difference & Long.MIN_VALUE;
        }
        changedRows = rows >>> HEIGHT - end(dueRows) | invalidRows;
        changedColumns = columns | invalidColumns;
        stale |= columns != 0;
        dueRows = 0;
        invalidRows = 0;
        invalidColumns = 0;
    }

    /** Inverts the cells that are alive in a leaf on the same rows, whose left edge is at {@code left}. */
    void flip(int phase, Leaf leaf, long left) {
        int distance = (int) (left - x) + HALO;
        long mask = columnsOfLeaf(left);
        for (int row = 0; row < HEIGHT; row++) {
            long cells = Long.rotateLeft(leaf.row(row), distance) & mask;
            words[phase + row] ^= cells;
            invalidate(row, cells);
        }
    }

    /** Writes this tile's cells over its part of such a leaf's rows. */
    void paint(int phase, long[] rows, long left) {
        int distance = (int) (left - x) + HALO;
        long mask = columnsOfLeaf(left);
        long others = ~Long.rotateRight(mask, distance);
        for (int row = 0; row < HEIGHT; row++) {
            rows[row] = rows[row] & others | Long.rotateRight(words[phase + row] & mask, distance);
        }
    }

    private long columnsOfLeaf(long left) {
        int distance = (int) (left - x) + HALO;
        return (distance >= 0 ? -1L << distance : -1L >>> -distance) & OWNED;
    }

    /** Forgets that the one moment leads to the other. */
    void invalidate() {
        for (int row = 0; row < HEIGHT; row++) {
            invalidate(row, words[row] | words[HEIGHT + row]);
        }
    }

    private void invalidate(int row, long cells) {
        long bit = -cells >>> 63 << row;
        invalidRows |= bit;
        invalidColumns |= cells;
        changedRows |= bit;
        changedColumns |= cells;
    }
}
