package org.lifestudio.format.standard;

import java.util.regex.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.unwrap.Lines;

/** A row of a picture, such as {@code ..O.O}, as plaintext and Life 1.05 draw them. */
final class PictureRow {
    static final String ALIVE = "O*oX";
    private static final String SYMBOLS = "." + ALIVE;
    private static final Pattern COUNTED = Pattern.compile("(?:(?:[1-9]\\d{0,4})?[.O*oX])++");

    private PictureRow() {}

    static boolean matches(Lines line) {
        return !line.isBlank() && line.count(SYMBOLS) == line.length();
    }

    /** Whether the line is a row that may have the repeat counts of David Bell's plaintext, as {@code 8...O} has. */
    static boolean matchesWithCounts(Lines line) {
        return matches(line) || COUNTED.matcher(line.text()).matches();
    }

    /** Whether the line moves the cursor in David Bell's plaintext, as {@code 6k21h@!} does. */
    static boolean isCursor(Lines line) {
        return line.last() == '!' && line.text().endsWith("@!");
    }

    /** Whether a line is too much like a row to be passed over as prose. */
    static boolean resembles(Lines line) {
        int letters = line.length() - line.count(" \t");
        return matches(line) || (line.count(".O*") > 0 && 5 * line.count(SYMBOLS) >= 3 * letters);
    }

    /** Adds the live cells of a row. If the row has no dots, spaces are its dead cells. */
    static void read(Lines line, long left, long y, CellCollector cells) {
        int dead = line.holds('.') ? '.' : ' ';
        for (int at = line.start(); at < line.end(); at++) {
            int symbol = line.bytes()[at];
            if (symbol == dead) {
                continue;
            }
            if (ALIVE.indexOf(symbol) < 0) {
                throw new LifeException("The character " + line.quote(at)
                        + " does not belong in a pattern's picture, where . is a dead cell and O or * a live one.");
            }
            cells.add(left + at - line.start(), y, 1);
        }
    }
}
