package org.lifestudio.search.bits;

import java.util.ArrayList;
import java.util.List;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.engine.kernel.LifeKernel;

/** One small shape with the cells around it, which can be compared quickly with any place in a larger pattern. */
public final class Stencil {
    /** Cells that are further apart than this have no neighbour in common. */
    private static final int REACH = 2;

    /** How many places side by side are tried in one word. */
    private static final int PLACES = Long.SIZE / 2;

    public static final int MAX_SIDE = Long.SIZE - PLACES - 2 * REACH;

    /** Is given the moves of the shape, from where its cells are. */
    interface Moves {
        /** Returns a bit for each of the 64 moves from (dx, dy) rightwards that is still of interest. */
        long wanted(int dx, int dy);

        void add(int dx, int dy);
    }

    private final BitPattern cells;
    private final int left;
    private final int top;

    // Each array holds the rows of the shape's box, grown by REACH.
    private final long[] own;
    private final long[] next;
    private final long[] withNeighbours;
    private final long[] withinReach;

    public Stencil(BitPattern cells) {
        this.cells = cells;
        left = cells.left() - REACH;
        top = cells.top() - REACH;
        own = cells.words(left, top, cells.height() + 2 * REACH);
        next = cells.next().words(left, top, own.length);
        withNeighbours = grown(own);
        withinReach = grown(withNeighbours);
    }

    public BitPattern cells() {
        return cells;
    }

    /** Whether all the shape's cells, moved by (dx, dy), are alive in the pattern, with no other live cell next to one. */
    public boolean standsAlone(BitPattern pattern, int dx, int dy) {
        for (int y = 1; y < own.length - 1; y++) {
            if ((pattern.word(left + dx, top + dy + y) & withNeighbours[y]) != own[y]) {
                return false;
            }
        }
        return true;
    }

    /** Returns every move that makes the shape {@linkplain #standsAlone stand alone} in the pattern. */
    public List<Cell> placesIn(BitPattern pattern) {
        List<Cell> places = new ArrayList<>();
        int first = pattern.top() - REACH;
        for (int x = pattern.left() - REACH; x < pattern.left() + pattern.width(); x += PLACES) {
            long[] rows = pattern.words(x, first, pattern.height() + 2 * REACH);
            for (int y = 0; y + own.length <= rows.length; y++) {
                for (long shifts = shiftsAlive(rows, y); shifts != 0; shifts &= shifts - 1) {
                    int dx = x + Long.numberOfTrailingZeros(shifts) - left;
                    if (standsAlone(pattern, dx, first + y - top)) {
                        places.add(new Cell(dx, first + y - top));
                    }
                }
            }
        }
        return places;
    }

    /** Finds the wanted moves after which the shape overlaps the pattern, or steps otherwise with it than apart. */
    void findDisturbing(BitPattern pattern, Moves moves) {
        int across = cells.width() + 2 * REACH;
        int first = pattern.top() - own.length + 1;
        for (int x = pattern.left() - across + 1; x < pattern.left() + pattern.width(); x += PLACES) {
            long[] rows = pattern.words(x, first, pattern.height() + 2 * (own.length - 1));
            for (int y = 0; y + own.length <= rows.length; y++) {
                long shifts = shiftsNear(rows, y, across) & moves.wanted(x - left, first + y - top);
                for (; shifts != 0; shifts &= shifts - 1) {
                    int shift = Long.numberOfTrailingZeros(shifts);
                    if (disturbs(rows, y, shift)) {
                        moves.add(x + shift - left, first + y - top);
                    }
                }
            }
        }
    }

    /** Returns a bit for each shift at which all the shape's cells are alive in the rows. */
    private long shiftsAlive(long[] rows, int first) {
        long shifts = (1L << PLACES) - 1;
        for (int y = REACH; y < own.length && shifts != 0; y++) {
            for (long bits = own[y]; bits != 0; bits &= bits - 1) {
                shifts &= rows[first + y] >>> Long.numberOfTrailingZeros(bits);
            }
        }
        return shifts;
    }

    /** Returns a bit for each shift at which the shape's grown box holds a live cell of the rows. */
    private long shiftsNear(long[] rows, int first, int across) {
        long columns = 0;
        for (int y = 0; y < own.length; y++) {
            columns |= rows[first + y];
        }
        long shifts = 0;
        for (int x = 0; x < across && columns != 0; x++) {
            shifts |= columns >>> x;
        }
        return shifts & ((1L << PLACES) - 1);
    }

    private boolean disturbs(long[] rows, int first, int shift) {
        long reached = 0;
        long overlap = 0;
        for (int y = 0; y < own.length; y++) {
            reached |= (rows[first + y] >>> shift) & withinReach[y];
            overlap |= (rows[first + y] >>> shift) & own[y];
        }
        for (int y = 1; y < own.length - 1 && reached != 0; y++) {
            long above = rows[first + y - 1] >>> shift;
            long row = rows[first + y] >>> shift;
            long below = rows[first + y + 1] >>> shift;
            long together = LifeKernel.next(above | own[y - 1], row | own[y], below | own[y + 1]);
            if (((together ^ (LifeKernel.next(above, row, below) | next[y])) & withNeighbours[y]) != 0) {
                return true;
            }
        }
        return overlap != 0;
    }

    private static long[] grown(long[] rows) {
        long[] grown = new long[rows.length];
        for (int y = 0; y < rows.length; y++) {
            long near = rows[Math.max(0, y - 1)] | rows[y] | rows[Math.min(rows.length - 1, y + 1)];
            grown[y] = near | (near << 1) | (near >>> 1);
        }
        return grown;
    }
}
