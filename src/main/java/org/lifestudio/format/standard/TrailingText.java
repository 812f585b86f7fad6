package org.lifestudio.format.standard;

import java.util.function.Predicate;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.unwrap.Block;
import org.lifestudio.format.unwrap.Lines;

/** The text that may follow a pattern whose format has no end mark, such as the rest of an email. */
final class TrailingText {
    private TrailingText() {}

    /**
     * Passes over the current line, which is not data, and all that follows. If data does follow, the line was a damaged
     * part of the pattern, and it is refused.
     */
    static void skip(Lines lines, Predicate<Lines> isData, String wanted, ReadingBuilder reading) {
        Block first = lines.fromThisLine();
        while (lines.next()) {
            if (isData.test(lines)) {
                lines.moveTo(first);
                throw new LifeException("This line is not " + wanted + ".");
            }
        }
        reading.warn("The text from line " + (first.linesBefore() + 1)
                + " on is not part of the pattern, and was left out.");
    }
}
