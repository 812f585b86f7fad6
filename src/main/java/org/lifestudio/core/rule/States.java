package org.lifestudio.core.rule;

import java.util.List;
import java.util.stream.IntStream;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.block.BlockBits;

/** What the states of a rule mean: which are alive, what they are called, and what they become under another rule. */
public final class States {
    private static final List<String> MARKS = List.of(
            "Dead",
            "Alive",
            "Was alive",
            "Marked, alive",
            "Marked, dead",
            "Alive from the start",
            "Wall",
            "Trail stop, alive",
            "Trail stop, dead",
            "Alive, second colour",
            "Was alive, second colour",
            "Alive, third colour",
            "Was alive, third colour");

    private States() {}

    /**
     * Returns the cells that count towards the population: the odd states under History and Super, and else all but 0.
     */
    public static Pattern alive(Rule rule, Cells cells) {
        return rule instanceof MarkedRule ? cells.occupied().minus(cells.plane(0)) : cells.occupied();
    }

    /** Whether a cell in that state counts as a live neighbour. */
    public static boolean countsAsAlive(Rule rule, int state) {
        return rule instanceof MarkedRule ? state % 2 == 1 : rule instanceof FileRule ? state > 0 : state == 1;
    }

    public static String name(Rule rule, int state) {
        if (rule instanceof FileRule file) {
            return file.names().getOrDefault(state, state == 0 ? "Empty" : "State " + state);
        }
        if (rule instanceof InvestigatorRule) {
            return InvestigatorRule.STATE_NAMES.get(state);
        }
        if (state < 2 || (rule instanceof MarkedRule && state < MARKS.size())) {
            return MARKS.get(state);
        }
        if (rule instanceof MarkedRule) {
            return (state % 2 == 1 ? "Alive with no trail " : "Label ") + ((state - MARKS.size()) / 2 + 1);
        }
        return rule.states() == 3 ? "Dying" : "Dying " + (state - 1);
    }

    /** Converts cells to another rule. Live cells stay alive, and other states are kept if they mean the same there. */
    public static Cells converted(Cells cells, Rule from, Rule to) {
        if (cells.planes().isEmpty() || from.equals(to)) {
            return cells;
        }
        if (from instanceof MarkedRule && !(to instanceof MarkedRule) && !(to instanceof FileRule)) {
            return Cells.of(alive(from, cells));
        }
        return cells.withStates(state -> converted(state, from, to));
    }

    /** Whether converting from one rule to the other leaves every state unchanged. */
    public static boolean keepsEveryState(Rule from, Rule to) {
        return IntStream.range(1, from.states()).allMatch(state -> converted(state, from, to) == state);
    }

    /** Returns the state that a cell has once it is converted from one rule to the other. */
    public static int converted(int state, Rule from, Rule to) {
        boolean meansTheSame = ((from instanceof MarkedRule) == (to instanceof MarkedRule)
                        && (from instanceof InvestigatorRule) == (to instanceof InvestigatorRule))
                || to instanceof FileRule
                || from instanceof FileRule;
        if (meansTheSame && state < to.states()) {
            return state;
        }
        if (from instanceof MarkedRule && to instanceof MarkedRule) {
            return switch (state) {
                case 7, 8 -> state - 4;
                case 10, 12 -> MarkedRule.ENVELOPE;
                default -> state % 2;
            };
        }
        return countsAsAlive(from, state) ? 1 : 0;
    }

    /**
     * Returns only the cells that decide the future. Under History and Super, those are the live cells and the walls.
     */
    public static Cells withoutMarks(Rule rule, Cells cells) {
        return rule instanceof MarkedRule
                ? Cells.of(alive(rule, cells)).overlaid(Cells.of(cells.inState(MarkedRule.WALL), MarkedRule.WALL))
                : cells;
    }

    /** Returns how many neighbours count as alive in a block of nine states. */
    public static int neighbours(Rule rule, int[] block) {
        return rule.neighbourhood().count(seen(rule, block));
    }

    /** Turns nine states into the {@link BlockBits} of the cells that the middle one counts as alive. */
    public static int seen(Rule rule, int[] block) {
        return rule instanceof InvestigatorRule
                ? InvestigatorRule.seen(block)
                : BlockBits.of(block, state -> countsAsAlive(rule, state));
    }
}
