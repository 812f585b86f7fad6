package org.lifestudio.core.feedback;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;

/** Reads and writes whole numbers in the forms that people use. */
public final class Counts {
    private static final int MOST_DIGITS_IN_BRIEF = 12;

    private Counts() {}

    /** Reads a whole number written as 1000, 1,000, 10^3, 10**3, 1e3 or 2.5e3. It returns nothing for any other text. */
    public static Optional<BigInteger> parse(String text) {
        if (text.matches("[0-9]{1,19}(\\.[0-9]{1,19})?[eE][0-9]{1,3}")) {
            BigDecimal number = new BigDecimal(text).stripTrailingZeros();
            return number.scale() <= 0 ? Optional.of(number.toBigInteger()) : Optional.empty();
        }
        if (!text.matches("[0-9]{1,30}|[0-9]{1,3}(,[0-9]{3}){1,9}|[0-9]{1,19}(\\^|\\*\\*)[0-9]{1,3}")) {
            return Optional.empty();
        }
        String[] parts = text.replace(",", "").split("\\^|\\*\\*", -1);
        return Optional.of(new BigInteger(parts[0]).pow(parts.length == 1 ? 1 : Integer.parseInt(parts[1])));
    }

    public static String exact(Number count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Returns a count with its noun, such as "1 cell" or "1,000 cells". */
    public static String of(long count, String noun) {
        return exact(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** Writes a number in full if it has at most 12 digits, and otherwise in the form 1.153×10^18. */
    public static String brief(BigInteger count) {
        String digits = count.toString();
        return digits.length() <= MOST_DIGITS_IN_BRIEF
                ? exact(count)
                : digits.charAt(0) + "." + digits.substring(1, 4) + "×10^" + (digits.length() - 1);
    }
}
