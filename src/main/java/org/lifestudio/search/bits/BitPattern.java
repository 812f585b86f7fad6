package org.lifestudio.search.bits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.engine.kernel.LifeKernel;

/**
 * An immutable pattern under Life's rule, as one bit for each cell of its box. The box is cut into stacks that are 64 cells
 * wide, and a row of a stack is one word with its leftmost cell in the lowest bit.
 */
public final class BitPattern {
    public static final BitPattern EMPTY = new BitPattern(new long[0], 0, 0, 1);

    private static final int HALF = Long.SIZE / 2;

    /** The rows of the first stack, then those of the second, and so on. They may have a blank margin. */
    private final long[] words;

    private final int originX;
    private final int originY;
    private final int rows;
    private final int left;
    private final int top;
    private final int width;
    private final int height;

    private BitPattern(long[] words, int originX, int originY, int rows) {
        this.words = words;
        this.originX = originX;
        this.originY = originY;
        this.rows = rows;
        int firstColumn = Integer.MAX_VALUE;
        int endColumn = 0;
        int firstRow = rows;
        int endRow = 0;
        for (int start = 0, x = 0; start < words.length; start += rows, x += Long.SIZE) {
            long columns = 0;
            for (int i = start; i < start + rows; i++) {
                columns |= words[i];
            }
            if (columns != 0) {
                firstColumn = Math.min(firstColumn, x + Long.numberOfTrailingZeros(columns));
                endColumn = x + Long.SIZE - Long.numberOfLeadingZeros(columns);
                firstRow = Math.min(firstRow, blankWords(words, start, 1));
                endRow = Math.max(endRow, rows - blankWords(words, start + rows - 1, -1));
            }
        }
        left = endRow == 0 ? 0 : originX + firstColumn;
        top = endRow == 0 ? 0 : originY + firstRow;
        width = Math.max(0, endColumn - firstColumn);
        height = Math.max(0, endRow - firstRow);
    }

    /** Converts a pattern that is small and near the origin. */
    public static BitPattern of(Pattern pattern) {
        return of(pattern.cells());
    }

    private static BitPattern of(List<Cell> cells) {
        return cells.stream()
                .map(Box::of)
                .reduce(Box::union)
                .map(box -> {
                    int rows = (int) box.height();
                    long[] words = blank((int) box.width(), rows);
                    for (Cell cell : cells) {
                        int x = (int) (cell.x() - box.x());
                        words[x / Long.SIZE * rows + (int) (cell.y() - box.y())] |= 1L << x;
                    }
                    return new BitPattern(words, (int) box.x(), (int) box.y(), rows);
                })
                .orElse(EMPTY);
    }

    /** Refuses a board whose rule is not Life's. The message says what is found only in Life, such as "Catalysts". */
    public static void requireLife(World world, String things) {
        if (!world.unmarkedUnlessWalled().rule().equals(Rule.LIFE)) {
            throw new LifeException(
                    world.unmarked().rule().equals(Rule.LIFE)
                            ? things + " cannot be found on a board with walls."
                            : things + " are found only under Life's rule, B3/S23, and this is " + world.rule() + ".");
        }
    }

    public int left() {
        return left;
    }

    public int top() {
        return top;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns the longer side of the pattern's box. */
    public int side() {
        return Math.max(width, height);
    }

    public boolean isEmpty() {
        return height == 0;
    }

    /** Returns the next generation. */
    public BitPattern next() {
        long[] next = blank(width + 2, height + 2);
        if (words.length == rows && width + 2 <= Long.SIZE) {
            stepOneStack(next);
        } else {
            stepByHalves(next);
        }
        return new BitPattern(next, left - 1, top - 1, height + 2);
    }

    /** Returns the generations from this one to that many later. */
    public List<BitPattern> run(int generations) {
        return Stream.iterate(this, BitPattern::next).limit(generations + 1L).toList();
    }

    public BitPattern moved(int dx, int dy) {
        return new BitPattern(words, originX + dx, originY + dy, rows);
    }

    public BitPattern oriented(Orientation way) {
        return of(cells().stream().map(way::apply).toList());
    }

    public BitPattern union(BitPattern other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        return drawn(box().union(other.box()), other);
    }

    /** Returns the cells that are within a distance of another pattern's box, and perhaps some more to the right. */
    public BitPattern around(BitPattern other, int distance) {
        Box area = other.box().grown(distance);
        return isEmpty() || area.contains(box())
                ? this
                : area.intersection(box()).map(part -> drawn(part, EMPTY)).orElse(EMPTY);
    }

    /** Whether the two boxes have fewer than that many blank cells between them. */
    public boolean isNear(BitPattern other, int gap) {
        return left < other.left + other.width + gap
                && other.left < left + width + gap
                && top < other.top + other.height + gap
                && other.top < top + height + gap;
    }

    /** Whether every live cell of the other pattern is alive in this one. */
    public boolean contains(BitPattern other) {
        for (int x = other.left; x < other.left + other.width; x += Long.SIZE) {
            for (int y = other.top; y < other.top + other.height; y++) {
                if ((other.word(x, y) & ~word(x, y)) != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether a move makes one the other. */
    public boolean hasShapeOf(BitPattern other) {
        if (width != other.width || height != other.height) {
            return false;
        }
        for (int x = 0; x < width; x += Long.SIZE) {
            for (int y = 0; y < height; y++) {
                if (word(left + x, top + y) != other.word(other.left + x, other.top + y)) {
                    return false;
                }
            }
        }
        return true;
    }

    public boolean hasCellsOf(BitPattern other) {
        return left == other.left && top == other.top && hasShapeOf(other);
    }

    /** Returns a hash that no move, turn or mirror changes. */
    public long fingerprint() {
        long[] sums = new long[Orientation.values().length];
        for (int start = 0; start < width; start += Long.SIZE) {
            for (int y = 0; y < height; y++) {
                for (long bits = word(left + start, top + y); bits != 0; bits &= bits - 1) {
                    int x = start + Long.numberOfTrailingZeros(bits);
                    for (int mirror = 0; mirror < 4; mirror++) {
                        int across = mirror % 2 == 0 ? x : width - 1 - x;
                        int down = mirror < 2 ? y : height - 1 - y;
                        sums[mirror] += hash(across, down);
                        sums[mirror + 4] += hash(down, across);
                    }
                }
            }
        }
        Arrays.sort(sums);
        return sums[0];
    }

    public Pattern toPattern() {
        return Pattern.of(cells());
    }

    /** Returns the 64 cells from (x, y) rightwards. */
    long word(int x, int y) {
        int row = y - originY;
        if (row < 0 || row >= rows) {
            return 0;
        }
        int index = Math.floorDiv(x - originX, Long.SIZE) * rows + row;
        int offset = (x - originX) & (Long.SIZE - 1);
        return (stored(index) >>> offset) | (stored(index + rows) << 1 << (Long.SIZE - 1 - offset));
    }

    /** Returns the words of that many rows from (x, y) downwards. */
    long[] words(int x, int y, int count) {
        long[] stack = new long[count];
        for (int i = 0; i < count; i++) {
            stack[i] = word(x, y + i);
        }
        return stack;
    }

    Box box() {
        return new Box(left, top, width, height);
    }

    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (int x = left; x < left + width; x += Long.SIZE) {
            for (int y = top; y < top + height; y++) {
                for (long bits = word(x, y); bits != 0; bits &= bits - 1) {
                    cells.add(new Cell((long) x + Long.numberOfTrailingZeros(bits), y));
                }
            }
        }
        return cells;
    }

    private void stepOneStack(long[] next) {
        long above = 0;
        long row = 0;
        for (int y = 0; y < height; y++) {
            long below = words[top - originY + y] >>> (left - originX) << 1;
            next[y] = LifeKernel.next(above, row, below);
            above = row;
            row = below;
        }
        next[height] = LifeKernel.next(above, row, 0);
        next[height + 1] = LifeKernel.next(row, 0, 0);
    }

    /** Steps half a stack at a time, which leaves room in the word for the neighbours on both sides. */
    private void stepByHalves(long[] next) {
        for (int x = 0; x < width + 2; x += HALF) {
            int start = x / Long.SIZE * (height + 2);
            long above = 0;
            long row = 0;
            for (int y = 0; y < height + 2; y++) {
                long below = word(left - 2 + x, top + y);
                next[start + y] |= LifeKernel.next(above, row, below) << (HALF - 1) >>> HALF << (x % Long.SIZE);
                above = row;
                row = below;
            }
        }
    }

    /** Returns the cells of this pattern and the other in the stacks that cover a box. */
    private BitPattern drawn(Box box, BitPattern other) {
        int count = (int) box.height();
        long[] both = blank((int) box.width(), count);
        for (int start = 0, x = (int) box.x(); start < both.length; start += count, x += Long.SIZE) {
            for (int y = 0; y < count; y++) {
                both[start + y] = word(x, (int) box.y() + y) | other.word(x, (int) box.y() + y);
            }
        }
        return new BitPattern(both, (int) box.x(), (int) box.y(), count);
    }

    private long stored(int index) {
        return index >= 0 && index < words.length ? words[index] : 0;
    }

    private static long[] blank(int width, int height) {
        return new long[(width + Long.SIZE - 1) / Long.SIZE * height];
    }

    private static int blankWords(long[] words, int from, int direction) {
        int count = 0;
        while (words[from + count * direction] == 0) {
            count++;
        }
        return count;
    }

    private static long hash(int x, int y) {
        long mixed = (((long) x << HALF) + y + 1) * 0x9E37_79B9_7F4A_7C15L;
        mixed = (mixed ^ (mixed >>> 31)) * 0xBF58_476D_1CE4_E5B9L;
        return mixed ^ (mixed >>> 29);
    }
}
