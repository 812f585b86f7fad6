package org.lifestudio.ui.page.world;

import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.GenerationsRule;
import org.lifestudio.core.rule.InvestigatorRule;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.core.rule.RangeRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.RuleFamily;
import org.lifestudio.core.rule.block.Neighbourhood;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.NumberField;
import org.lifestudio.ui.control.NumberField.Range;
import org.lifestudio.workspace.value.Value;

/**
 * The fields for the numbers of a rule's family: its neighbourhood, states, range and intervals, or Wolfram's number.
 */
final class RuleNumbers extends VBox {
    /** The number of cells in the largest neighbourhood. */
    private static final int LARGEST_SUM = (2 * RangeRule.LONGEST_RANGE + 1) * (2 * RangeRule.LONGEST_RANGE + 1);

    /** The numbers of a long-range rule that has one interval for births and one for survival. */
    private enum Part {
        RANGE,
        STATES,
        FEWEST_TO_SURVIVE,
        MOST_TO_SURVIVE,
        FEWEST_FOR_BIRTH,
        MOST_FOR_BIRTH;

        int of(RangeRule rule) {
            return switch (this) {
                case RANGE -> rule.range();
                case STATES -> rule.states();
                case FEWEST_TO_SURVIVE -> rule.survivals().get(0).least();
                case MOST_TO_SURVIVE -> rule.survivals().get(0).most();
                case FEWEST_FOR_BIRTH -> rule.births().get(0).least();
                case MOST_FOR_BIRTH -> rule.births().get(0).most();
            };
        }

        /** Returns the rule that differs from that one only in this number. */
        Rule changed(RangeRule rule, int value) {
            ToIntFunction<Part> number = part -> part == this ? value : part.of(rule);
            int states = number.applyAsInt(STATES); // Two states are usually written as C0.
            return Rule.parse(String.format(
                    Locale.ROOT,
                    "R%d,C%d,M%d,S%d..%d,B%d..%d,N%s",
                    number.applyAsInt(RANGE),
                    states == 2 ? 0 : states,
                    rule.weight(0, 0) == 0 ? 0 : 1,
                    number.applyAsInt(FEWEST_TO_SURVIVE),
                    number.applyAsInt(MOST_TO_SURVIVE),
                    number.applyAsInt(FEWEST_FOR_BIRTH),
                    number.applyAsInt(MOST_FOR_BIRTH),
                    rule.shape()));
        }
    }

    private final Value<Rule> rule;
    private final Consumer<Supplier<Rule>> choose;
    private final Consumer<String> refused;

    RuleNumbers(Value<Rule> rule, Consumer<Supplier<Rule>> choose, Consumer<String> refused) {
        this.rule = rule;
        this.choose = choose;
        this.refused = refused;
        getStyleClass().add("section");
        addNeighbourhood();
        Predicate<Rule> wolfram = now -> RuleFamily.of(now) == RuleFamily.WOLFRAM;
        Predicate<Rule> fades = now -> now instanceof GenerationsRule || now instanceof BinaryRule;
        add(
                "States",
                fades.and(wolfram.negate()),
                field(
                        "states",
                        Range.of("The number of states, with those that fade", 2, Cells.MOST_STATES),
                        Rule::states,
                        (now, states) -> states == 2 ? base(now) : new GenerationsRule(base(now), states)));
        add(
                "Wolfram's number",
                wolfram,
                field(
                        "wolfram",
                        Range.of("Wolfram's number, which must be even", 0, 254)
                                .notching((number, notch) -> number + 2 * notch),
                        now -> Integer.parseInt(now.toString().substring(1)),
                        (now, number) -> Rule.parse("W" + number)));
        Predicate<Rule> intervals = now -> now instanceof RangeRule range
                && range.births().size() == 1
                && range.survivals().size() == 1;
        add("Range", intervals, rangeField(Part.RANGE, Range.of("The range", 1, RangeRule.LONGEST_RANGE)));
        add(
                "States",
                intervals,
                rangeField(Part.STATES, Range.of("The number of states, with those that fade", 2, Cells.MOST_STATES)));
        add(
                "Born with",
                intervals,
                rangeField(Part.FEWEST_FOR_BIRTH, Range.of("The fewest neighbours for a birth", 0, LARGEST_SUM)),
                rangeField(Part.MOST_FOR_BIRTH, Range.of("The most neighbours for a birth", 0, LARGEST_SUM)));
        add(
                "Survives with",
                intervals,
                rangeField(Part.FEWEST_TO_SURVIVE, Range.of("The fewest neighbours to survive", 0, LARGEST_SUM)),
                rangeField(Part.MOST_TO_SURVIVE, Range.of("The most neighbours to survive", 0, LARGEST_SUM)));
    }

    /** Returns the rule of the same family that is built on another two-state rule. */
    static Rule withBase(Rule rule, BinaryRule base) {
        if (rule instanceof MarkedRule marked) {
            return new MarkedRule(base, marked.kind());
        }
        if (rule instanceof InvestigatorRule) {
            return new InvestigatorRule(base);
        }
        return rule instanceof GenerationsRule ? new GenerationsRule(base, rule.states()) : base;
    }

    private void addNeighbourhood() {
        ComboBox<Neighbourhood> box = new ComboBox<>();
        box.setId("neighbourhood");
        Nodes.describe(box, "Neighbours", "Which cells are a cell's neighbours");
        Nodes.offer(box, Neighbourhood.values(), each -> switch (each) {
            case MOORE -> "Eight neighbours";
            case HEXAGONAL -> "Six neighbours: hexagons";
            case VON_NEUMANN -> "Four neighbours: the sides";
        });
        rule.map(Rule::neighbourhood).subscribe(box::setValue);
        box.valueProperty().subscribe((was, chosen) -> {
            Rule now = rule.get();
            if (chosen != now.neighbourhood()) {
                choose.accept(() -> withBase(
                        now,
                        BinaryRule.counting(
                                chosen, base(now).births(), base(now).survivals())));
            }
        });
        box.setMaxWidth(Double.MAX_VALUE);
        Nodes.showWhen(
                box, rule.map(now -> now.twoStateBase().isPresent() && RuleFamily.of(now) != RuleFamily.WOLFRAM));
        getChildren().add(box);
    }

    /** A field, and how it reads its number from a rule that has one. */
    private record Field(NumberField control, ToIntFunction<Rule> number) {}

    private Field field(String id, Range range, ToIntFunction<Rule> number, BiFunction<Rule, Integer, Rule> change) {
        NumberField control = new NumberField();
        control.setId(id);
        control.setUp(
                range,
                value -> {
                    choose.accept(() -> change.apply(rule.get(), (int) value));
                    control.show(number.applyAsInt(rule.get()));
                },
                refused);
        return new Field(control, number);
    }

    private Field rangeField(Part part, Range range) {
        return field(
                "range-" + part,
                range,
                now -> part.of((RangeRule) now),
                (now, value) -> part.changed((RangeRule) now, value));
    }

    private void add(String name, Predicate<Rule> applies, Field... fields) {
        Nodes.showWhen(addRow(name, Stream.of(fields).map(Field::control).toList()), rule.map(applies::test));
        rule.subscribe(now -> Stream.of(fields)
                .filter(field -> applies.test(now))
                .forEach(field -> field.control.show(field.number.applyAsInt(now))));
    }

    private Node addRow(String name, List<NumberField> controls) {
        Label label = new Label(name);
        label.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(label, Priority.ALWAYS);
        HBox row = new HBox(label);
        row.getStyleClass().add("row");
        row.getChildren().addAll(controls);
        if (controls.size() == 2) {
            row.getChildren().add(2, new Label("to"));
            row.getStyleClass().add("interval");
        }
        getChildren().add(row);
        return row;
    }

    private static BinaryRule base(Rule rule) {
        return rule.twoStateBase().orElseThrow();
    }
}
