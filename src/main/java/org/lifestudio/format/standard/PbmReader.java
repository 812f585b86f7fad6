package org.lifestudio.format.standard;

import java.util.ArrayList;
import java.util.List;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.Reading;
import org.lifestudio.format.unwrap.Lines;

/** Reads a plain PBM: {@code P1}, a width, a height, and then a 0 or a 1 for each cell, whatever its line ends. */
final class PbmReader {
    private static final int LONGEST_SIDE_IN_DIGITS = 9;

    private PbmReader() {}

    /** Whether the line is {@code P1} and a size follows. With no size it is a title, and means a period of 1. */
    static boolean startsAt(Lines line) {
        if (!line.startsWith("p1") || (line.length() > 2 && !Lines.isSpace(line.bytes()[line.start() + 2]))) {
            return false;
        }
        Lines ahead = line.copy();
        return readSize(ahead, new ArrayList<>()) >= 0;
    }

    /** Reads on from the {@code P1} line. */
    static Reading read(Lines lines, ReadingBuilder reading) {
        reading.markHoldsMore(); // No format that can be written keeps the picture's size.
        List<Long> size = new ArrayList<>();
        int at = readSize(lines, size);
        long width = size.get(0);
        long pixels = width * size.get(1);
        CellCollector cells = new CellCollector(lines);
        long read = 0;
        while (true) {
            for (; at < lines.end() && lines.bytes()[at] != '#'; at++) {
                int symbol = lines.bytes()[at];
                if (Lines.isSpace(symbol)) {
                    continue;
                }
                if (read == pixels) {
                    reading.warn("The text from line " + lines.number()
                            + " on is past the picture's size, and was left out.");
                    return reading.finish(cells.build());
                }
                if (symbol == '1') {
                    cells.add(read % width, read / width, 1);
                } else if (symbol != '0') {
                    throw new LifeException("The character " + lines.quote(at) + " does not belong in a PBM picture.");
                }
                read++;
            }
            if (!lines.next()) {
                break;
            }
            at = lines.start();
        }
        if (read < pixels) {
            reading.warn("The picture has fewer pixels than its size says: it may have been cut short.");
        }
        return reading.finish(cells.build());
    }

    /** Reads the two numbers after {@code P1}. Returns the offset after them in the line's bytes, or -1 if there are none. */
    private static int readSize(Lines lines, List<Long> size) {
        int at = lines.start() + "P1".length();
        while (size.size() < 2) {
            if (at == lines.end() || lines.bytes()[at] == '#') {
                if (!lines.next()) {
                    return -1;
                }
                at = lines.start();
            } else if (Lines.isSpace(lines.bytes()[at])) {
                at++;
            } else {
                long side = 0;
                int last = Math.min(lines.end(), at + LONGEST_SIDE_IN_DIGITS);
                for (; at < last && Numbers.isDigit(lines.bytes()[at]); at++) {
                    side = Numbers.append(side, lines.bytes()[at]);
                }
                if (side == 0 || (at < lines.end() && !Lines.isSpace(lines.bytes()[at]))) {
                    return -1;
                }
                size.add(side);
            }
        }
        return at;
    }
}
