package org.lifestudio.format.rulefile;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.FileRule;

/**
 * Reads the text of a rule that the user is editing. It is stricter than {@link RuleFile}, since the user can mend the
 * text: the icons must be sound, and a saved pattern must be able to refer to the rule by its name.
 */
public final class EditedRule {
    private static final Pattern HEADING = Pattern.compile("\\s*@RULE\\s+(\\S+).*");

    private EditedRule() {}

    /** Reads a rule that has the name on its {@code @RULE} line, or the other name if there is no such line. */
    public static FileRule parse(String text, String otherName) {
        List<String> lines = text.lines().toList();
        for (int index = 0; index < lines.size(); index++) {
            Matcher heading = HEADING.matcher(lines.get(index));
            if (heading.matches()) {
                FileRule rule = parseAs(heading.group(1), text);
                if (!isFoundByItsName(rule)) {
                    throw new RuleFault(rule.name(), index + 1, whyNotCalled(rule.name()));
                }
                return rule;
            }
        }
        return parseAs(otherName, text);
    }

    /** Returns the rule as it would be read from the file {@code NAME.rule}, whose {@code @RULE} line has that name. */
    public static FileRule renamed(FileRule rule, String name) {
        FileRule renamed = parseAs(name, "@RULE " + name + "\n" + RuleFile.sections(rule) + "\n");
        if (!isFoundByItsName(renamed)) {
            throw new LifeException(whyNotCalled(name));
        }
        return renamed;
    }

    /**
     * Returns the rule under a name of its own if it is a built-in one that now runs differently. Golly goes by the name, and
     * would run the usual rule.
     */
    public static FileRule distinctFromBuiltIn(FileRule rule) {
        boolean differs =
                RulePlace.BUILT_IN.files().apply(rule.name() + ".rule").isPresent()
                        && !RuleSearch.BUILT_IN.find(rule.name()).definition().equals(rule.definition());
        return differs
                ? parse(rule.text().replaceFirst("(?m)^\\s*@RULE\\s+\\S+", "$0-edited"), rule.name() + "-edited")
                : rule;
    }

    private static FileRule parseAs(String name, String text) {
        RuleText file = new RuleText(name, 1, text);
        FileRule rule = RuleFile.parse(name, file);
        RuleFile.requireSoundIcons(file);
        return rule;
    }

    private static boolean isFoundByItsName(FileRule rule) {
        RuleSearch search = new RuleSearch(List.of(RulePlace.of(rule)));
        try {
            return search.parse(rule.name()) instanceof FileRule;
        } catch (LifeException refused) {
            return false;
        }
    }

    private static String whyNotCalled(String name) {
        return "A table cannot be called “" + name + "”. Its name must be one word with no slash or colon, and neither"
                + " Life nor a notation such as b36s23.";
    }
}
