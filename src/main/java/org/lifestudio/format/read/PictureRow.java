package org.lifestudio.format.read;

import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.Limits;

/** A row of a picture, such as {@code ..O.O}, as plaintext and Life 1.05 draw them. */
final class PictureRow {
    static final String ALIVE = "O*oX";
    private static final String SYMBOLS = "." + ALIVE;
    private static final String COUNTED_SYMBOLS = SYMBOLS + "0123456789";

    private PictureRow() {}

    /** David Bell's variant has repeat counts. */
    static boolean matches(Lines line, boolean counted) {
        return !line.isBlank()
                && line.count(counted ? COUNTED_SYMBOLS : SYMBOLS) == line.length()
                && !Numbers.isDigit(line.bytes()[line.end() - 1]);
    }

    /** Whether a line is too much like a row to be passed over as prose. */
    static boolean resembles(Lines line) {
        int letters = line.length() - line.count(" \t");
        return line.count(".O*") > 0 && 5 * line.count(SYMBOLS) >= 3 * letters;
    }

    static void read(Lines line, long left, long y, boolean counted, CellCollector cells) {
        long x = left;
        long count = 0;
        for (int at = line.start(); at < line.end(); at++) {
            int symbol = line.bytes()[at];
            if (counted && Numbers.isDigit(symbol) && at + 1 < line.end()) {
                count = Numbers.append(count, symbol);
                Limits.requireCells(count);
                continue;
            }
            if (symbol != '.' && ALIVE.indexOf(symbol) < 0) {
                throw new LifeException("The character " + line.quote(at)
                        + " does not belong in a pattern's picture, where . is a dead cell and O or * a live one.");
            }
            if (symbol != '.') {
                cells.add(x, y, Math.max(1, count));
            }
            x += Math.max(1, count);
            count = 0;
        }
    }
}
