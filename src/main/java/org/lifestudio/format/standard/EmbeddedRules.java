package org.lifestudio.format.standard;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.FileRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Reading;
import org.lifestudio.format.rulefile.RuleFile;
import org.lifestudio.format.rulefile.RulePlace;
import org.lifestudio.format.rulefile.RuleText;
import org.lifestudio.format.unwrap.Block;
import org.lifestudio.format.unwrap.Blocks;
import org.lifestudio.format.unwrap.Lines;

/**
 * The rule files in a pattern's own text. Each reaches from its {@code @RULE} line to the next one, to the next pattern
 * or to the end of its block. Golly allows only comments after macrocell nodes, so there each line starts with
 * {@code #T}.
 */
public final class EmbeddedRules {
    private static final String COMMENT_TAG = "#T ";

    private EmbeddedRules() {}

    /** Returns the rule's text as it can follow a pattern. Whatever would end it early has become a comment. */
    public static List<String> lines(FileRule rule) {
        Stream<String> body = RuleFile.sections(rule)
                .lines()
                .map(line -> line.replaceAll("\\p{Cc}", " ").strip())
                .flatMap(line -> endsRule(line) ? defused(line) : Stream.of(line));
        return Stream.concat(Stream.of("@RULE " + rule.name()), body).toList();
    }

    /** Returns one of those lines as it stands in a macrocell file. */
    public static String asComment(String line) {
        return (COMMENT_TAG + line).strip();
    }

    /** Returns the rule files that were found in a text as a place to look for a rule. */
    public static RulePlace in(byte[] text, List<Section> ruleFiles, String sourceName) {
        return new RulePlace(
                "the pattern's own text",
                fileName -> ruleFiles.stream()
                        .filter(rule -> fileName.equalsIgnoreCase(rule.label() + ".rule"))
                        .findFirst()
                        .map(rule -> {
                            Lines lines = new Lines(text, rule.block(), Progress.NONE);
                            lines.next();
                            return readRule(lines, sourceName);
                        }));
    }

    static boolean startsAt(Lines line) {
        return line.startsWith("@rule ") || line.startsWith("@rule\t") || line.startsWith("#t @rule ");
    }

    /** Whether the line starts a table or tree that has no {@code @RULE} line, as older files do. */
    static boolean isBareTable(Lines line) {
        return line.startsWith("n_states:") || line.startsWith("num_states=") || line.startsWith("neighborhood:");
    }

    /** Returns the name on a {@code @RULE} line. */
    static String name(Lines line) {
        return text(line, line.isComment()).split("\\s+", 3)[1];
    }

    /** Moves from a rule's first line to its last. Until its first section, a pattern is an example in its description. */
    static void moveToLastLine(Lines lines) {
        boolean tagged = lines.isComment();
        boolean inSection = isBareTable(lines);
        Block last = lines.fromThisLine();
        while (lines.next() && !startsAt(lines) && !(inSection && startsPattern(lines))) {
            inSection |= text(lines, tagged).startsWith("@");
            last = lines.fromThisLine();
        }
        lines.moveTo(last);
    }

    /** Reads a rule file that stands by itself, as an empty board in its rule. */
    static Reading emptyBoard(Lines lines, ReadingBuilder reading) {
        reading.markHoldsMore();
        if (startsAt(lines)) {
            reading.rule(name(lines));
        } else {
            String name = reading.sourceName().replaceAll(".*[/\\\\]|\\..*", "").replaceAll("[^\\w-]", "-");
            reading.rule(RuleFile.parse(name.isEmpty() ? "Table" : name, readRule(lines, reading.sourceName())));
        }
        return reading.finish(Cells.EMPTY);
    }

    /** Passes over the rest of the text, from a rule's first line. Only the rule that the pattern uses is kept. */
    static void passOver(Lines lines, Rule used) {
        Iterator<String> kept =
                (used instanceof FileRule file ? file.text() : "").lines().iterator();
        boolean tagged = lines.isComment();
        do {
            if (!kept.hasNext() || !kept.next().equals(text(lines, tagged))) {
                lines.markSkipped();
            }
        } while (lines.next());
    }

    /** Reads from the current line to the last. */
    private static RuleText readRule(Lines lines, String sourceName) {
        int firstLine = lines.number();
        boolean tagged = lines.isComment();
        StringBuilder rule = new StringBuilder();
        do {
            rule.append(text(lines, tagged)).append('\n');
        } while (lines.next());
        return new RuleText(sourceName, firstLine, rule.toString());
    }

    private static String text(Lines line, boolean tagged) {
        return tagged && line.startsWith("#t") ? line.text().substring(2).strip() : line.text();
    }

    private static boolean startsPattern(Lines line) {
        return (!line.isComment() && RleHeader.of(line).isPresent())
                || Standard.announcedBy(line).isPresent();
    }

    private static boolean endsRule(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        Lines line = new Lines(bytes, Progress.NONE);
        return line.next()
                && (line.hasSkippedText()
                        || !Blocks.in(bytes).equals(List.of(Block.whole(bytes)))
                        || startsAt(line)
                        || startsPattern(line));
    }

    /** Moves a line's comment to a line of its own, and makes a comment of the rest too if that would end the rule. */
    private static Stream<String> defused(String line) {
        String[] parts = line.split("#", 2);
        return Stream.concat(
                Stream.of((endsRule(parts[0]) ? "#C " + parts[0] : parts[0]).strip()),
                Stream.of(parts).skip(1).map(comment -> "#C " + comment.strip()));
    }
}
