package org.lifestudio.format.read;

import java.util.Optional;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.RuleLookup;
import org.lifestudio.format.Apgcode;
import org.lifestudio.format.Reading;

/**
 * Finds the pattern in a text by its content, and hands it to the reader of its format.
 *
 * <p>The first header line decides, wherever it stands. Text with no header is a pattern only if it passes tests that
 * ordinary words and numbers fail.
 */
final class FormatDetector {
    private static final String RUNS = "0123456789bo!";
    private static final String ANY_RUNS = RUNS + "$.BOA";

    private final Lines lines;
    private final ReadingBuilder reading;
    private int nonBlankLines;
    private int dataLines;
    private int pairs;
    private int firstRuns;
    private int firstBlock;
    private int firstData;

    private FormatDetector(Lines lines, RuleLookup rules) {
        reading = new ReadingBuilder(lines, rules);
        this.lines = lines;
    }

    /** Empty if the text holds no pattern. If it throws, {@code lines} is left at the faulty line. */
    static Optional<Reading> read(Lines lines, RuleLookup rules) {
        return new FormatDetector(lines, rules).read();
    }

    private Optional<Reading> read() {
        while (lines.next()) {
            if (lines.startsWith("[m2]")) {
                skipWhatCameBefore();
                return Optional.of(MacrocellReader.read(lines, reading));
            }
            if (lines.startsWith("#life 1.0")) {
                skipWhatCameBefore();
                return Optional.of(LifeReader.read(lines, reading));
            }
            if (lines.startsWith("#mcell")) {
                skipWhatCameBefore();
                return Optional.of(MCellReader.read(lines, reading));
            }
            if (RleHeader.of(lines).isPresent()) {
                return Optional.of(rle(lines.number()));
            }
            classifyLine();
        }
        return readWithoutHeader();
    }

    private void skipWhatCameBefore() {
        if (nonBlankLines > 0) {
            lines.markSkipped();
        }
    }

    private void classifyLine() {
        nonBlankLines += lines.isBlank() ? 0 : 1;
        if (firstBlock == 0 && (lines.startsWith("#p ") || (lines.startsWith("#p") && lines.length() == 2))) {
            firstBlock = lines.number();
        }
        if (lines.isBlank() || lines.isComment()) {
            return;
        }
        firstData = dataLines++ == 0 ? lines.number() : firstData;
        pairs += pairs == dataLines - 1 && LifeReader.isPair(lines) ? 1 : 0;
        firstRuns = firstRuns == 0 && resemblesRuns() ? lines.number() : firstRuns;
    }

    /** Tolerates a few stray characters, so that the reader gets to name them. */
    private boolean resemblesRuns() {
        if (lines.count("$") == 0) {
            boolean counted = lines.count("0123456789") > 0 && lines.count("o") > 0;
            boolean filled = lines.length() >= 40;
            return ((counted && dataLines == 1) || (filled && lines.count("b") > 0))
                    && lines.count(RUNS) == lines.length();
        }
        if (startsWithWholeRuns()) {
            return true;
        }
        int spaces = lines.count(" \t");
        boolean closed = lines.bytes()[lines.end() - 1] == '!';
        return lines.count("oOA") > 0
                && (spaces == 0 || closed)
                && 6L * lines.count(ANY_RUNS) >= 5L * (lines.length() - spaces);
    }

    /** Whether the line starts with RLE of several rows that ends in "!". Anything may follow. */
    private boolean startsWithWholeRuns() {
        int at = lines.start();
        boolean rows = false;
        boolean alive = false;
        for (; at < lines.end() && lines.bytes()[at] != '!' && "0123456789bo$".indexOf(lines.bytes()[at]) >= 0; at++) {
            rows |= lines.bytes()[at] == '$';
            alive |= lines.bytes()[at] == 'o';
        }
        return rows && alive && at < lines.end() && lines.bytes()[at] == '!';
    }

    private Optional<Reading> readWithoutHeader() {
        if (firstRuns > 0) {
            return Optional.of(rle(firstRuns));
        }
        if (dataLines > 0 && (pairs == dataLines || (firstBlock > 0 && firstBlock < firstData))) {
            lines.moveTo(1);
            return Optional.of(LifeReader.read(lines, reading));
        }
        if (dataLines == 1) {
            lines.moveTo(firstData);
            if (Apgcode.matches(lines.text())) {
                if (nonBlankLines > 1) {
                    lines.markSkipped(); // The comments around the code.
                }
                Pattern cells = Apgcode.decode(lines.text());

                reading.hashLine("#N " + lines.text());
                return Optional.of(reading.finish(Cells.of(cells)));
            }
            if (CatagolueLink.matches(lines.text())) {
                lines.markSkipped(); // A pattern written over it would be no link.
                return CatagolueLink.read(lines.text(), reading);
            }
        }
        lines.moveTo(0);
        return PlaintextReader.read(lines, reading);
    }

    private Reading rle(int firstLine) {
        lines.moveTo(0);
        return RleReader.read(lines, reading, firstLine);
    }
}
