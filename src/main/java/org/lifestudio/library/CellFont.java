package org.lifestudio.library;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.cells.PatternBuilder;
import org.lifestudio.core.feedback.LifeException;

/** Writes text in cells: capitals, digits and punctuation, five cells high. The letters are drawn in font.txt. */
public final class CellFont {
    private static final int HEIGHT = 5;
    private static final int SPACE = 3;
    private static final Map<Integer, Pattern> LETTERS = load();

    private CellFont() {}

    /**
     * Returns one line of text with its top-left at the origin. Small letters become capitals, and accents are left
     * off.
     */
    public static Pattern write(String text) {
        String plain = Normalizer.normalize(text.strip().toUpperCase(Locale.ROOT), Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .replace('’', '\'');
        Pattern cells = Pattern.EMPTY;
        long x = 0;
        for (int character : plain.codePoints().toArray()) {
            Pattern letter = LETTERS.get(character);
            if (letter != null) {
                cells = cells.union(letter.moved(x, 0));
                x += letter.bounds().orElseThrow().width() + 1;
            } else if (Character.isWhitespace(character)) {
                x += SPACE;
            } else {
                throw new LifeException("The font has no “" + Character.toString(character)
                        + "”. It has A to Z, digits and common punctuation.");
            }
        }
        if (cells.isEmpty()) {
            throw new LifeException("Type a word first.");
        }
        return cells;
    }

    /**
     * Reads font.txt. Each section is a line that names some letters, and then their rows, with spaces between the
     * letters.
     */
    private static Map<Integer, Pattern> load() {
        List<String[]> lines = Paragraphs.text(CellFont.class, "font.txt")
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> line.split(" +"))
                .toList();
        Map<Integer, Pattern> letters = new HashMap<>();
        for (int section = 0; section < lines.size(); section += 1 + HEIGHT) {
            String[] names = lines.get(section);
            for (int column = 0; column < names.length; column++) {
                letters.put(
                        names[column].codePointAt(0), letter(lines.subList(section + 1, section + 1 + HEIGHT), column));
            }
        }
        return letters;
    }

    private static Pattern letter(List<String[]> rows, int column) {
        PatternBuilder cells = new PatternBuilder();
        for (int y = 0; y < HEIGHT; y++) {
            String row = rows.get(y)[column];
            for (int x = row.indexOf('O'); x >= 0; x = row.indexOf('O', x + 1)) {
                cells.add(x, y);
            }
        }
        return cells.build();
    }
}
