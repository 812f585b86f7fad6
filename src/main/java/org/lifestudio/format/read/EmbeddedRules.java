package org.lifestudio.format.read;

import java.util.Optional;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.rulefile.RulePlace;
import org.lifestudio.format.rulefile.RuleText;

/** The rule files in a pattern's own text. Each runs from its {@code @RULE} line to the next, or to the next pattern. */
final class EmbeddedRules {
    private EmbeddedRules() {}

    static RulePlace in(byte[] text, String sourceName) {
        return new RulePlace(
                "the pattern's own text", true, fileName -> find(new Lines(text, Progress.NONE), fileName, sourceName));
    }

    static boolean startsAt(Lines line) {
        return line.startsWith("@rule ");
    }

    private static Optional<RuleText> find(Lines lines, String fileName, String sourceName) {
        while (fileName.endsWith(".rule") && lines.next()) {
            if (startsAt(lines) && fileName.equalsIgnoreCase(lines.text().split("\\s+", 3)[1] + ".rule")) {
                int first = lines.number();
                StringBuilder text = new StringBuilder();
                boolean defined = false; // Until then, a pattern is an example in the rule's description.
                do {
                    defined |= lines.startsWith("@table") || lines.startsWith("@tree");
                    text.append(lines.text()).append('\n');
                } while (!lines.isFenced()
                        && lines.next()
                        && !startsAt(lines)
                        && !(defined && RleHeader.of(lines).isPresent()));
                return Optional.of(new RuleText(sourceName, first, text.toString()));
            }
        }
        return Optional.empty();
    }
}
