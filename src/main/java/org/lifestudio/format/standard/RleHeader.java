package org.lifestudio.format.standard;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lifestudio.format.unwrap.Lines;

/**
 * The line {@code x = 3, y = 3, rule = B3/S23}. A size that is absurd counts as 0, and other keys are passed over.
 *
 * @param start where it starts in the line's bytes; other words may stand before it
 * @param end where its rule starts, or if it has none, where it ends; cells may follow on the same line
 */
record RleHeader(long width, long height, boolean hasRule, int start, int end) {
    private static final String GAP = "[\\s,;\"]*+";
    private static final String OTHER_KEYS =
            "(?:(?:" + GAP + "(?!rule)[a-z_]++\\s*+=\\s*+[^\\s,;\"$!]++(?:,-?\\d++(?![^\\s,;]))?)*+)" + GAP;
    private static final Pattern HEADER = Pattern.compile("(?i)x\\s*+=\\s*+(-?\\d++)" + GAP + "y\\s*+=\\s*+(-?\\d++)"
            + OTHER_KEYS + "(?<rule>rule[a-z]*+\\s*+[=:][\\s\"]*+)?");
    private static final Pattern AFTER_RULE = Pattern.compile("(?i)" + OTHER_KEYS);

    /** Matches what can be no part of a rule: another key, a quote, a comment, or a word with a row's end in it. */
    private static final Pattern END_OF_RULE =
            Pattern.compile("(?i)[\\s,;]++[a-z_]++\\s*+=|\"|\\s(?:#|\\[\\[|[^\\s$!]*+[$!])|$");

    /** Matches the rest of a sentence such as "x = 3, y = 4 is where it starts". */
    private static final Pattern SENTENCE = Pattern.compile("(?!rule)[bo]*+[ac-np-z][a-z]*+ [^$]*+");

    private static final Pattern WORD = Pattern.compile("[^ \\t]++");

    /** Matches text that starts inside a rule: after a slash, colon or bar, or at one. */
    private static final Pattern INSIDE_RULE = Pattern.compile("(?<=[/:|])|\\s*+[/:|]");

    private static final Pattern CELLS =
            Pattern.compile("[\\d\\s]*+[bo][\\dbo\\s]*+|(?=.*[\\d.][A-X])[\\d.A-Xp-y\\s]++");
    private static final int LONGEST = 100_000;
    private static final int MOST_WORDS_IN_A_RULE = 24;

    /** Finds a header in the line. After other words it must have a rule, since prose too may say where x and y are. */
    static Optional<RleHeader> of(Lines line) {
        if (!line.holds('=')) {
            return Optional.empty();
        }
        String text = textFrom(line, line.start());
        Matcher header = HEADER.matcher(text);
        while (header.find()) {
            boolean hasRule = header.group("rule") != null;
            if (!hasRule
                    && SENTENCE.matcher(text)
                            .region(header.end(), text.length())
                            .matches()) {
                continue;
            }
            if (hasRule
                    || header.start() == (line.first() == '"' ? 1 : 0)
                    || line.startsWith("rule")
                    || line.first() == '#') {
                return Optional.of(new RleHeader(
                        size(header.group(1)),
                        size(header.group(2)),
                        hasRule,
                        line.start() + header.start(),
                        line.start() + header.end()));
            }
        }
        return Optional.empty();
    }

    /** Gives the reading the longest text that is a rule. Returns the offset in the line's bytes at which cells may start. */
    int readRule(Lines line, ReadingBuilder reading) {
        if (line.count("=") > (hasRule ? 3 : 2)) {
            line.markSkipped(); // The other keys are not saved.
        }
        if (!hasRule) {
            return end;
        }
        String text = textFrom(line, end);
        int limit = END_OF_RULE
                .matcher(text)
                .results()
                .findFirst()
                .map(MatchResult::start)
                .orElse(text.length());
        int length = lengthOfRule(text.substring(0, limit), reading);
        if (length > 0) {
            reading.rule(decoded(text.substring(0, length)));
        }
        String unused = text.substring(length, limit).strip();
        if (CELLS.matcher(unused).matches()) {
            return end + length;
        }
        if (!unused.isEmpty()) {
            reading.warn("The words \"" + decoded(unused) + "\" after the rule were left out.");
        }
        Matcher keys = AFTER_RULE.matcher(text).region(limit, text.length());
        return end + (keys.lookingAt() ? keys.end() : limit);
    }

    /**
     * Finds the most words that are a rule. If no words are, it returns all but the cells, for the refusal to quote. A rule is
     * never cut inside its notation or before a bare number, since what is left would be another rule.
     */
    private static int lengthOfRule(String text, ReadingBuilder reading) {
        List<Integer> ends = WORD.matcher(text)
                .results()
                .limit(MOST_WORDS_IN_A_RULE)
                .map(MatchResult::end)
                .toList();
        int beforeCells = text.length();
        for (int word = ends.size() - 1; word >= 0; word--) {
            int end = ends.get(word);
            String rest = text.substring(end).strip();
            boolean cells = CELLS.matcher(rest).matches();
            boolean inside = INSIDE_RULE
                            .matcher(text)
                            .region(end, text.length())
                            .useTransparentBounds(true)
                            .lookingAt()
                    || (!cells && !rest.isEmpty() && Numbers.isDigit(rest.charAt(0)));
            if (!inside && ends.size() > 1 && reading.isRule(decoded(text.substring(0, end)))) {
                return end;
            }
            beforeCells = cells && !inside ? end : beforeCells;
        }
        return ends.isEmpty() ? 0 : beforeCells;
    }

    /** Returns the line from an offset on, with a character for each byte so that offsets stay true. */
    private static String textFrom(Lines line, int at) {
        return new String(line.bytes(), at, Math.min(line.end() - at, LONGEST), ISO_8859_1);
    }

    private static String decoded(String bytes) {
        return new String(bytes.getBytes(ISO_8859_1), UTF_8).replaceFirst("(?<![\\s,;])[\\s,;]++$", "");
    }

    private static long size(String digits) {
        return digits.length() > 18 ? 0 : Math.max(0, Long.parseLong(digits));
    }
}
