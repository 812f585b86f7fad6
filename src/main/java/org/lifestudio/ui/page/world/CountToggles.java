package org.lifestudio.ui.page.world;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.RuleFamily;
import org.lifestudio.core.rule.block.BlockBits;
import org.lifestudio.core.rule.block.Neighbourhood;
import org.lifestudio.core.rule.block.Transition;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.Paragraph;
import org.lifestudio.workspace.value.Value;

/**
 * A button for each number of neighbours that gives birth, and for each that lets a cell survive. Below them are
 * pictures of the arrangements of the count that was last pressed. If the rule has only some of a count's arrangements,
 * its button is half on, and a press shows them without changing the rule.
 */
final class CountToggles extends VBox {
    private static final int COUNTS = 9;
    private static final PseudoClass PARTLY = PseudoClass.getPseudoClass("partly");

    /**
     * A number of neighbours. {@code centre} is 0 around a dead cell, and {@link BlockBits#CENTRE} around a live one.
     */
    private record Count(int centre, int neighbours) {
        String meaning() {
            return (centre == 0 ? "A dead cell is born" : "A live cell survives") + " with "
                    + Counts.of(neighbours, "neighbour");
        }

        IntPredicate blocks(BinaryRule rule) {
            return block ->
                    (block & BlockBits.CENTRE) == centre && rule.neighbourhood().count(block) == neighbours;
        }

        boolean isPartly(BinaryRule rule) {
            return hasAny(rule, true) && hasAny(rule, false);
        }

        /** Returns the count as the rule spells it, such as 2o, 3-a, or plain 2 if all or none of it is on. */
        String spelling(BinaryRule rule) {
            if (!isPartly(rule) || !rule.followsLetters()) {
                return String.valueOf(neighbours);
            }
            String on = letters(rule, true);
            String off = letters(rule, false);
            return neighbours + (on.length() <= off.length() + 1 ? on : "-" + off);
        }

        private String letters(BinaryRule rule, boolean living) {
            return rule.neighbourhood().arrangements(neighbours).stream()
                    .filter(ring -> rule.lives(ring | centre) == living)
                    .map(ring -> String.valueOf(rule.neighbourhood().letter(ring)))
                    .collect(Collectors.joining());
        }

        boolean hasAny(BinaryRule rule, boolean living) {
            return IntStream.range(0, BlockBits.BLOCKS)
                    .filter(blocks(rule))
                    .anyMatch(block -> rule.lives(block) == living);
        }
    }

    private final Value<Rule> rule;
    private final Consumer<Supplier<Rule>> choose;
    private final Map<Count, ToggleButton> buttons = new HashMap<>();
    private final Label lettersTitle = Paragraph.of("");
    private final FlowPane letters = new FlowPane();
    private @Nullable Count opened;

    /** The neighbourhood whose arrangements are pictured. */
    private Neighbourhood lettered = Neighbourhood.MOORE;

    CountToggles(Value<Rule> rule, Consumer<Supplier<Rule>> choose) {
        this.rule = rule;
        this.choose = choose;
        getStyleClass().add("section");
        letters.getStyleClass().add("letters");
        lettersTitle.getStyleClass().add("muted");
        getChildren()
                .setAll(
                        new Label("Born with this many neighbours"),
                        row("born", 0),
                        new Label("Survives with this many"),
                        row("survives", BlockBits.CENTRE),
                        lettersTitle,
                        letters);
        rule.subscribe(now -> show());
    }

    private HBox row(String id, int centre) {
        HBox row = new HBox();
        row.getStyleClass().add("counts");
        for (int neighbours = 0; neighbours < COUNTS; neighbours++) {
            Count count = new Count(centre, neighbours);
            ToggleButton button = new ToggleButton(String.valueOf(neighbours));
            button.setId(id + neighbours);
            HBox.setHgrow(button, Priority.ALWAYS);
            Nodes.describe(button, count.meaning(), count.meaning());
            button.setOnAction(event -> press(count));
            buttons.put(count, button);
            row.getChildren().add(button);
        }
        return row;
    }

    private void press(Count count) {
        if (!count.equals(opened)) {
            opened = count;
            offerLetters(count);
        }
        if (!count.isPartly(base())) {
            flip(count.blocks(base()), count.hasAny(base(), false));
        }
        show();
    }

    private void offerLetters(Count count) {
        lettered = base().neighbourhood();
        letters.getChildren()
                .setAll(lettered.arrangements(count.neighbours).stream()
                        .map(ring -> letter(ring | count.centre))
                        .toList());
    }

    private ToggleButton letter(int block) {
        GridPane picture = new GridPane();
        picture.getStyleClass().add("arrangement");
        for (int place = 0; place < 9; place++) {
            Region cell = new Region();
            cell.getStyleClass()
                    .add(place == Transition.MIDDLE ? "middle" : (block >> place & 1) == 1 ? "alive" : "dead");
            cell.setVisible(((lettered.ring() | BlockBits.CENTRE) >> place & 1) == 1);
            picture.add(cell, place % 3, place / 3);
        }
        String name = lettered.count(block) + String.valueOf(lettered.letter(block));
        ToggleButton button = new ToggleButton(name, picture);
        button.setId("letter" + name);
        button.setUserData(block);
        Nodes.describe(button, "Arrangement " + name, "The neighbours lie like this, or turned or mirrored");
        button.setOnAction(event -> {
            flip(other -> lettered.areAlike(other, block), !base().lives(block));
            show();
        });
        return button;
    }

    private void flip(IntPredicate blocks, boolean on) {
        choose.accept(() -> RuleNumbers.withBase(rule.get(), base().with(blocks, on)));
    }

    private BinaryRule base() {
        return rule.get().twoStateBase().orElse(Rule.LIFE);
    }

    private void show() {
        BinaryRule base = base();
        Nodes.show(this, rule.get().twoStateBase().isPresent() && RuleFamily.of(rule.get()) != RuleFamily.WOLFRAM);
        buttons.forEach((count, button) -> {
            Nodes.show(button, count.neighbours <= base.neighbourhood().size());
            button.setSelected(!count.hasAny(base, false));
            button.pseudoClassStateChanged(PARTLY, count.isPartly(base));
            // A hexagon's letters fit on a button, since there are at most two. Hensel's may be seven.
            boolean hexagonal = base.neighbourhood() == Neighbourhood.HEXAGONAL;
            button.setText(hexagonal ? count.spelling(base) : String.valueOf(count.neighbours));
            button.setAccessibleText(
                    count.meaning() + (count.isPartly(base) ? ", in some arrangements: " + count.spelling(base) : ""));
        });
        if (opened != null && lettered != base.neighbourhood()) {
            offerLetters(opened);
        }
        letters.getChildren()
                .forEach(button -> ((ToggleButton) button).setSelected(base.lives((int) button.getUserData())));
        boolean hasLetters = letters.getChildren().size() > 1;
        Nodes.show(letters, hasLetters);
        Nodes.show(lettersTitle, hasLetters);
        lettersTitle.setText(opened == null ? "" : opened.meaning() + " that lie like this:");
    }
}
