package org.lifestudio.ui.world;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.NamedRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.document.Document;
import org.lifestudio.ui.service.Notices;

/** The rule, by name, by neighbour counts, or typed. */
public final class RuleSection {
    private static final int COUNTS = 9;

    private final ActiveDocument active;
    private final Notices notices;
    private Rule shown = Rule.LIFE;

    @FXML
    private MenuButton namedRules;

    @FXML
    private Label aboutRule;

    @FXML
    private HBox birthCounts;

    @FXML
    private HBox survivalCounts;

    @FXML
    private TextField ruleText;

    RuleSection(ActiveDocument active, Notices notices) {
        this.active = active;
        this.notices = notices;
    }

    @FXML
    void initialize() {
        Nodes.describe(namedRules, "Rule", "Choose a well-known rule");
        Nodes.describe(ruleText, "Rule as text", "Type a rule such as B36/S23 or B3/S2-i34q, and press Enter");
        Arrays.stream(NamedRule.values()).map(this::item).forEach(namedRules.getItems()::add);
        for (int count = 0; count < COUNTS; count++) {
            birthCounts.getChildren().add(toggle("born", count, it -> shown.toggled(false, it)));
            survivalCounts.getChildren().add(toggle("survives", count, it -> shown.toggled(true, it)));
        }
        ruleText.setOnAction(event -> enter());
        ruleText.focusedProperty().subscribe((was, focused) -> enter());
        ruleText.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                show(shown);
            }
        });
        active.follow(Document::rule).subscribe(this::show);
    }

    private MenuItem item(NamedRule named) {
        MenuItem item = new CustomMenuItem(
                new HBox(Nodes.label(named.title(), "rule-name"), Nodes.label(named.description(), "muted")));
        item.setText(named.title());
        item.setOnAction(event -> choose(named::rule));
        return item;
    }

    private ToggleButton toggle(String verb, int count, IntFunction<Rule> toggled) {
        ToggleButton button = new ToggleButton(String.valueOf(count));
        String meaning = (verb.equals("born") ? "A dead cell is born" : "A live cell survives") + " with " + count
                + (count == 1 ? " neighbour" : " neighbours");
        button.setId(verb + count);
        HBox.setHgrow(button, Priority.ALWAYS);
        Nodes.describe(button, meaning, meaning);
        button.setOnAction(event -> choose(() -> toggled.apply(count)));
        return button;
    }

    private void enter() {
        choose(() -> Rule.parse(ruleText.getText()));
    }

    private void choose(Supplier<Rule> choice) {
        try {
            active.get().setRule(choice.get());
        } catch (LifeException refusal) {
            notices.problem(refusal.getMessage());
        }
        show(shown);
    }

    private void show(Rule rule) {
        shown = rule;
        Optional<NamedRule> named = NamedRule.of(rule);
        namedRules.setText(named.map(NamedRule::title).orElse("Another rule"));
        aboutRule.setText(named.map(NamedRule::description)
                .orElse(
                        rule.isLifeLike()
                                ? "Only the number of neighbours counts."
                                : "Where the neighbours are counts too."));
        ruleText.setText(rule.toString());
        for (int count = 0; count < COUNTS; count++) {
            ((ToggleButton) birthCounts.getChildren().get(count)).setSelected((rule.births() >> count & 1) == 1);
            ((ToggleButton) survivalCounts.getChildren().get(count)).setSelected((rule.survivals() >> count & 1) == 1);
        }
    }
}
