package org.lifestudio.format.standard;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lifestudio.format.standard.Section.Start;
import org.lifestudio.format.unwrap.Lines;

/**
 * Finds RLE that has no header, as it is given lines of prose one by one.
 *
 * <p>A run is a series of words that are made only of RLE's symbols, with nothing but spaces and line breaks between
 * them. Once a run has rows and live cells, and reaches a "!" or the end of a line, it is RLE from its first word on.
 */
final class BareRle {
    private static final String BEFORE_A_WORD = " \t\"'`([:=,;";
    private static final String USUAL_SYMBOLS = "0123456789bo!$.BOAxyz";
    private static final int SHORTEST_WITHOUT_END = "bo$3o".length();
    private static final int SHORTEST_WITHOUT_COUNT = 10;

    /**
     * The symbols of one kind of RLE.
     *
     * @param isWordlike whether its letters spell words, so that it has rows only if there are live cells on both sides
     *     of a $, as there are not in "US$10" or "$HOME"
     * @param firstWord matches the start of a word with which cells can start
     */
    private record Alphabet(String live, String dead, boolean isWordlike, Pattern firstWord) {
        boolean has(int symbol) {
            return Numbers.isDigit(symbol) || symbol == '$' || live.indexOf(symbol) >= 0 || dead.indexOf(symbol) >= 0;
        }
    }

    // A price, the words "bob" and "boo" in a sentence, and a rule such as B3S23 are not the start of any cells.
    private static final Alphabet TWO_STATES =
            new Alphabet("o", "b.", false, Pattern.compile("(?!\\$[\\d.]++$|bo[bo]\\.*+$)[\\d.]*+[bo$]"));
    private static final Alphabet MORE_STATES = new Alphabet(
            "ABCDEFGHIJKLMNOPQRSTUVWX",
            ".pqrstuvwxy",
            true,
            Pattern.compile("(?!\\$[\\d.]++$|B\\d*+S\\d*+$).*?(?:\\$|[\\d.][p-y]?[A-X])"));

    private final Run twoStates = new Run(TWO_STATES);
    private final Run moreStates = new Run(MORE_STATES);

    /** Takes the next line of prose. Returns where the RLE starts, if this line shows that there is some. */
    Optional<Start> add(Lines line) {
        Start earlier = twoStates.start == null ? moreStates.start : twoStates.start;
        if (twoStates.add(line)) {
            return Optional.ofNullable(twoStates.start);
        }
        if (moreStates.add(line)) {
            return Optional.ofNullable(moreStates.start);
        }
        return isDamaged(line)
                ? Optional.of(earlier == null ? new Start(line.number(), 0) : earlier)
                : Optional.empty();
    }

    /** Returns the start of a row such as {@code 3o} at the end of the text. It is RLE only if nothing else is there. */
    Optional<Start> loneRow() {
        return Optional.ofNullable(twoStates.start).filter(start -> twoStates.isRow());
    }

    /** Whether the line is RLE but for a few stray characters, which the reader will then name. */
    private static boolean isDamaged(Lines line) {
        if (!line.holds('$')) {
            return false;
        }
        int spaces = line.count(" \t");
        return line.count("oOAz") > 0
                && (spaces == 0 || line.last() == '!')
                && 6L * line.count(USUAL_SYMBOLS) >= 5L * (line.length() - spaces);
    }

    private static final class Run {
        private final Alphabet alphabet;
        private @Nullable Start start;
        private int lastLine;
        private int length;
        private boolean alive;
        private boolean counted;
        private boolean hasRows;
        private boolean leftLiveRow;

        /** Whether other words have come between cells on this line. The reader must then refuse them. */
        private boolean interrupted;

        Run(Alphabet alphabet) {
            this.alphabet = alphabet;
        }

        /** Goes through the line's words, and returns true as soon as the run is surely RLE. */
        boolean add(Lines line) {
            if (line.number() > lastLine + 1 && length < SHORTEST_WITHOUT_COUNT && !hasRows) {
                start = null;
            }
            lastLine = line.number();
            byte[] bytes = line.bytes();
            int at = line.start();
            while (at < line.end()) {
                int end = at;
                while (end < line.end() && alphabet.has(bytes[end])) {
                    end++;
                }
                int next = end == line.end() ? ' ' : bytes[end];
                boolean isWord = Lines.isSpace(next) || next == '!';
                if (isWord && at < end && addWord(line, at, end) && isSure(line, end)) {
                    return true;
                }
                if (!Lines.isSpace(next) && start != null) {
                    interrupted = hasRows && alive && length >= SHORTEST_WITHOUT_END;
                    start = interrupted ? start : null;
                }
                while (end < line.end() && BEFORE_A_WORD.indexOf(bytes[end]) < 0) {
                    end++;
                }
                at = end + 1;
            }
            start = interrupted ? null : start;
            interrupted = false;
            return false;
        }

        /** Adds a word of RLE's symbols. Returns whether it can be the one that shows the run to be RLE. */
        private boolean addWord(Lines line, int from, int to) {
            if (start == null) {
                if (!canStart(line, from, to)) {
                    return false;
                }
                start = new Start(line.number(), from - line.start());
                length = 0;
                alive = false;
                counted = false;
                hasRows = false;
                leftLiveRow = false;
            }
            boolean endsRow = false;
            for (int at = from; at < to; at++) {
                int symbol = line.bytes()[at];
                boolean isLive = alphabet.live.indexOf(symbol) >= 0;
                alive |= isLive;
                counted |= Numbers.isDigit(symbol);
                endsRow |= symbol == '$';
                hasRows |= alphabet.isWordlike ? leftLiveRow && isLive : endsRow;
                leftLiveRow |= alive && symbol == '$';
            }
            length += to - from;
            return !interrupted || endsRow;
        }

        private boolean canStart(Lines line, int from, int to) {
            int digits = from;
            while (digits < to && Numbers.isDigit(line.bytes()[digits])) {
                digits++;
            }
            if (digits == to) {
                return false;
            }
            String word = new String(line.bytes(), from, to - from, ISO_8859_1);
            boolean setApart = from == line.start() ? to == line.end() : line.bytes()[from - 1] == '`';
            return (setApart && !alphabet.isWordlike && word.startsWith("b"))
                    || alphabet.firstWord.matcher(word).lookingAt();
        }

        private boolean isSure(Lines line, int end) {
            boolean closed = end < line.end() && line.bytes()[end] == '!';
            return hasRows
                    ? alive && (closed || (end == line.end() && length >= SHORTEST_WITHOUT_END))
                    : closed && end + 1 == line.end() && isRow();
        }

        /** Whether the run has its lines to itself, and is no word such as "boo". */
        private boolean isRow() {
            return start != null
                    && start.column() == 0
                    && alive
                    && (counted || (!alphabet.isWordlike && length >= SHORTEST_WITHOUT_COUNT));
        }
    }
}
