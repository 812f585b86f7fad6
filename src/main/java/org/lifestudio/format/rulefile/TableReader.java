package org.lifestudio.format.rulefile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.block.Transition;

/** Reads a rule table: its states, neighbourhood and symmetries, then variables and transitions. */
final class TableReader {
    /** A state, the name of a variable, or the keyword {@code var}. */
    private static final Pattern WORD = Pattern.compile("[^\\s,;={}\\[\\]]+");

    /** An input or the result of a transition. A stray bracket is a term too, so that it is refused and not skipped. */
    private static final Pattern TERM = Pattern.compile("\\{[^{}\\[\\]]*+}|[{}\\[\\]]|" + WORD);

    /**
     * The distinct sets of states. An input is stored as an index into this list, so equal inputs have equal numbers.
     */
    private final List<int[]> sets = new ArrayList<>();

    private final Map<BitSet, Integer> setNumbers = new HashMap<>();
    private final Map<String, int[]> variables = new HashMap<>();
    private int states;
    private @Nullable TableShape shape;
    private String symmetry = "";
    private boolean begun;
    private @Nullable RuleTable table;

    private TableReader() {}

    static Definition read(RuleText text) {
        TableReader reader = new TableReader();
        // The settings are read first, because the last symmetries line holds for the transitions above it too.
        text.forEachLine(reader::readSetting);
        TableShape shape = reader.shape;
        if (reader.states == 0 || shape == null) {
            throw text.refusalAtEnd("A table needs n_states, neighborhood and symmetries.");
        }
        text.forEachLine(line -> reader.readVariableOrTransition(line, shape));
        return new Definition(
                reader.states,
                shape.neighbourhood,
                reader.table == null ? block -> block[Transition.MIDDLE] : reader.table);
    }

    /** Reads a line such as {@code n_states:3}. Of any other line it checks only that the settings came first. */
    private void readSetting(String line) {
        if (isSetting(line)) {
            String[] halves = line.split(":", 2);
            set(halves[0].strip().toLowerCase(Locale.ROOT), halves[1].strip());
        } else if (states == 0 || shape == null || symmetry.isEmpty()) {
            throw new LifeException("n_states, neighborhood and symmetries must come before this line.");
        } else {
            begun = true;
        }
    }

    private static boolean isSetting(String line) {
        return line.contains(":");
    }

    private void set(String name, String value) {
        if (begun && !name.equals("symmetries")) {
            throw new LifeException("Only the symmetries can change once the table has begun.");
        }
        switch (name) {
            case "n_states" -> states = RuleText.number(value, 2, Cells.MOST_STATES, "n_states");
            case "neighborhood", "neighbourhood" -> shape = TableShape.called(value);
            case "symmetries" -> symmetry = value.toLowerCase(Locale.ROOT);
            default -> throw new LifeException("A table has no setting called " + name + ".");
        }
        if (shape != null && !symmetry.isEmpty()) {
            shape.requireSymmetry(symmetry);
        }
    }

    private void readVariableOrTransition(String line, TableShape of) {
        if (isSetting(line)) {
            return;
        }
        List<String> words = split(line, WORD);
        if (words.size() > 2 && words.get(0).equalsIgnoreCase("var")) {
            variables.put(words.get(1), union(words.subList(2, words.size())));
        } else if (states <= 10 && line.matches("[0-9]{" + (of.inputs() + 1) + "}(\\s.*)?")) {
            readTransition(words.get(0).chars().mapToObj(Character::toString).toList(), of);
        } else {
            readTransition(split(line, TERM), of);
        }
    }

    private static List<String> split(String text, Pattern part) {
        return part.matcher(text).results().map(MatchResult::group).toList();
    }

    private void readTransition(List<String> allWords, TableShape of) {
        int inputs = of.inputs();
        if (allWords.size() <= inputs) {
            throw new LifeException("A transition needs " + (inputs + 1) + " states or variables, and this has "
                    + allWords.size() + ".");
        }
        List<String> words = allWords.subList(0, inputs + 1);
        String output = words.get(inputs);
        if (statesOf(output).length > 1 && !variables.containsKey(output)) {
            throw new LifeException("The result must be one state, and not the set " + output + ".");
        }
        if (statesOf(output).length > 1 && words.indexOf(output) == inputs) {
            throw new LifeException("The variable " + output + " can be the result only if it is an input too.");
        }
        // Where a line can match in two ways, Golly's result follows this order.
        List<String> bound = words.stream()
                .filter(word -> variables.containsKey(word) && Collections.frequency(words, word) > 1)
                .distinct()
                .sorted()
                .toList();
        table = table == null ? new RuleTable(of, states) : table;
        double choices =
                bound.stream().mapToDouble(word -> statesOf(word).length).reduce(1, (a, b) -> a * b);
        table.requireRoom(choices);
        int[] line = words.stream().mapToInt(word -> numberOf(statesOf(word))).toArray();
        for (int choice = 0; choice < choices; choice++) {
            bind(line, words, bound, choice);
            for (int[] image : of.images(symmetry, Arrays.copyOf(line, inputs))) {
                table.add(input -> sets.get(image[input]), sets.get(line[inputs])[0]);
            }
        }
    }

    /**
     * Gives each variable that occurs more than once in the line one of its states. The choice is a number with one
     * digit for each such variable.
     */
    private void bind(int[] line, List<String> words, List<String> bound, int choice) {
        int rest = choice;
        for (String variable : bound) {
            int[] values = statesOf(variable);
            int set = numberOf(new int[] {values[rest % values.length]});
            rest /= values.length;
            for (int i = 0; i < line.length; i++) {
                line[i] = words.get(i).equals(variable) ? set : line[i];
            }
        }
    }

    /** Returns the states that a number, a variable or a set in braces stands for. */
    private int[] statesOf(String term) {
        int[] variable = variables.get(term);
        if (variable != null) {
            return variable;
        }
        if (Character.isDigit(term.charAt(0))) {
            return new int[] {RuleText.number(term, 0, states - 1, "A state")};
        }
        if (WORD.matcher(term).matches()) {
            throw new LifeException("There is no variable called " + term + ".");
        }
        List<String> members = split(term, WORD);
        if (members.isEmpty()) {
            throw new LifeException("A set in a transition is one or more states in braces, such as {1,2}.");
        }
        return union(members);
    }

    private int[] union(List<String> words) {
        return words.stream()
                .flatMapToInt(word -> IntStream.of(statesOf(word)))
                .distinct()
                .toArray();
    }

    private int numberOf(int[] set) {
        BitSet key = new BitSet();
        IntStream.of(set).forEach(key::set);
        return setNumbers.computeIfAbsent(key, absent -> {
            sets.add(set);
            return sets.size() - 1;
        });
    }
}
