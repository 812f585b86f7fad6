package org.lifestudio.format.viewer;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word, a number or a text in double quotes, inside {@code [[ ... ]]}.
 *
 * @param start where it stands in the comments, once they are joined by line breaks
 */
public record Word(String text, int start) {
    private static final String CLOSING = "]]";
    private static final Pattern ANY = Pattern.compile("\"(?:[^\"\\\\\\n]|\\\\.)*+\"|]]|(?:(?!]])\\S)++");

    /** Matches the brackets before a space or a command. A wiki's [[Link]] has neither, so it is no script. */
    private static final Pattern OPENING = Pattern.compile("\\[\\[(?=[A-Z]*+\\s)");

    private static final String DECIMAL = "-?(?:[0-9]{1,18}(?:\\.[0-9]*)?|\\.[0-9]+)";
    private static final Pattern NUMBER = Pattern.compile("(" + DECIMAL + ")(?:/([1-9][0-9]{0,17}))?");
    private static final Pattern ESCAPE = Pattern.compile("\\\\.|##");

    /** Returns the words after each {@code [[}, up to and with its {@code ]]}. */
    public static List<Word> allIn(String comments) {
        List<Word> words = new ArrayList<>();
        Matcher opening = OPENING.matcher(comments);
        Matcher next = ANY.matcher(comments);
        boolean more = opening.find() && next.find(opening.end());
        while (more) {
            Word word = new Word(next.group(), next.start());
            words.add(word);
            more = word.closesScript() ? opening.find(word.end()) && next.find(opening.end()) : next.find();
        }
        return words;
    }

    static boolean opensScript(String comment) {
        return OPENING.matcher(comment + "\n").find();
    }

    /** Returns any text in quotes, with the characters escaped that LifeViewer would take for something else. */
    static String quoted(String text) {
        return '"'
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("#", "##")
                        .replaceAll("\\R", "\\\\n")
                + '"';
    }

    /** Returns a number with no exponent and at most four decimals. */
    static String spelled(double number) {
        return BigDecimal.valueOf(number)
                .setScale(4, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    public int end() {
        return start + text.length();
    }

    boolean closesScript() {
        return text.equals(CLOSING);
    }

    boolean isQuoted() {
        return text.length() >= 2 && text.startsWith("\"") && text.endsWith("\"");
    }

    boolean isNumber() {
        return NUMBER.matcher(text).matches();
    }

    /** Reads a word that {@link #isNumber}, which may be a fraction such as -1/12. */
    double number() {
        String[] parts = text.split("/", 2);
        return Double.parseDouble(parts[0]) / (parts.length == 1 ? 1 : Double.parseDouble(parts[1]));
    }

    /** Reads a word that {@link #isQuoted}. */
    String unquoted() {
        return ESCAPE.matcher(text.substring(1, text.length() - 1))
                .replaceAll(escape -> escape.group().equals("\\n")
                        ? "\n"
                        : Matcher.quoteReplacement(escape.group().substring(1)));
    }
}
