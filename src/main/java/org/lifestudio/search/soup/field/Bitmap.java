package org.lifestudio.search.soup.field;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.cells.PatternBuilder;

/** A few cells without a position, at most 64 wide, as a key that is quick to look up. The lowest bit is the leftmost cell. */
final class Bitmap {
    private final long[] rows;

    Bitmap(long[] rows) {
        this.rows = rows;
    }

    int height() {
        return rows.length;
    }

    long row(int y) {
        return rows[y];
    }

    int population() {
        int population = 0;
        for (long row : rows) {
            population += Long.bitCount(row);
        }
        return population;
    }

    /** The cells that are also in a mask of the same size. */
    Bitmap within(Bitmap mask) {
        long[] both = new long[rows.length];
        for (int y = 0; y < rows.length; y++) {
            both[y] = rows[y] & mask.rows[y];
        }
        return new Bitmap(both);
    }

    /** With its top-left corner at (x, y). */
    Pattern at(long x, long y) {
        PatternBuilder cells = new PatternBuilder();
        for (int row = 0; row < rows.length; row++) {
            cells.addWord(0, row, rows[row]);
        }
        return cells.build().moved(x, y);
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof Bitmap other && Arrays.equals(rows, other.rows);
    }

    @Override
    public int hashCode() {
        long hash = 0;
        for (long row : rows) {
            hash = (hash + row + 1) * 0x9E37_79B9_7F4A_7C15L;
        }
        return (int) (hash >>> Integer.SIZE);
    }
}
