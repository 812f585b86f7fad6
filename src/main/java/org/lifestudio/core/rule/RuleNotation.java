package org.lifestudio.core.rule;

import java.util.BitSet;
import java.util.Locale;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes rules as B/S text, with Hensel's letters where a count alone is not enough. */
final class RuleNotation {
    private static final String LIST = "((?:[0-9][0-9aceijknqrtwyz-]*)?)";
    private static final Pattern BIRTH_FIRST = Pattern.compile("b" + LIST + "(?:(?:[/_]s?|s)" + LIST + ")?");
    private static final Pattern SURVIVAL_FIRST =
            Pattern.compile("(?=s|.*[/_])s?" + LIST + "(?:(?:[/_]b?|b)" + LIST + ")?");
    private static final Pattern TERM = Pattern.compile("([0-9])(-?)([^0-9]*)");

    private RuleNotation() {}

    static Rule parse(String text) {
        String spelling = text.strip().toLowerCase(Locale.ROOT);
        Matcher parts = BIRTH_FIRST.matcher(spelling);
        if (parts.matches()) {
            return rule(text, parts.group(1), parts.group(2) == null ? "" : parts.group(2));
        }
        parts = SURVIVAL_FIRST.matcher(spelling);
        if (parts.matches()) {
            return rule(text, parts.group(2) == null ? "" : parts.group(2), parts.group(1));
        }
        return NamedRule.called(spelling)
                .map(NamedRule::rule)
                .orElseThrow(() -> new UnsupportedRuleException(text, why(spelling)));
    }

    static String format(Rule rule) {
        return "B" + list(rule, 0) + "/S" + list(rule, Rule.CENTRE);
    }

    private static Rule rule(String text, String births, String survivals) {
        BitSet table = new BitSet();
        mark(text, births, 0, table);
        mark(text, survivals, Rule.CENTRE, table);
        if (table.get(0)) {
            throw new UnsupportedRuleException(text, "it is a B0 rule, in which empty space comes alive");
        }
        return new Rule(table::get);
    }

    private static void mark(String text, String list, int centre, BitSet table) {
        Matcher term = TERM.matcher(list);
        while (term.find()) {
            int count = Integer.parseInt(term.group(1));
            boolean drops = !term.group(2).isEmpty();
            String letters = term.group(3);
            if (count > 8) {
                throw new UnsupportedRuleException(text, "a cell has only 8 neighbours");
            }
            if (drops && letters.isEmpty()) {
                throw new UnsupportedRuleException(text, "letters must follow the minus sign");
            }
            String unused = letters;
            for (int ring : Hensel.rings(count)) {
                String letter = String.valueOf(Hensel.letter(ring));
                unused = unused.replace(letter, "");
                if (letters.isEmpty() || letters.contains(letter) != drops) {
                    table.set(ring | centre);
                }
            }
            if (!unused.isEmpty()) {
                throw new UnsupportedRuleException(text, "there is no neighbourhood " + count + unused.charAt(0));
            }
        }
    }

    private static String list(Rule rule, int centre) {
        StringBuilder list = new StringBuilder();
        for (int count = 0; count <= 8; count++) {
            TreeSet<Character> kept = new TreeSet<>();
            TreeSet<Character> dropped = new TreeSet<>();
            for (int ring : Hensel.rings(count)) {
                (rule.lives(ring | centre) ? kept : dropped).add(Hensel.letter(ring));
            }
            if (!kept.isEmpty()) {
                list.append(count);
            }
            if (!kept.isEmpty() && !dropped.isEmpty()) {
                boolean negate = dropped.size() + 1 < kept.size();
                list.append(negate ? "-" : "");
                (negate ? dropped : kept).forEach(list::append);
            }
        }
        return list.toString();
    }

    private static String why(String spelling) {
        if (spelling.matches("[^/]*/[^/]*/[cg]?[0-9]+.*|g[0-9]+b.*")) {
            return "it is a multi-state rule, and cells here are only alive or dead";
        }
        if (spelling.matches("[bs0-9/].*[0-9s/][hv]")) {
            return "it uses a hexagonal or von Neumann neighbourhood";
        }
        return "only two-state rules such as B3/S23 or B3/S2-i34q can be run";
    }
}
