package org.lifestudio.ui.frame;

import java.math.BigInteger;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.Grid;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.RuleNames;
import org.lifestudio.engine.BirthsAndDeaths;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.Sample;
import org.lifestudio.ui.control.AdaptiveBar;
import org.lifestudio.ui.control.FittingLabel;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.page.world.RuleField;
import org.lifestudio.workspace.edit.Pointer;
import org.lifestudio.workspace.edit.Readouts;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.rule.RuleEntry;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** The bar at the bottom of the window. It shows the counters, what is going on, and where the pointer is. */
public final class StatusBar {
    /** A rule with more characters is spelled only in its tooltip, since it would crowd out the rest of the bar. */
    private static final int LONGEST_RULE = 36;

    private final ActiveTab active;
    private final Pointer pointer;
    private final Readouts readouts;
    private final Jobs jobs;
    private final Supplier<RuleField> newRuleField;
    private final Variable<Boolean> showsCounters = new Variable<>(true);
    private @Nullable RuleField ruleField;
    private final Tooltip exactGeneration = new Tooltip();
    private final Tooltip exactPopulation = new Tooltip();

    @FXML
    private StackPane root;

    @FXML
    private AdaptiveBar bar;

    @FXML
    private Node generationGroup;

    @FXML
    private Node aliveGroup;

    @FXML
    private Node changesGroup;

    @FXML
    private Node statusGroup;

    @FXML
    private Label generation;

    @FXML
    private Label alive;

    @FXML
    private Label births;

    @FXML
    private Label deaths;

    @FXML
    private Label selected;

    @FXML
    private Label contents;

    @FXML
    private Label distance;

    @FXML
    private Label coordinates;

    @FXML
    private Button rule;

    @FXML
    private Label zoom;

    @FXML
    private FittingLabel status;

    @FXML
    private ProgressBar progress;

    /** @param toBoard gives the keyboard focus back to the board */
    public StatusBar(
            ActiveTab active, Pointer pointer, Readouts readouts, Jobs jobs, RuleEntry entry, Runnable toBoard) {
        newRuleField = () -> RuleField.inLine(entry, toBoard);
        this.active = active;
        this.pointer = pointer;
        this.readouts = readouts;
        this.jobs = jobs;
    }

    /** Puts a field for the rule in the place of the counters, until a rule is entered or the field is left. */
    void typeRule() {
        if (ruleField == null) {
            ruleField = newRuleField.get();
            ruleField.visibleProperty().subscribe(typing -> showsCounters.set(!typing));
            root.getChildren().add(ruleField);
            ruleField.applyCss(); // The field takes keys only once it has its skin.
        }
        ruleField.open();
    }

    /** Returns whether the field for the rule is closed. While it is open it needs the whole line, notices included. */
    Value<Boolean> showsCounters() {
        return showsCounters;
    }

    @FXML
    void initialize() {
        Nodes.showWhen(bar, showsCounters);
        rule.setOnAction(event -> typeRule());
        bar.thenHide(
                zoom,
                changesGroup,
                coordinates,
                rule,
                contents,
                selected,
                aliveGroup,
                statusGroup,
                distance,
                generationGroup);
        generation.setTooltip(exactGeneration);
        alive.setTooltip(exactPopulation);
        Nodes.describe(progress, "Progress", "Esc stops it");
        active.readable().subscribe(this::show);
        pointer.cell()
                .subscribe(cell -> coordinates.setText(cell.map(Cell::text).orElse("")));
        readouts.place().subscribe(selected::setText);
        readouts.contents().subscribe(contents::setText);
        readouts.distance().subscribe(distance::setText);
        active.follow(Tab::rule).subscribe(this::showRule);
        active.viewport().subscribe(view -> zoom.setText(zoom(view.scale())));
        new StatusLine(active, jobs, status, progress).start();
    }

    private void showRule(Rule now) {
        String name = RuleNames.title(now).orElse(now.toString());
        rule.setText(name.length() <= LONGEST_RULE ? name : "Rule");
        Nodes.describe(rule, "Rule: " + name, "The rule is " + now + ". Click to type another.");
    }

    private void show(Snapshot now) {
        Sample sample = now.sample();
        BirthsAndDeaths changes = sample.changes();
        generation.setText(Counts.brief(sample.generation()));
        exactGeneration.setText("Generation " + Counts.exact(sample.generation()));
        alive.setText(Counts.brief(sample.population()) + share(now));
        exactPopulation.setText(Counts.exact(sample.population()) + " live cells");
        births.setText(changes == null ? "+?" : "+" + Counts.brief(changes.births()));
        deaths.setText(changes == null ? "−?" : "−" + Counts.brief(changes.deaths()));
    }

    private static String share(Snapshot now) {
        return now.world().topology() instanceof Grid grid
                ? String.format(
                        Locale.ROOT,
                        " (%.1f%%)",
                        100 * now.sample().population().doubleValue() / grid.width() / grid.height())
                : "";
    }

    private static String zoom(double scale) {
        return scale >= 1 ? Math.round(scale) + ":1" : "1:" + Counts.brief(BigInteger.valueOf(Math.round(1 / scale)));
    }
}
