package org.lifestudio.analysis.explain;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.rule.Hensel;
import org.lifestudio.core.rule.Rule;

/**
 * Why one cell will be alive or dead in the next generation.
 *
 * @param neighbourhood the cell and those around it, as {@link Rule} numbers them
 */
public record Explanation(Rule rule, int neighbourhood) {
    public enum Outcome {
        BORN,
        SURVIVES,
        DIES,
        STAYS_DEAD;

        static Outcome of(Rule rule, int neighbourhood) {
            if ((neighbourhood & Rule.CENTRE) == 0) {
                return rule.lives(neighbourhood) ? BORN : STAYS_DEAD;
            }
            return rule.lives(neighbourhood) ? SURVIVES : DIES;
        }
    }

    /** Counts neighbours across the edges as the board joins them. A place off the grid has none. */
    public static Explanation of(World world, Cell cell) {
        return new Explanation(world.rule(), neighbourhood(world, cell.x(), cell.y()));
    }

    public int neighbours() {
        return Rule.neighbours(neighbourhood);
    }

    public Outcome outcome() {
        return Outcome.of(rule, neighbourhood);
    }

    /** Such as "Alive with 1 neighbour: dies of underpopulation." */
    public String sentence() {
        int count = neighbours();
        String state = (neighbourhood & Rule.CENTRE) == 0 ? "Dead" : "Alive";
        String around = count == 0 ? "no neighbours" : count == 1 ? "1 neighbour" : count + " neighbours";
        String arrangement = arrangementMatters() ? " in arrangement " + count + Hensel.letter(neighbourhood) : "";
        return state + " with " + around + arrangement + ": " + outcomeText() + ".";
    }

    static int neighbourhood(World world, long x, long y) {
        int neighbourhood = 0;
        if (world.topology().box().contains(x, y)) {
            for (int place = 0; place < 9; place++) {
                boolean alive = world.topology()
                        .resolve(x + place % 3 - 1, y + place / 3 - 1)
                        .filter(cell -> world.pattern().isAlive(cell.x(), cell.y()))
                        .isPresent();
                neighbourhood |= alive ? 1 << place : 0;
            }
        }
        return neighbourhood;
    }

    private String outcomeText() {
        return switch (outcome()) {
            case BORN -> "is born";
            case SURVIVES -> "survives";
            case DIES -> death();
            case STAYS_DEAD -> "stays dead" + (arrangementMatters() ? "" : ", as " + needs("birth", rule.births()));
        };
    }

    private String death() {
        int survivals = rule.survivals();
        if (arrangementMatters()) {
            return "dies";
        }
        if (survivals != 0 && neighbours() < Integer.numberOfTrailingZeros(survivals)) {
            return "dies of underpopulation";
        }
        if (survivals != 0 && (survivals >> neighbours()) == 0) {
            return "dies of overpopulation";
        }
        return "dies, as " + needs("survival", survivals);
    }

    /** Whether as many neighbours in other places would have another outcome. */
    private boolean arrangementMatters() {
        return IntStream.range(0, Rule.NEIGHBOURHOODS)
                .filter(other -> ((other ^ neighbourhood) & Rule.CENTRE) == 0 && Rule.neighbours(other) == neighbours())
                .anyMatch(other -> rule.lives(other) != rule.lives(neighbourhood));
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
