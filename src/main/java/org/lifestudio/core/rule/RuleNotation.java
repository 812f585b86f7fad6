package org.lifestudio.core.rule;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lifestudio.core.cells.Cells;

/** Tells the families of rules apart by their spellings. Any other text is a known name, or else that of a rule file. */
final class RuleNotation {
    private static final Pattern STATES_LAST = Pattern.compile("(?i)(map.*|[^/]*/[^/]*)/[cg]?([0-9]{1,9})([hv]?)");
    private static final Pattern STATES_FIRST = Pattern.compile("(?i)g([0-9]{1,9})(b.*)");

    /**
     * The spaces that a notation may have: around its punctuation, after B and S, and before a label, a suffix or a
     * count. Any other space stays, so that the words in {@code B3/S23 in a box} are not taken for Hensel's letters.
     */
    private static final Pattern SPACES =
            Pattern.compile("(?i)(?<=[/,|_bs-])\\s++|\\s++(?=[/,|_bshv-]|investigator|[0-9]++(?![ac-gi-rt-uw-z]))");

    private static final Pattern SUFFIXED = Pattern.compile("(?i)(.*)(history|super|investigator)");

    /** The families of rules that cannot be run. They are known by their spellings, so that a refusal can name them. */
    private enum LeftOutFamily {
        TRIANGULAR("(?=.*[0-9/])[bsg/0-9][bscg0-9xyz/_]*+l[eiov]?(history|super|investigator)?", "triangular rules"),
        TRIPOD("(?=.*[0-9/])[bsg/0-9][bscg0-9/_]*+ht", "hexagonal tripod rules"),
        MARGOLUS("m(s,d)?[0-9]++[,;][0-9].*", "Margolus rules"),
        PARTITIONED("2pca4.*", "partitioned rules"),
        THREE_DIMENSIONS("3d[0-9.,]*+/.*", "3D rules"),
        NOBILI("nobili-?32", "Nobili32 without a rule file"),
        HUTTON("hutton-?32", "Hutton32 without a rule file");

        private final Pattern spelling;
        private final String title;

        LeftOutFamily(String spelling, String title) {
            this.spelling = Pattern.compile(spelling, Pattern.CASE_INSENSITIVE);
            this.title = title;
        }

        /** Returns why a rule so spelt cannot be run, if it is of one of these families. */
        static Optional<String> whyNot(String spelling) {
            return Stream.of(values())
                    .filter(family -> family.spelling.matcher(spelling).matches())
                    .findFirst()
                    .map(family -> "Life Studio does not run " + family.title);
        }
    }

    private RuleNotation() {}

    static Rule parse(String text, RuleLookup lookup) {
        String spelling = SPACES.matcher(text.strip()).replaceAll("");
        return suffixed(spelling, text)
                .or(() -> plain(spelling, text))
                .orElseGet(() -> fromFile(text.strip(), spelling, lookup));
    }

    /** Whether the text is the name that LifeInvestigator had as a rule file. */
    static boolean isStateInvestigator(String text) {
        return text.equalsIgnoreCase("StateInvestigator");
    }

    /** Asks the lookup for a rule file. If it has none, the refusal names the rule's family or the nearest name. */
    private static Rule fromFile(String name, String spelling, RuleLookup lookup) {
        try {
            return lookup.find(name);
        } catch (UnsupportedRuleException missing) {
            throw LeftOutFamily.whyNot(spelling)
                    .map(why -> new UnsupportedRuleException(name, why))
                    .or(() -> RuleNames.nearest(name).map(nearest -> missing.suggesting(name, nearest)))
                    .orElse(missing);
        }
    }

    private static Optional<Rule> plain(String spelling, String text) {
        if (spelling.contains("|")) {
            return Optional.of(alternating(spelling, text));
        }
        Optional<BinaryRule> binary = BinaryNotation.parse(spelling, text);
        if (binary.isPresent()) {
            return Optional.of(binary.get());
        }
        return generations(spelling, text)
                .or(() -> RangeNotation.parse(spelling))
                .or(() -> RuleNames.notation(spelling).map(Rule::parse));
    }

    private static Rule alternating(String spelling, String text) {
        String[] parts = spelling.split("\\|", -1);
        if (parts.length == 2
                && plain(parts[0], text).orElse(null) instanceof BinaryRule first
                && plain(parts[1], text).orElse(null) instanceof BinaryRule second) {
            return AlternatingRule.of(first, second);
        }
        throw new UnsupportedRuleException(
                text, "an alternating rule must have two parts, each with two states and a range of one");
    }

    private static Optional<Rule> generations(String spelling, String text) {
        Matcher last = STATES_LAST.matcher(spelling);
        if (last.matches()) {
            return generations(last.group(1) + last.group(3), last.group(2), text);
        }
        Matcher first = STATES_FIRST.matcher(spelling);
        return first.matches() ? generations(first.group(2), first.group(1), text) : Optional.empty();
    }

    private static Optional<Rule> generations(String base, String count, String text) {
        int states = Integer.parseInt(count);
        return BinaryNotation.parse(base, text).map(rule -> {
            if (states < 2 || states > Cells.MOST_STATES) {
                throw new UnsupportedRuleException(text, "the number of states must be from 2 to 256");
            }
            return states == 2 ? rule : new GenerationsRule(rule, states);
        });
    }

    /** Reads a two-state rule with History, Super or Investigator after it. A suffix by itself is Life's. */
    private static Optional<Rule> suffixed(String spelling, String text) {
        Matcher parts = SUFFIXED.matcher(spelling);
        if (!parts.matches()) {
            return Optional.empty();
        }
        boolean isLifes = parts.group(1).isEmpty() || isStateInvestigator(spelling);
        Rule before = isLifes ? Rule.LIFE : plain(parts.group(1), text).orElse(null);
        if (!(before instanceof BinaryRule base)) {
            // Text with none of a notation's punctuation may still be the name of a rule file.
            if (before != null && spelling.matches(".*[/,].*")) {
                throw new UnsupportedRuleException(
                        text,
                        "History, Super and Investigator must follow a rule with two states and a range of one that does not alternate");
            }
            return Optional.empty();
        }
        return Optional.of(
                switch (parts.group(2).toLowerCase(Locale.ROOT)) {
                    case "history" -> new MarkedRule(base, MarkedRule.Kind.HISTORY);
                    case "super" -> new MarkedRule(base, MarkedRule.Kind.SUPER);
                    default -> new InvestigatorRule(base);
                });
    }
}
