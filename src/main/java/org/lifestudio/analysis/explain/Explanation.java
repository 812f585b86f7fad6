package org.lifestudio.analysis.explain;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.FileRule;
import org.lifestudio.core.rule.InvestigatorRule;
import org.lifestudio.core.rule.LocalRule;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.core.rule.RangeRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.States;
import org.lifestudio.core.rule.block.BlockBits;
import org.lifestudio.core.rule.block.Transition;

/**
 * Why one cell will be what it is in the next generation.
 *
 * @param rule the rule that the cells on show follow, which under B0 or an alternating rule is not the board's own
 * @param neighbours how many neighbours count as alive, or under a rule with weights their sum
 * @param block which cells of its 3×3 block count as alive, as {@link BinaryRule} numbers them
 */
public record Explanation(Rule rule, int state, int next, int neighbours, int block) {
    public enum Outcome {
        BORN,
        SURVIVES,
        DIES,
        STAYS_DEAD
    }

    /** Explains a cell, counting neighbours across the edges as the board joins them. A place off the grid has none. */
    public static Explanation of(World world, Cell cell) {
        int[] block = block(world, cell.x(), cell.y());
        int state = block[Transition.MIDDLE];
        boolean odd = world.generation().testBit(0);
        if (world.rule() instanceof RangeRule range) {
            int sum = sum(world, range, cell);
            return new Explanation(range, state, range.next(state, sum, odd), sum, 0);
        }
        Transition transition = ((LocalRule) world.rule()).from(odd);
        Rule rule = transition instanceof BinaryRule shown ? shown : world.rule();
        return new Explanation(
                rule, state, transition.next(block), States.neighbours(rule, block), States.seen(rule, block));
    }

    public Outcome outcome() {
        if (States.countsAsAlive(rule, state)) {
            return States.countsAsAlive(rule, next) ? Outcome.SURVIVES : Outcome.DIES;
        }
        return States.countsAsAlive(rule, next) ? Outcome.BORN : Outcome.STAYS_DEAD;
    }

    /** Returns the explanation in words, such as "Alive with 1 neighbour: dies of underpopulation." */
    public String sentence() {
        return sentence(": ");
    }

    /** Returns it at greater length, for two states: "This cell is alive with 1 neighbour, so it dies of underpopulation." */
    public String wholeSentence() {
        String text = sentence(", so it ");
        return "This cell is " + Character.toLowerCase(text.charAt(0)) + text.substring(1);
    }

    /** @param link stands between the count of neighbours and what follows from it */
    private String sentence(String link) {
        String name = States.name(rule, state);
        String change = next == state ? "stays as it is" : "becomes “" + States.name(rule, next) + "”";
        if (rule instanceof FileRule) {
            return name + ": " + change + ", as the rule file says.";
        }
        if (state > 1 && !(rule instanceof MarkedRule)) {
            return name + ": " + change + ", whatever its neighbours are.";
        }
        if (state == MarkedRule.WALL) {
            return "A wall: it is never born, and kills the live cells beside it.";
        }
        String around = neighbours == 0 ? "no neighbours" : Counts.of(neighbours, "neighbour");
        BinaryRule base = rule.twoStateBase().orElse(null);
        String text = base == null
                ? " within " + Counts.of(rule.range(), "cell") + ": " + outcomeText()
                : twoStateReason(base, link);
        return name + " with " + around + text + (next > 1 && next != state ? ", and " + change : "") + ".";
    }

    /** Returns the states of the 3×3 block around a cell, in reading order. */
    static int[] block(World world, long x, long y) {
        boolean onBoard = world.topology().box().contains(x, y);
        return IntStream.range(0, 9)
                .map(place -> onBoard ? stateAt(world, x + place % 3 - 1, y + place / 3 - 1) : 0)
                .toArray();
    }

    static int stateAt(World world, long x, long y) {
        return world.topology()
                .resolve(x, y)
                .map(cell -> world.cells().stateAt(cell.x(), cell.y()))
                .orElse(0);
    }

    private static int sum(World world, RangeRule rule, Cell cell) {
        int sum = 0;
        for (int dy = -rule.range(); dy <= rule.range(); dy++) {
            for (int dx = -rule.range(); dx <= rule.range(); dx++) {
                sum += stateAt(world, cell.x() + dx, cell.y() + dy) == 1 ? rule.weight(dx, dy) : 0;
            }
        }
        return sum;
    }

    private String twoStateReason(BinaryRule base, String link) {
        if (rule instanceof InvestigatorRule && base.lives(block) != (next == 1)) {
            return ": " + outcomeText() + ", because of a fixture beside it";
        }
        if (outcome() == Outcome.DIES && base.lives(block)) {
            return ": is killed by a wall";
        }
        if (arrangementMatters(base)) {
            return (base.followsLetters()
                            ? " in arrangement " + neighbours
                                    + base.neighbourhood().letter(block)
                            : " in these places")
                    + link
                    + outcomeText();
        }
        return link
                + outcomeText()
                + switch (outcome()) {
                    case DIES -> causeOfDeath(base.survivals());
                    case STAYS_DEAD -> ", as " + needs("birth", base.births());
                    case BORN, SURVIVES -> "";
                };
    }

    private String outcomeText() {
        return switch (outcome()) {
            case BORN -> "is born";
            case SURVIVES -> "survives";
            case DIES -> "dies";
            case STAYS_DEAD -> "stays dead";
        };
    }

    private String causeOfDeath(int survivals) {
        if (survivals != 0 && neighbours < Integer.numberOfTrailingZeros(survivals)) {
            return " of underpopulation";
        }
        return survivals != 0 && (survivals >> neighbours) == 0
                ? " of overpopulation"
                : ", as " + needs("survival", survivals);
    }

    /** Whether as many neighbours in other places would have another outcome. */
    private boolean arrangementMatters(BinaryRule base) {
        return IntStream.range(0, BlockBits.BLOCKS)
                .filter(other -> ((other ^ block) & BlockBits.CENTRE) == 0
                        && base.neighbourhood().count(other) == neighbours)
                .anyMatch(other -> base.lives(other) != base.lives(block));
    }

    private static String needs(String event, int counts) {
        if (counts == 0) {
            return "this rule has no " + event;
        }
        String list = IntStream.rangeClosed(0, 8)
                .filter(count -> ((counts >> count) & 1) == 1)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(", "));
        return event + " needs " + list.replaceFirst(", (\\d)$", " or $1");
    }
}
