package org.lifestudio.format.standard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.GenerationsRule;
import org.lifestudio.core.rule.LocalRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.block.BlockBits;
import org.lifestudio.format.rulefile.RuleFile;
import org.lifestudio.format.rulefile.RuleSearch;
import org.lifestudio.format.rulefile.RuleText;

/** Turns the rules of MCell's games, each of which has a notation of its own, into the app's rules. */
final class MCellRules {
    private static final List<String> PLACES = List.of("NW", "NN", "NE", "WW", "ME", "EE", "SW", "SS", "SE");
    private static final Pattern WEIGHTED_FIELD = Pattern.compile("(NW|NN|NE|WW|ME|EE|SW|SS|SE|HI|RS|RB)(-?\\d{1,6})");

    private MCellRules() {}

    /** Gives the reading the rule that a {@code #RULE} stands for in that {@code #GAME}. */
    static void read(String game, String rule, ReadingBuilder reading) {
        switch (game.toLowerCase(Locale.ROOT)) {
            case "", "life", "generations", "larger than life" -> reading.rule(rule);
            case "vote for life" -> reading.rule(vote(rule));
            case "weighted life" -> reading.rule(weighted(rule));
            case "rules table", "rule table" -> reading.rule(new CountTable(rule).rule());
            default -> {
                if (!reading.isRule(rule) || !rule.contains("/")) {
                    throw new LifeException("MCell's game \"" + game + "\" is not supported.");
                }
                reading.rule(rule);
            }
        }
    }

    /** Reads the counts, the cell itself included, at which a cell is alive next. */
    private static Rule vote(String counts) {
        if (!counts.matches("\\d*+")) {
            throw new LifeException("A rule of Vote for Life must be digits, as in 46789.");
        }
        int alive = counts.chars().map(digit -> 1 << (digit - '0')).reduce(0, (a, b) -> a | b);
        return BinaryRule.lifeLike(alive & 0x1FF, alive >> 1);
    }

    /** Reads a weight for each place, the number of states, and the sums at which a cell survives or is born. */
    private static Rule weighted(String fields) {
        int[] weights = new int[PLACES.size()];
        Set<Integer> survivals = new HashSet<>();
        Set<Integer> births = new HashSet<>();
        int states = 2;
        for (String text : fields.toUpperCase(Locale.ROOT).split("[\\s,]++", 0)) {
            Matcher field = WEIGHTED_FIELD.matcher(text);
            if (!field.matches()) {
                throw new LifeException("A rule of Weighted Life cannot have \"" + text + "\".");
            }
            int number = Integer.parseInt(field.group(2));
            switch (field.group(1)) {
                case "HI" -> states = Math.max(2, number);
                case "RS" -> survivals.add(number);
                case "RB" -> births.add(number);
                default -> weights[PLACES.indexOf(field.group(1))] = number;
            }
        }
        if (states > Cells.MOST_STATES) {
            throw new LifeException("A rule can have at most 256 states.");
        }
        BinaryRule base = BinaryRule.lifeLike(0, 0)
                .with(
                        block -> ((block & BlockBits.CENTRE) == 0 ? births : survivals).contains(sum(weights, block)),
                        true);
        return states == 2 ? base : new GenerationsRule(base, states);
    }

    private static int sum(int[] weights, int block) {
        return IntStream.range(0, weights.length)
                .map(place -> weights[place] * ((block >> place) & 1))
                .sum();
    }

    /** A Rules table: three settings, and then for each state its next state at 0 to 9 firing neighbours. */
    private static final class CountTable {
        private static final int SETTINGS = 3;
        private static final int COUNTS = 10;

        private final int[] numbers;
        private final int neighbours;
        private final int states;

        CountTable(String text) {
            String[] fields = text.split("[\\s,]++", 0);
            if (fields.length < SETTINGS || !Stream.of(fields).allMatch(field -> field.matches("\\d{1,3}"))) {
                throw new LifeException("A Rules table must be numbers with commas between them.");
            }
            numbers = Stream.of(fields).mapToInt(Integer::parseInt).toArray();
            neighbours = numbers[0] == 2 ? 4 : 8;
            int rows = (numbers.length - SETTINGS + COUNTS - 1) / COUNTS;
            states = Math.max(rows, Arrays.stream(numbers).skip(SETTINGS).reduce(1, Math::max) + 1);
        }

        /** Returns WireWorld or LifeHistory if the table is one of them, and otherwise a rule file of its own. */
        Rule rule() {
            return Stream.of("WireWorld", "LifeHistory")
                    .map(RuleSearch.BUILT_IN::parse)
                    .filter(known -> known instanceof LocalRule local && agreesWith(local))
                    .findFirst()
                    .orElseGet(this::asTree);
        }

        private int fires(int state) {
            return state == 1 || (numbers[2] != 0 && state % 2 == 1) ? 1 : 0;
        }

        private int next(int state, int firingNeighbours) {
            int index = SETTINGS + COUNTS * state + firingNeighbours + (numbers[1] == 0 ? 0 : fires(state));
            return index < numbers.length ? numbers[index] : 0;
        }

        /** Tries each state in the centre, with each number of neighbours in each state and the others dead. */
        private boolean agreesWith(LocalRule known) {
            boolean agrees = neighbours == 8 && states <= known.states();
            for (int pair = 0; agrees && pair < states * states; pair++) {
                int[] block = new int[9];
                block[4] = pair / states;
                agrees = known.next(block) == next(block[4], 0);
                for (int count = 1; count <= 8; count++) {
                    block[(4 + count) % 9] = pair % states;
                    agrees &= known.next(block) == next(block[4], count * fires(pair % states));
                }
            }
            return agrees;
        }

        /** Writes a rule tree with a node for each number of cells still to ask about and each count so far. */
        private Rule asTree() {
            List<String> nodes = new ArrayList<>();
            int layerBelow = 0;
            for (int depth = 1; depth <= neighbours + 1; depth++) {
                int layer = nodes.size();
                for (int count = 0; count <= neighbours + 1 - depth; count++) {
                    nodes.add(node(depth, count, layerBelow));
                }
                layerBelow = layer;
            }
            String tree = "@TREE\nnum_states=" + states + "\nnum_neighbors=" + neighbours + "\nnum_nodes="
                    + nodes.size() + "\n" + String.join("\n", nodes) + "\n";
            String name = "MCell-" + Integer.toHexString(tree.hashCode());
            return RuleFile.parse(name, new RuleText("made from the Rules table", 1, "@RULE " + name + "\n" + tree));
        }

        private String node(int depth, int count, int layerBelow) {
            return IntStream.range(0, states)
                    .mapToObj(state -> " " + (depth == 1 ? next(state, count) : layerBelow + count + fires(state)))
                    .collect(Collectors.joining("", String.valueOf(depth), ""));
        }
    }
}
