package org.lifestudio.search.soup.field;

import static org.lifestudio.engine.kernel.Kernel.LANES;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.cells.PatternBuilder;

/**
 * The cells of one soup, in upright strips that are a word wide but for a margin, and cut across into bands. A set of a
 * strip's bands is a mask.
 *
 * <p>Time goes in passes of {@link #PASS} generations. No influence travels further than that in a pass, so a band whose
 * surroundings came out of the last pass unchanged will come out of the next unchanged too. Only the other bands are due.
 * Still lifes, blinkers and all else whose period divides the pass therefore cost nothing.
 */
final class SoupField {
    /** The generations in a pass, the rows in a band, and the cells that a word borrows on each side. */
    static final int PASS = 8;

    static final int STRIPS = 14;
    private static final int WIDTH = Long.SIZE - 2 * PASS;
    private static final int HEIGHT = Long.SIZE * PASS;
    private static final long OWN_CELLS = (1L << WIDTH) - 1;

    /** A little more than a strip needs, so that neighbouring strips do not compete for one set of the cache. */
    private static final int STRIP_LENGTH = HEIGHT + 3 * PASS;

    /** Where cells may be. Stepping reads two bands or strips beyond them, and reading a row of 64 reads two strips. */
    static final Box AREA = new Box(2 * WIDTH, 2 * PASS, (STRIPS - 4) * WIDTH, HEIGHT - 4 * PASS);

    /** A soup starts within one strip, so that its first passes are short. */
    private static final Cell ORIGIN = new Cell(STRIPS / 2 * WIDTH + WIDTH / 2 - PASS / 2, HEIGHT / 2);

    private static final long OUTER_BANDS = 0b11L | (0b11L << (Long.SIZE - 2));

    private final long[] words = new long[STRIPS * STRIP_LENGTH];
    private final long[] occupied = new long[STRIPS];

    /** The bands that changed in the last pass, or have a change within reach to their side. */
    private final long[] disturbed = new long[STRIPS];

    private final int[] bandPopulations = new int[STRIPS * Long.SIZE];
    private int population;

    void load(Pattern soup) {
        clear();
        soup.forEachLeaf((x, y, leaf) -> {
            for (int row = 0; row < Leaf.SIDE; row++) {
                toggle(leaf.row(row), (int) (ORIGIN.x() + x), (int) (ORIGIN.y() + y + row));
            }
        });
    }

    void clear() {
        for (int strip = 0; strip < STRIPS; strip++) {
            if (occupied[strip] != 0) {
                int start = strip * STRIP_LENGTH;
                Arrays.fill(words, start + firstRow(occupied[strip]), start + endRow(occupied[strip]), 0);
                Arrays.fill(bandPopulations, strip * Long.SIZE, (strip + 1) * Long.SIZE, 0);
            }
        }
        Arrays.fill(occupied, 0);
        Arrays.fill(disturbed, 0);
        population = 0;
    }

    int population() {
        return population;
    }

    boolean isAtRest() {
        long any = 0;
        for (long bands : disturbed) {
            any |= bands;
        }
        return any == 0;
    }

    /** Whether a change has come so near the edge that the next pass cannot be computed here. */
    boolean isOutgrown() {
        long any = 0;
        for (long bands : disturbed) {
            any |= bands;
        }
        return ((any & OUTER_BANDS) | disturbed[1] | disturbed[STRIPS - 2]) != 0;
    }

    /** Returns the bands of a strip that the next pass must compute, and forgets why. */
    long takeDue(int strip) {
        long bands = disturbed[strip];
        disturbed[strip] = 0;
        return bands | (bands << 1) | (bands >>> 1);
    }

    /** Makes all cells due, as if they had just been born. */
    void disturbAll() {
        for (int strip = 0; strip < STRIPS; strip++) {
            for (long bands = occupied[strip]; bands != 0; bands &= bands - 1) {
                disturb(strip, Long.lowestOneBit(bands), columns(strip, Long.numberOfTrailingZeros(bands)));
            }
        }
    }

    /** Copies bands down a lane that starts at {@code at}, with a margin of one band all round. */
    void copyOut(int strip, int firstBand, int bands, long[] lanes, int at) {
        long[] from = words;
        int start = strip * STRIP_LENGTH + (firstBand - 1) * PASS;
        for (int row = 0; row < (bands + 2) * PASS; row++) {
            lanes[at + row * LANES] = (from[start + row - STRIP_LENGTH] >>> (WIDTH - PASS))
                    | (from[start + row] << PASS)
                    | (from[start + row + STRIP_LENGTH] << (WIDTH + PASS));
        }
    }

    /** Takes bands back from a lane, and notes what has changed. */
    void copyIn(int strip, int firstBand, int bands, long[] lanes, int at) {
        long[] to = words;
        long filled = 0;
        long changed = 0;
        long changedWest = 0;
        long changedEast = 0;
        for (int i = 0; i < bands; i++) {
            int band = firstBand + i;
            int start = strip * STRIP_LENGTH + band * PASS;
            int from = at + i * PASS * LANES;
            long changes = 0;
            int count = 0;
            for (int row = 0; row < PASS; row++) {
                long now = (lanes[from + row * LANES] >>> PASS) & OWN_CELLS;
                changes |= now ^ to[start + row];
                to[start + row] = now;
                count += Long.bitCount(now);
            }
            population += count - bandPopulations[strip * Long.SIZE + band];
            bandPopulations[strip * Long.SIZE + band] = count;
            filled |= ifAny(count, 1L << band);
            changed |= ifAny(changes, 1L << band);
            changedWest |= ifAny(changes & ((1L << PASS) - 1), 1L << band);
            changedEast |= ifAny(changes >>> (WIDTH - PASS), 1L << band);
        }
        occupied[strip] = (occupied[strip] & ~(((1L << bands) - 1) << firstBand)) | filled;
        disturbed[strip - 1] |= changedWest;
        disturbed[strip] |= changed;
        disturbed[strip + 1] |= changedEast;
    }

    private void disturb(int strip, long band, long columns) {
        disturbed[strip - 1] |= ifAny(columns & ((1L << PASS) - 1), band);
        disturbed[strip] |= ifAny(columns, band);
        disturbed[strip + 1] |= ifAny(columns >>> (WIDTH - PASS), band);
    }

    /** The mask, or 0 if there are no cells. A branch here would often be mispredicted. */
    private static long ifAny(long cells, long mask) {
        return (-cells >> (Long.SIZE - 1)) & mask;
    }

    /** Adds cells to a blank box within {@link #AREA}, or takes those away that were read from it. */
    void toggle(Bitmap cells, Box box) {
        for (int row = 0; row < cells.height(); row++) {
            toggle(cells.row(row), (int) box.x(), (int) box.y() + row);
        }
    }

    private void toggle(long cells, int x, int y) {
        int offset = x % WIDTH;
        long rest = cells;
        for (int strip = x / WIDTH; rest != 0; strip++) {
            long own = (rest << offset) & OWN_CELLS;
            long before = words[strip * STRIP_LENGTH + y];
            words[strip * STRIP_LENGTH + y] = before ^ own;
            int growth = Long.bitCount(before ^ own) - Long.bitCount(before);
            population += growth;
            bandPopulations[strip * Long.SIZE + y / PASS] += growth;
            occupied[strip] |= ifAny(own, 1L << (y / PASS));
            disturb(strip, 1L << (y / PASS), own);
            rest >>>= WIDTH - offset;
            offset = 0;
        }
    }

    /** The 64 cells from (x, y) rightwards. */
    private long row(int x, int y) {
        int at = x / WIDTH * STRIP_LENGTH + y;
        int offset = x % WIDTH;
        return (words[at] >>> offset)
                | (words[at + STRIP_LENGTH] << (WIDTH - offset))
                | (words[at + 2 * STRIP_LENGTH] << WIDTH << (WIDTH - offset));
    }

    /** The cells of a box that is at most 64 wide and within {@link #AREA}. */
    Bitmap cellsIn(Box box) {
        long[] rows = new long[(int) box.height()];
        for (int y = 0; y < rows.length; y++) {
            rows[y] = row((int) box.x(), (int) box.y() + y) & (-1L >>> (Long.SIZE - box.width()));
        }
        return new Bitmap(rows);
    }

    /** The bounds of the cells in a box that is at most 64 wide, or null if it is blank. It may be anywhere. */
    @Nullable
    Box boundsIn(Box box) {
        int left = (int) Math.max(box.x(), AREA.x());
        int right = (int) Math.min(box.right(), AREA.right());
        int top = (int) Math.max(box.y(), AREA.y());
        int bottom = (int) Math.min(box.bottom(), AREA.bottom());
        if (left >= right || top >= bottom) {
            return null;
        }
        long bands = occupied[left / WIDTH] | occupied[(left + right) / 2 / WIDTH] | occupied[(right - 1) / WIDTH];
        bands &= (-1L << (top / PASS)) & (-1L >>> (Long.SIZE - 1 - (bottom - 1) / PASS));
        long inside = -1L >>> (Long.SIZE - (right - left));
        long columns = 0;
        int first = HEIGHT;
        int last = 0;
        for (int y = Math.max(top, firstRow(bands)); y < Math.min(bottom, endRow(bands)); y++) {
            long cells = row(left, y) & inside;
            columns |= cells;
            first = Math.min(first, cells == 0 ? HEIGHT : y);
            last = cells == 0 ? last : y;
        }
        int skipped = Long.numberOfTrailingZeros(columns);
        return columns == 0
                ? null
                : new Box(
                        left + skipped,
                        first,
                        Long.SIZE - Long.numberOfLeadingZeros(columns) - skipped,
                        last - first + 1);
    }

    /**
     * The least box around a cell that has no other cell within that distance of it, or null if it would be too large
     * to read with that margin.
     */
    @Nullable
    Box isolate(Cell cell, int distance) {
        Box box = new Box(cell.x(), cell.y(), 1, 1);
        while (Math.max(box.width(), box.height()) + 2L * distance <= Long.SIZE) {
            Box larger = Objects.requireNonNull(boundsIn(box.grown(distance)));
            if (larger.width() == box.width() && larger.height() == box.height()) {
                return box;
            }
            box = larger;
        }
        return null;
    }

    /** The first band of each run of bands in a strip that have cells and were disturbed. */
    long topsOfActivity(int strip) {
        long active = disturbed[strip] & occupied[strip];
        return active & ~(active << 1);
    }

    /** All the bands of a strip that have cells, and perhaps some from which they were taken. */
    long occupied(int strip) {
        return occupied[strip];
    }

    /** In reading order, or null if the band is blank. */
    @Nullable
    Cell firstCell(int strip, int band) {
        for (int y = band * PASS; y < (band + 1) * PASS; y++) {
            long cells = words[strip * STRIP_LENGTH + y];
            if (cells != 0) {
                return new Cell((long) strip * WIDTH + Long.numberOfTrailingZeros(cells), y);
            }
        }
        return null;
    }

    /** Holds all the cells, with room to spare. */
    Box roughBounds() {
        int first = STRIPS / 2;
        int last = STRIPS / 2;
        long bands = 1L << (ORIGIN.y() / PASS);
        for (int strip = 0; strip < STRIPS; strip++) {
            if (occupied[strip] != 0) {
                first = Math.min(first, strip);
                last = Math.max(last, strip);
                bands |= occupied[strip];
            }
        }
        return new Box(
                (long) first * WIDTH, firstRow(bands), (last - first + 1L) * WIDTH, endRow(bands) - firstRow(bands));
    }

    Pattern cells() {
        PatternBuilder cells = new PatternBuilder();
        for (int strip = 0; strip < STRIPS; strip++) {
            for (int y = firstRow(occupied[strip]); y < endRow(occupied[strip]); y++) {
                cells.addWord((long) strip * WIDTH, y, words[strip * STRIP_LENGTH + y]);
            }
        }
        return cells.build();
    }

    private long columns(int strip, int band) {
        long columns = 0;
        for (int y = band * PASS; y < (band + 1) * PASS; y++) {
            columns |= words[strip * STRIP_LENGTH + y];
        }
        return columns;
    }

    private static int firstRow(long bands) {
        return Long.numberOfTrailingZeros(bands) * PASS;
    }

    private static int endRow(long bands) {
        return (Long.SIZE - Long.numberOfLeadingZeros(bands)) * PASS;
    }
}
