package org.lifestudio.format.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The line {@code x = 3, y = 3, rule = B3/S23}. A size that is absurd counts as 0, and a missing rule is empty.
 *
 * @param followsText whether other words stand before it on the line
 * @param end where the header ends in the line's bytes; data may follow
 */
record RleHeader(long width, long height, String rule, boolean followsText, int end) {
    private static final Pattern HEADER = Pattern.compile(
            "(?i)x\\s*+=\\s*+(-?\\d++)[\\s,;]*+y\\s*+=\\s*+(-?\\d++)[\\s,;]*+(?:rule\\s*+=\\s*+(\\S*+))?");
    private static final int LONGEST = 5000;

    /** A header that follows other words must name a rule, since prose too may say where x and y are. */
    static Optional<RleHeader> of(Lines line) {
        int length = Math.min(line.length(), LONGEST);
        if (line.isComment() || !holdsEqualsSign(line.bytes(), line.start(), line.start() + length)) {
            return Optional.empty();
        }
        Matcher header = HEADER.matcher(new String(line.bytes(), line.start(), length, ISO_8859_1));
        while (header.find()) {
            if (header.group(3) != null) {
                int ruleStart = line.start() + header.start(3);
                String rule =
                        new String(line.bytes(), ruleStart, header.group(3).length(), UTF_8);
                boolean punctuated = rule.endsWith(",") || rule.endsWith(";");
                return Optional.of(of(header, punctuated ? rule.substring(0, rule.length() - 1) : rule, line));
            }
            if (header.start() == 0) {
                return Optional.of(of(header, "", line));
            }
        }
        return Optional.empty();
    }

    private static RleHeader of(Matcher header, String rule, Lines line) {
        return new RleHeader(
                size(header.group(1)), size(header.group(2)), rule, header.start() > 0, line.start() + header.end());
    }

    private static long size(String digits) {
        return digits.length() > 18 ? 0 : Math.max(0, Long.parseLong(digits));
    }

    private static boolean holdsEqualsSign(byte[] bytes, int from, int to) {
        for (int at = from; at < to; at++) {
            if (bytes[at] == '=') {
                return true;
            }
        }
        return false;
    }
}
