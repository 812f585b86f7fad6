package org.lifestudio.format.homemade;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A line, seen as a row of a picture.
 *
 * @param text without a frame or quotes around it, and with true, false, 1.0 and 0.0 as single digits
 * @param symbols the different characters that could be cells, up to one more than a picture can have
 */
record Row(String text, Set<Integer> symbols) {
    static final String SEPARATORS = ",;\t|";

    private static final int MOST_SYMBOLS = 2;

    private static final Pattern ENCLOSED =
            Pattern.compile("\\s*+(?:\\|(.*)\\||\"([^\"]{2,}+)\"[,;]*+|'([^']{2,}+)',?)");
    private static final Pattern WORDS =
            Pattern.compile("(?i)(?:[\\s,;\"]*+(?:true|false|[01]\\.0*+)(?![^\\s,;\"])){2,}+[\\s,;\"]*+");

    /** Matches up to four numbers, such as "20 20" or "10 x 8", that could not be a row of 0s and 1s. */
    private static final Pattern SIZE = Pattern.compile(
            "(?=.*[2-9]|.*10.*[^\\d]\\d|.*\\d[^\\d].*10)[\\s,;]*+[1-9]\\d{0,5}(?:[\\s,;x×]++(?:0|[1-9]\\d{0,5})){0,3}[,;]*+");

    private static final Pattern NUMBERS = Pattern.compile("\\s*+[1-9]\\d{1,3}([\\s,;x×]++[1-9]\\d{1,3})?");
    private static final int LONGEST_SIZE = 200;

    static Row of(String line) {
        String text = ENCLOSED.matcher(line).matches() ? ENCLOSED.matcher(line).replaceFirst("$1$2$3") : line;
        if (WORDS.matcher(text).matches()) {
            text = text.replaceAll("(?i)true", "1").replaceAll("(?i)false", "0").replaceAll("\\.0*+", "");
        }
        text = text.replace("\uFE0F", ""); // That character only asks for an emoji in colour.
        Set<Integer> symbols = new LinkedHashSet<>();
        cellsIn(text).takeWhile(symbol -> symbols.size() <= MOST_SYMBOLS).forEach(symbols::add);
        return new Row(text, symbols);
    }

    static boolean isSymbol(int character) {
        return character != ' ' && character != '"' && character != '\'' && SEPARATORS.indexOf(character) < 0;
    }

    /** Whether one picture could be drawn in these symbols. */
    static boolean isAlphabet(Set<Integer> symbols) {
        return symbols.size() <= MOST_SYMBOLS;
    }

    boolean couldBeDrawn() {
        return isAlphabet(symbols) && !isSize();
    }

    boolean isSize() {
        return text.length() <= LONGEST_SIZE && SIZE.matcher(text).matches();
    }

    /** Whether the row is one or two numbers of a few digits, which may be a size even if they are all 0s and 1s. */
    boolean isNumbers() {
        return NUMBERS.matcher(text).matches();
    }

    IntStream cells() {
        return cellsIn(text);
    }

    int cellCount() {
        return (int) cells().count();
    }

    private static IntStream cellsIn(String text) {
        return text.codePoints().filter(Row::isSymbol);
    }
}
