package org.lifestudio.format.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lifestudio.core.Symmetry;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.Apgcode;
import org.lifestudio.format.HashSoup;
import org.lifestudio.format.Reading;
import org.lifestudio.format.standard.ReadingBuilder;

/** Reads a link to a soup or an object on Catagolue. The link spells out the cells, so nothing is fetched. */
public final class CatagolueLink {
    private static final Pattern LINK = Pattern.compile("(?i)<?(?:https?://)?(?:www\\.)?"
            + "(?:catagolue\\.(?:hatsya|appspot)\\.com|gol\\.hatsya\\.co\\.uk)/([^\\s?#>]*+)(?:[?#]\\S*+|>)?");

    private CatagolueLink() {}

    /** Whether the text is a link to any of Catagolue's pages. */
    public static boolean matches(String text) {
        return LINK.matcher(text).matches();
    }

    /** Reads the pattern of a link, or returns nothing if the text is no Catagolue link. */
    static Optional<Reading> read(String text, ReadingBuilder reading) {
        Matcher link = LINK.matcher(text);
        if (!link.matches()) {
            return Optional.empty();
        }
        List<String> path = Arrays.stream(link.group(1).split("/"))
                .map(CatagolueLink::decoded)
                .toList();
        String page = path.isEmpty() ? "" : path.get(0);
        reading.markHoldsMore();
        reading.comment(text);
        if (page.equals("hashsoup") && path.size() >= 3) {
            HashSoup soup = new HashSoup(Symmetry.parse(path.get(1)), path.get(2));
            path.stream().skip(3).findFirst().ifPresent(reading::rule);
            reading.hashLine("#N Soup " + soup.text());
            return Optional.of(reading.finish(Cells.of(soup.cells())));
        }
        if (page.equals("object") && path.size() >= 2) {
            path.stream().skip(2).findFirst().ifPresent(reading::rule);
            reading.hashLine("#N " + path.get(1));
            return Optional.of(reading.finish(Cells.of(Apgcode.decode(path.get(1)))));
        }
        throw new LifeException("A Catagolue link opens if it leads to a soup, as in /hashsoup/C1/TEXT/b3s23,"
                + " or to an object, as in /object/xq4_153/b3s23.");
    }

    /** Decodes a segment of the path. A plus sign stays a plus sign, as in {@code D2_+1}. */
    private static String decoded(String segment) {
        try {
            return URLDecoder.decode(segment.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException malformed) {
            throw new LifeException("The link is damaged: two hexadecimal digits must follow each %.", malformed);
        }
    }
}
