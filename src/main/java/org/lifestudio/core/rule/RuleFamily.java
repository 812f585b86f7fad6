package org.lifestudio.core.rule;

import org.lifestudio.core.rule.block.Neighbourhood;

/** The kinds of rule as the user sees them, each with a title and a sentence. */
public enum RuleFamily {
    LIFE_LIKE("Life-like", "Only the number of neighbours counts."),
    ARRANGEMENTS("Arrangements", "Where the neighbours are counts too."),
    MARKED("History and marks", "The same game, with a trail and marks that change nothing."),
    INVESTIGATOR("Investigator", "The same game, with fixtures that kill, spawn or count as neighbours."),
    GENERATIONS("Generations", "A cell fades for a while before it can be born again."),
    FEWER_NEIGHBOURS("Hexagons and crosses", "A cell has six neighbours, or four."),
    B0("Born from nothing", "Empty space comes alive, so the board shows how cells differ from it."),
    ALTERNATING("Alternating", "Two rules take turns, a generation each."),
    WOLFRAM("One dimension", "Each row is made from the row above it."),
    RANGE("Larger than Life", "A cell counts its neighbours over a long range."),
    FILE("Rule tables", "A file says what each state does.");

    private final String title;
    private final String sentence;

    RuleFamily(String title, String sentence) {
        this.title = title;
        this.sentence = sentence;
    }

    public static RuleFamily of(Rule rule) {
        if (rule instanceof AlternatingRule) {
            return ALTERNATING;
        }
        if (rule instanceof InvestigatorRule) {
            return INVESTIGATOR;
        }
        if (rule instanceof MarkedRule) {
            return MARKED;
        }
        if (rule instanceof GenerationsRule) {
            return GENERATIONS;
        }
        if (!(rule instanceof BinaryRule binary)) {
            return rule instanceof RangeRule ? RANGE : FILE;
        }
        if (binary.hasB0()) {
            return B0;
        }
        if (binary.neighbourhood() != Neighbourhood.MOORE) {
            return FEWER_NEIGHBOURS;
        }
        return binary.isTotalistic() ? LIFE_LIKE : binary.toString().startsWith("W") ? WOLFRAM : ARRANGEMENTS;
    }

    /** Returns a sentence about a rule that has no description of its own. */
    public static String describe(Rule rule) {
        if (of(rule) != FEWER_NEIGHBOURS) {
            return of(rule).sentence;
        }
        if (rule.neighbourhood() == Neighbourhood.VON_NEUMANN) {
            return "A cell has four neighbours, one at each side.";
        }
        return rule instanceof BinaryRule binary && binary.isTotalistic()
                ? "A cell is a hexagon, with six neighbours."
                : "A cell is a hexagon, and where its six neighbours are counts too.";
    }

    public String title() {
        return title;
    }
}
