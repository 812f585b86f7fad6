package org.lifestudio.format.write;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.FileRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Reading;
import org.lifestudio.format.read.PatternInput;
import org.lifestudio.format.rulefile.RuleSearch;
import org.lifestudio.format.standard.EmbeddedRules;

/**
 * Decides which lines of a rule file must follow a pattern, so that it runs under that rule wherever it is opened. There
 * are none if the rule's name is enough. A rule that could not be read back is refused.
 */
final class CarriedTable {
    private CarriedTable() {}

    /** Returns the lines for a text that may go anywhere. */
    static List<String> of(Rule rule) {
        return lines(rule, RuleSearch.BUILT_IN);
    }

    /**
     * Returns the lines for a file at that path, where a rule file beside it could hide a built-in one. A file that takes
     * its rule from beside it goes on doing so when it is replaced, so that later edits of the rule file still reach it.
     */
    static List<String> inFile(Rule rule, Path file, Progress progress) {
        RuleSearch beside = RuleSearch.BUILT_IN.beside(file);
        if (!(rule instanceof FileRule table && beside.finds(table))) {
            return lines(rule, beside);
        }
        boolean takesItFromBeside = !RuleSearch.BUILT_IN.finds(table)
                && opensUnder(table, file, beside, progress)
                && !opensUnder(table, file, RuleSearch.BUILT_IN, progress);
        return takesItFromBeside ? List.of() : of(rule);
    }

    /** Returns whether a rule file of the same name, but with another text, lies beside the file. */
    static boolean hidesRuleFile(FileRule rule, Path file) {
        return Files.exists(file.resolveSibling(rule.name() + ".rule"))
                && !RuleSearch.BUILT_IN.beside(file).finds(rule);
    }

    private static List<String> lines(Rule rule, RuleSearch readersSearch) {
        List<String> lines =
                rule instanceof FileRule table && !readersSearch.finds(table) ? EmbeddedRules.lines(table) : List.of();
        if (!(rule instanceof BinaryRule)) { // A binary rule always reads back, and a census writes thousands.
            requireReadable(rule, lines);
        }
        return lines;
    }

    private static void requireReadable(Rule rule, List<String> table) {
        String empty = "x = 0, y = 0, rule = " + rule + "\n!\n" + String.join("\n", table);
        Rule back = ruleOf(PatternInput.readText(
                empty, "The pattern could not be opened again", RuleSearch.BUILT_IN, Progress.NONE));
        if (!back.toString().equals(rule.toString())) {
            throw new LifeException("The pattern would be opened under the rule " + back + ", and not " + rule
                    + ". Give its rule file another name.");
        }
    }

    private static boolean opensUnder(FileRule rule, Path file, RuleSearch search, Progress progress) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream input = Files.newInputStream(file)) {
            return ruleOf(PatternInput.read(input, file.toString(), search, progress))
                    .equals(rule);
        } catch (IOException | LifeException unreadable) {
            return false;
        }
    }

    private static Rule ruleOf(Reading reading) {
        return reading.document().world().rule();
    }
}
