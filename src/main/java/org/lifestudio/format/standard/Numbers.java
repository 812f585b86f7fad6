package org.lifestudio.format.standard;

import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.unwrap.Lines;

/** Reads the whole numbers on a line, straight from its bytes. */
public final class Numbers {
    private final Lines lines;
    private final String errorMessage;
    private int at;

    /** Takes the message with which a line that holds anything else is refused. */
    Numbers(Lines lines, String errorMessage) {
        this.lines = lines;
        this.errorMessage = errorMessage;
    }

    /** Appends a digit to a count or coordinate. A count may be as large as the whole width of the plane. */
    public static long append(long number, int digit) {
        if (number > Pattern.PLANE.width() / 10) {
            throw new LifeException("A number is past the limit of the plane, 1.5 × 2^60.");
        }
        return 10 * number + digit - '0';
    }

    public static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    /** Fills the array from the current line, after its first few bytes. Spaces, commas or semicolons separate the numbers. */
    void read(int skipped, long[] numbers) {
        at = lines.start() + skipped;
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = next(lines.bytes(), lines.end());
        }
        for (; at < lines.end(); at++) {
            if (!isSeparator(lines.bytes()[at])) {
                throw new LifeException(errorMessage);
            }
        }
    }

    private long next(byte[] bytes, int end) {
        int i = at;
        while (i < end && isSeparator(bytes[i])) {
            i++;
        }
        boolean negative = i < end && bytes[i] == '-';
        i += negative || (i < end && bytes[i] == '+') ? 1 : 0;
        int first = i;
        long number = 0;
        while (i < end && isDigit(bytes[i])) {
            number = append(number, bytes[i++]);
        }
        if (i == first || (i < end && !isSeparator(bytes[i]))) {
            throw new LifeException(errorMessage);
        }
        at = i;
        return negative ? -number : number;
    }

    private static boolean isSeparator(int character) {
        return Lines.isSpace(character) || character == ',' || character == ';';
    }
}
