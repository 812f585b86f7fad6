package org.lifestudio.format.read;

import java.util.Optional;
import org.lifestudio.format.Reading;

/**
 * Finds a pattern in one of the standard formats by its content, and hands it to the reader of that format.
 *
 * <p>The first header line decides, wherever it stands. Text with no header is a pattern only if it passes tests that
 * ordinary words and numbers fail.
 */
final class FormatDetector {
    private static final String RUNS = "0123456789bo!";
    private static final String ANY_RUNS = RUNS + "$.BOA";
    private static final String BEFORE_A_WORD = " \t\"'([:=,;";

    /** A list of more pairs is a program's, and is read straight from its bytes as Life 1.06. */
    private static final int MOST_HOME_MADE_PAIRS = 1_000_000;

    private final Lines lines;
    private final ReadingBuilder reading;
    private int dataLines;
    private int pairs;
    private int firstRuns;

    /** The first of the comments that the current line is in or follows, and whether one of them places a block. */
    private int firstComment;

    private boolean placesBlock;
    private int firstOfLife105;

    private FormatDetector(Lines lines, ReadingBuilder reading) {
        this.lines = lines;
        this.reading = reading;
    }

    /** Empty if the text holds no such pattern. If it throws, {@code lines} is left at the faulty line. */
    static Optional<Reading> read(Lines lines, ReadingBuilder reading) {
        return new FormatDetector(lines, reading).read();
    }

    static boolean isFirstLineOfFormat(Lines line) {
        return line.startsWith("[m2]") || line.startsWith("#life 1.0") || line.startsWith("#mcell");
    }

    /**
     * Where a word starts that is RLE of several rows, up to its "!" or to the end of the line; or -1. Other words may
     * stand before it, unless they could be a damaged part of it.
     */
    static int startOfRuns(Lines line) {
        if (!line.holds('$')) {
            return -1;
        }
        byte[] bytes = line.bytes();
        int start = line.start();
        while (bytes[start] != '$') {
            start++;
        }
        while (start > line.start() && isRun(bytes[start - 1])) {
            start--;
        }
        boolean alive = false;
        int end = start;
        for (; end < line.end() && isRun(bytes[end]); end++) {
            alive |= bytes[end] == 'o';
        }
        boolean whole = alive && (end == line.end() ? end - start >= "bo$3o".length() : bytes[end] == '!');
        boolean startsWord = start == line.start()
                || (BEFORE_A_WORD.indexOf(bytes[start - 1]) >= 0
                        && !line.textUpTo(start).matches("[0-9bo\\s]*+"));
        return whole && startsWord ? start : -1;
    }

    private static boolean isRun(int symbol) {
        return Numbers.isDigit(symbol) || symbol == 'b' || symbol == 'o' || symbol == '$';
    }

    private Optional<Reading> read() {
        while (lines.next()) {
            if (isFirstLineOfFormat(lines)) {
                skipTo(lines.number());
                return Optional.of(
                        lines.first() == '['
                                ? MacrocellReader.read(lines, reading)
                                : lines.startsWith("#life")
                                        ? LifeReader.read(lines, reading)
                                        : MCellReader.read(lines, reading));
            }
            if (RleHeader.of(lines).isPresent()) {
                return Optional.of(rle(lines.number()));
            }
            classifyLine();
        }
        if (firstRuns > 0) {
            return Optional.of(rle(firstRuns));
        }
        if (firstOfLife105 > 0 || (pairs == dataLines && pairs > MOST_HOME_MADE_PAIRS)) {
            skipTo(Math.max(1, firstOfLife105));
            return Optional.of(LifeReader.read(lines, reading));
        }
        return PlaintextReader.read(lines, reading);
    }

    private void skipTo(int line) {
        lines.moveTo(0);
        while (lines.next() && lines.number() < line) {
            reading.prose(lines.text());
        }
    }

    private void classifyLine() {
        if (lines.isComment()) {
            firstComment = firstComment == 0 ? lines.number() : firstComment;
            placesBlock |= lines.startsWith("#p ") || (lines.startsWith("#p") && lines.length() == 2);
        } else if (!lines.isBlank()) {
            dataLines++;
            pairs += pairs == dataLines - 1 && LifeReader.isPair(lines) ? 1 : 0;
            firstRuns = firstRuns == 0 && resemblesRuns() ? lines.number() : firstRuns;
            if (firstOfLife105 == 0 && placesBlock && (PictureRow.resembles(lines) || LifeReader.isPair(lines))) {
                firstOfLife105 = firstComment;
            }
            firstComment = 0;
            placesBlock = false;
        }
    }

    /** Tolerates a few stray characters, so that the reader gets to name them. */
    private boolean resemblesRuns() {
        if (!lines.holds('$')) {
            boolean counted = lines.count("123456789") > 0 && lines.holds('o');
            boolean filled = lines.length() >= 40;
            return ((counted && dataLines == 1) || (filled && lines.holds('b'))) && lines.count(RUNS) == lines.length();
        }
        if (startOfRuns(lines) >= 0) {
            return true;
        }
        int spaces = lines.count(" \t");
        boolean closed = lines.bytes()[lines.end() - 1] == '!';
        return lines.count("oOA") > 0
                && (spaces == 0 || closed)
                && 6L * lines.count(ANY_RUNS) >= 5L * (lines.length() - spaces);
    }

    private Reading rle(int firstLine) {
        lines.moveTo(0);
        return RleReader.read(lines, reading, firstLine);
    }
}
