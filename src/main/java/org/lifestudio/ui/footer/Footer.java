package org.lifestudio.ui.footer;

import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.lifestudio.analysis.explain.Explanation;
import org.lifestudio.core.World;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.render.ExplainMarks;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.AdaptiveBar;
import org.lifestudio.ui.control.FittingLabel;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.document.Document;
import org.lifestudio.ui.edit.FloatingPaste;
import org.lifestudio.ui.edit.OutcomePreview;
import org.lifestudio.ui.edit.PasteMode;
import org.lifestudio.ui.edit.Pointer;
import org.lifestudio.ui.rule.StateBar;
import org.lifestudio.ui.service.Preferences;

/** One row of a fixed height: the edit buttons and the outcome of a move, or else a hint, or else the colour key. */
public final class Footer {
    private static final PseudoClass PLACING = PseudoClass.getPseudoClass("placing");

    private final ActiveDocument active;
    private final Pointer pointer;
    private final FloatingPaste paste;
    private final OutcomePreview preview;
    private final Preferences preferences;
    private final ObservableValue<Boolean> showsLife;
    private final ObservableValue<Boolean> inTask;

    @FXML
    private AdaptiveBar bar;

    @FXML
    private HBox states;

    @FXML
    private HBox key;

    @FXML
    private HBox editBar;

    @FXML
    private HBox forSelection;

    @FXML
    private HBox forPaste;

    @FXML
    private Node explanation;

    @FXML
    private Label sentence;

    @FXML
    private FittingLabel hint;

    @FXML
    private Region sentenceRoom;

    @FXML
    private HBox forOutcome;

    @FXML
    private MenuButton pasteMode;

    public Footer(
            ActiveDocument active,
            Pointer pointer,
            FloatingPaste paste,
            OutcomePreview preview,
            Preferences preferences,
            ObservableValue<Boolean> showsLife,
            ObservableValue<Boolean> inTask) {
        this.active = active;
        this.inTask = inTask;
        this.pointer = pointer;
        this.paste = paste;
        this.preview = preview;
        this.preferences = preferences;
        this.showsLife = showsLife;
    }

    @FXML
    void initialize() {
        ObservableValue<Rule> rule = active.follow(Document::rule);
        StateBar stateBar = new StateBar(rule, pointer, preferences);
        HBox.setHgrow(stateBar, Priority.ALWAYS);
        states.getChildren().add(0, stateBar);
        Nodes.showWhen(states, rule.map(now -> now.states() > 2));
        ColourKey colours = new ColourKey(preferences, rule, active.viewport(), bar::refit);
        key.getChildren().setAll(colours.entries());
        giveWayInOrder(colours);
        Nodes.describe(pasteMode, "Paste mode", "How the paste combines with the cells under it");
        pasteMode.textProperty().bind(paste.mode().map(PasteMode::title));

        Nodes.showWhen(forPaste, paste.held());
        Nodes.showWhen(forSelection, paste.held().map(held -> !held));
        ObservableValue<Boolean> editing = paste.heldOrSelected();
        ObservableValue<List<String>> boardHints =
                showsLife.flatMap(inView -> active.watch(now -> BoardHint.of(now, inView)));
        // A task says what to do itself.
        ObservableValue<List<String>> advice =
                inTask.flatMap(task -> boardHints.map(hints -> task ? List.of() : hints));
        Runnable choose = () -> {
            boolean hints = !editing.getValue() && !advice.getValue().isEmpty();
            Nodes.show(editBar, editing.getValue());
            Nodes.show(key, !editing.getValue() && !hints);
            hint.setWordings(
                    hints ? advice.getValue() : preview.answer().getValue().wordings());
            Nodes.show(forOutcome, preview.shown().getValue());
            bar.pseudoClassStateChanged(PLACING, preview.shown().getValue());
            bar.applyCss();
            bar.refit();
        };
        preview.shown().subscribe((was, now) -> choose.run());
        preview.answer().subscribe((was, now) -> {
            if (editing.getValue()) {
                hint.setWordings(now.wordings());
            }
        });
        editing.subscribe(now -> choose.run());
        advice.subscribe((was, now) -> choose.run());

        ObjectProperty<Boolean> explaining = preferences.property(Setting.EXPLAIN);
        Nodes.showWhen(explanation, explaining);
        sentence.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> explaining.get() ? explain() : "",
                        explaining,
                        pointer.cell(),
                        active.watch(Snapshot::frame),
                        active.viewport()));
    }

    private void giveWayInOrder(ColourKey colours) {
        bar.thenUnlabel(bar.buttons("fill", "clearInside", "clearOutside", "copy", "stop"))
                .thenUnlabel(bar.buttons("fit", "follow", "identify"))
                .thenUnlabel(bar.buttons("showParts"))
                .thenOverflow(bar.buttons("zoomOut", "zoomIn", "follow"))
                .thenHide(colours.leastNeededFirst())
                .thenOverflow(bar.buttons("invert", "fill", "clearOutside"))
                .thenHide(sentenceRoom, pasteMode)
                .thenOverflow(bar.buttons("flipLeftRight", "flipTopBottom", "showParts"))
                .thenOverflow(bar.buttons("rewindPaste", "advancePaste", "rewindSelection", "advanceSelection", "jump"))
                .thenOverflow(bar.buttons("rotateLeft", "rotateRight", "clearInside", "copy", "identify", "stop"))
                .thenHide(hint);
    }

    private String explain() {
        if (active.camera().viewport().scale() < ExplainMarks.COUNTS_FROM
                        && pointer.cell().getValue().isEmpty()
                || active.camera().viewport().level() > 0) {
            return "Zoom in to see each cell's neighbours.";
        }
        World world = active.world();
        return pointer.cell()
                .getValue()
                .filter(at -> world.topology().box().contains(at.x(), at.y()))
                .map(at -> Explanation.of(world, at).sentence())
                .orElse("Point at a cell to see why it lives or dies.");
    }
}
