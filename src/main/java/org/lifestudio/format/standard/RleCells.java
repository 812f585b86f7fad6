package org.lifestudio.format.standard;

import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.unwrap.Lines;

/** Decodes the cells of RLE, a line at a time, up to the {@code !}. */
final class RleCells {
    /** The number of letters, A to X, that stand for states. */
    static final int LETTERS = 24;

    private static final boolean[] IN_SHORT_RUNS = symbols("0123456789bo");

    private final Lines lines;
    private final ReadingBuilder reading;
    private final CellCollector cells;
    private final boolean hasStates;

    /** The pattern's top-left corner. {@link #x} and {@link #y} count from there. */
    private final Cell corner;

    private long x;
    private long y;

    /** The count so far. It may be split over two lines. */
    private long count;

    /** What a letter from p to y adds to the state of the capital after it. */
    private int stateOffset;

    private boolean ended;

    RleCells(Lines lines, ReadingBuilder reading, Cell corner) {
        this.lines = lines;
        this.reading = reading;
        this.corner = corner;
        cells = new CellCollector(lines);
        hasStates = reading.states() > 2;
    }

    /** Reads the current line from an offset in its bytes. Returns the offset after the "!", or else the line's end. */
    int read(int from) {
        byte[] bytes = lines.bytes();
        int end = lines.end();
        for (int at = readShortRuns(bytes, from, end); at < end; at = readShortRuns(bytes, at + 1, end)) {
            int symbol = bytes[at];
            if (Numbers.isDigit(symbol)) {
                count = Numbers.append(count, symbol);
            } else if (symbol == '!') {
                ended = true;
                return at + 1;
            } else if (symbol >= 'p' && symbol <= 'y' && hasStates) {
                stateOffset = LETTERS * (symbol - 'o');
            } else if (!Lines.isSpace(symbol)) {
                readRepeated(symbol, Math.max(1, count), at);
                count = 0;
                if (stateOffset != 0) {
                    throw new LifeException("A letter from p to y must be followed by one from A to X.");
                }
            }
        }
        return end;
    }

    /**
     * Reads counts and the letters b and o for as long as their cells fit in one word, and returns where it stopped. Nearly
     * all of a large file is such runs. The processor cannot guess which symbol comes next, so the loop does not branch on it.
     */
    private int readShortRuns(byte[] bytes, int from, int end) {
        if (count >= Long.SIZE || stateOffset != 0) {
            return from;
        }
        int number = (int) count;
        long word = 0;
        int width = 0;
        int at = from;
        for (; at < end; at++) {
            int symbol = bytes[at];
            int allOnesIfLetter = ('9' - symbol) >> (Integer.SIZE - 1);
            int length = (number | ((number - 1) >>> (Integer.SIZE - 1))) & allOnesIfLetter;
            if (!IN_SHORT_RUNS[symbol & 0xFF] || (number | (width + length)) >= Long.SIZE) {
                break;
            }
            // Of the two letters, only o has an odd code.
            word |= (((1L << length) - 1) << width) & -(symbol & 1);
            width += length;
            number = (10 * number + symbol - '0') & ~allOnesIfLetter;
        }
        if (word != 0) {
            cells.setState(1);
            cells.addWord(corner.x() + x, corner.y() + y, word);
        }
        x += width;
        count = number;
        return at;
    }

    private static boolean[] symbols(String symbols) {
        boolean[] listed = new boolean[1 << Byte.SIZE];
        for (int i = 0; i < symbols.length(); i++) {
            listed[symbols.charAt(i)] = true;
        }
        return listed;
    }

    boolean hasEnded() {
        return ended;
    }

    /** Whether the cells stop with no "!", in the middle of a run or before they have that many rows. */
    boolean stopsShortOf(long height) {
        return !ended && (count > 0 || stateOffset > 0 || y + (x > 0 ? 1 : 0) < height);
    }

    int leafCount() {
        return cells.leafCount();
    }

    Cells build() {
        return cells.build();
    }

    private void readRepeated(int symbol, long length, int at) {
        if (symbol == '$') {
            x = 0;
            y += length;
        } else {
            int state = symbol == 'b' ? 0 : symbol == 'o' ? 1 : stateOf(symbol, at);
            if (state != 0) {
                cells.setState(state);
                cells.add(corner.x() + x, corner.y() + y, length);
            }
            x += length;
        }
        if (x > 2 * Pattern.REACH || y > 2 * Pattern.REACH) {
            throw Pattern.beyondReach();
        }
    }

    private int stateOf(int symbol, int at) {
        if (hasStates && symbol >= 'A' && symbol <= 'X') {
            int state = reading.state(stateOffset + symbol - 'A' + 1);
            stateOffset = 0;
            return state;
        }
        return switch (symbol) {
            case '.', 'B' -> 0;
            case 'O', 'A', 'a', 'x', 'X', 'y', 'Y', 'z', 'Z' -> 1;
            default ->
                throw new LifeException("The character " + lines.quote(at)
                        + " does not belong in an RLE pattern, which is made of counts, b, o, $ and a final !.");
        };
    }
}
