package org.lifestudio.format.rulefile;

import static java.util.stream.Collectors.joining;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.lifestudio.core.feedback.LifeException;

/**
 * The text of a rule file, or of one of its sections.
 *
 * @param source what a refusal calls the file
 * @param firstLine the number that the first line has in that file
 */
public record RuleText(String source, int firstLine, String text) {
    /** Gives each line that is not blank, without its comment. A refusal gains the file and the line. */
    void forEachLine(Consumer<String> reader) {
        int number = firstLine;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); number++) {
            String line = lines.next().split("#", 2)[0].strip();
            try {
                if (!line.isEmpty()) {
                    reader.accept(line);
                }
            } catch (LifeException refusal) {
                throw refusal(number, refusal.getMessage());
            }
        }
    }

    /** What follows the first line that starts with the tag, up to the next section. */
    Optional<RuleText> section(String tag) {
        List<String> lines = text.lines().map(String::strip).toList();
        int start =
                (int) lines.stream().takeWhile(line -> !line.startsWith(tag)).count() + 1;
        if (start > lines.size()) {
            return Optional.empty();
        }
        String body = lines.stream()
                .skip(start)
                .takeWhile(line -> !line.matches("@[A-Z].*"))
                .collect(joining("\n"));
        return Optional.of(new RuleText(source, firstLine + start, body));
    }

    /** For a fault of the whole, which shows only at its end. */
    LifeException refusalAtEnd(String why) {
        return refusal(firstLine + (int) Math.max(0, text.lines().count() - 1), why);
    }

    /** The word as a number within limits. */
    static int number(String word, int least, int most, String what) {
        if (!word.matches("[0-9]{1,9}") || Integer.parseInt(word) < least || Integer.parseInt(word) > most) {
            throw new LifeException(what + " must be a number from " + least + " to " + most + ", not \""
                    + word.substring(0, Math.min(40, word.length())) + "\".");
        }
        return Integer.parseInt(word);
    }

    private LifeException refusal(int line, String why) {
        return new LifeException("The rule file " + source + " has a fault at line " + line + ": " + why);
    }
}
