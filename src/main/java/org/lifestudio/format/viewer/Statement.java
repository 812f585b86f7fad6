package org.lifestudio.format.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A command of LifeViewer's, in capitals, with the numbers that follow it and the words after those. */
record Statement(String command, Word first, List<Word> numbers, List<Word> rest) {
    /**
     * Starts a statement at every word that is neither a number nor a text. A colour's name so becomes one, which is passed
     * over. A script that is never closed gives none.
     */
    static List<Statement> allIn(List<String> comments) {
        List<Word> words = new ArrayList<>(Word.allIn(String.join("\n", comments)));
        while (!words.isEmpty() && !words.get(words.size() - 1).closesScript()) {
            words.remove(words.size() - 1);
        }
        List<Statement> statements = new ArrayList<>();
        for (int index = 0; index < words.size(); index++) {
            Word word = words.get(index);
            if (!word.isNumber() && !word.isQuoted()) {
                int end = index + 1;
                while (end < words.size() && words.get(end).isNumber()) {
                    end++;
                }
                statements.add(new Statement(
                        word.text().toUpperCase(Locale.ROOT),
                        word,
                        words.subList(index + 1, end),
                        words.subList(end, words.size())));
                index += word.text().matches("(?i)COLOU?R") ? 1 : 0; // The next word says what gets the colour.
            }
        }
        return statements;
    }

    boolean has(int count) {
        return numbers.size() >= count;
    }

    double number(int index) {
        return numbers.get(index).number();
    }

    /** Returns a label's text, which may come after the word FIXED. */
    Optional<Word> text() {
        return rest.stream()
                .skip(isFixed() ? 1 : 0)
                .limit(1)
                .filter(Word::isQuoted)
                .findAny();
    }

    /** Whether the word FIXED follows the numbers, which keeps an annotation at one size at any zoom. */
    boolean isFixed() {
        return !rest.isEmpty() && rest.get(0).text().equalsIgnoreCase("FIXED");
    }
}
