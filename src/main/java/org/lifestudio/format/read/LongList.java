package org.lifestudio.format.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.format.homemade.Ambiguity;
import org.lifestudio.format.homemade.Guesses;
import org.lifestudio.format.standard.CellCollector;
import org.lifestudio.format.standard.Numbers;
import org.lifestudio.format.standard.ReadingBuilder;
import org.lifestudio.format.unwrap.Lines;

/**
 * Reads a long list of coordinates straight from its bytes, since {@code format.homemade} needs memory for each line. A
 * program wrote such a list, so it is regular: a line's end or a closing bracket follows each pair, and the only words
 * in it are x and y, or row and column.
 */
final class LongList {
    /** The fewest bytes of text that count as long. */
    static final int SHORTEST = 1 << 20;

    private static final Set<String> NAMES = Set.of("x", "y", "r", "c", "row", "col", "column");
    private static final String PUNCTUATION = " \t,;:=\"'([{";

    private final Lines lines;
    private final CellCollector cells;
    private final long[] pair = new long[2];
    private int numbers;
    private long largest;

    /** The first letter of the first name in this pair or heading, or 0. */
    private int name;

    private boolean named;
    private boolean rowFirst;

    private LongList(Lines lines, boolean rowFirst) {
        this.lines = lines;
        this.rowFirst = rowFirst;
        cells = new CellCollector(lines);
    }

    /** Returns the cells, or nothing if the text is not such a list. Its comments may give the rule. */
    static Optional<Cells> read(Lines lines, ReadingBuilder reading, Guesses guesses) {
        LongList list = new LongList(lines, guesses.isReversed(Ambiguity.ROW_FIRST));
        if (!list.readLines(reading)) {
            return Optional.empty();
        }
        if (!list.named) {
            guesses.answer(Ambiguity.ROW_FIRST, false);
        }
        return Optional.of(list.cells.build());
    }

    private boolean readLines(ReadingBuilder reading) {
        while (lines.next()) {
            if (lines.isRemark()) {
                reading.prose(lines.text());
            } else if (!readLine() || !endPair()) {
                return false;
            }
        }
        return largest > 1; // Two columns of 0s and 1s are a picture.
    }

    private boolean readLine() {
        byte[] bytes = lines.bytes();
        int at = lines.start();
        while (at < lines.end()) {
            int symbol = bytes[at];
            if (Numbers.isDigit(symbol) || symbol == '-') {
                at = readNumber(at);
            } else if (Character.isLetter(symbol)) {
                at = readWord(at);
            } else {
                boolean fits = ")]}".indexOf(symbol) >= 0 ? endPair() : PUNCTUATION.indexOf(symbol) >= 0;
                at = fits ? at + 1 : -1;
            }
            if (at < 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns the offset after the number, or -1 if it is none or is one too many. */
    private int readNumber(int from) {
        boolean negative = lines.bytes()[from] == '-';
        int first = negative ? from + 1 : from;
        int at = first;
        long number = 0;
        while (at < lines.end() && Numbers.isDigit(lines.bytes()[at]) && at - first < 18) {
            number = Numbers.append(number, lines.bytes()[at++]);
        }
        if (at == first || at - first == 18 || numbers == pair.length) {
            return -1;
        }
        pair[numbers++] = negative ? -number : number;
        largest = Math.max(largest, number);
        return at;
    }

    /** Returns the offset after the word, or -1 if it names no coordinate. */
    private int readWord(int from) {
        int at = from;
        while (at < lines.end() && Character.isLetter(lines.bytes()[at])) {
            at++;
        }
        String word = new String(lines.bytes(), from, at - from, ISO_8859_1).toLowerCase(Locale.ROOT);
        if (NAMES.contains(word)) {
            name = name == 0 ? word.charAt(0) : name;
            return at;
        }
        return largest == 0 && numbers == 0 && lines.holds('[') ? at : -1; // The list may have a name, as in JSON.
    }

    /** Ends a pair or a heading. Returns false if there is just one number. */
    private boolean endPair() {
        if (name != 0) {
            named = true;
            rowFirst = name == 'y' || name == 'r';
        }
        if (numbers == pair.length) {
            cells.add(pair[rowFirst ? 1 : 0], pair[rowFirst ? 0 : 1], 1);
        }
        boolean whole = numbers != 1;
        numbers = 0;
        name = 0;
        return whole;
    }
}
