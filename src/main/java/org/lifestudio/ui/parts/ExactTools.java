package org.lifestudio.ui.parts;

import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.NumberField;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.edit.FloatingPaste;
import org.lifestudio.ui.edit.Readouts;
import org.lifestudio.ui.edit.SelectionEdits;
import org.lifestudio.ui.service.Notices;

/** Advancing, moving and tiling by a typed number, under the readouts in full. */
public final class ExactTools {

    private static final long FARTHEST = 1_000_000_000_000L;
    private static final long MOST_COPIES = 10_000;

    private final ActiveDocument active;
    private final FloatingPaste paste;
    private final SelectionEdits edits;
    private final Readouts readouts;
    private final Notices notices;

    @FXML
    private Label figures;

    @FXML
    private NumberField shiftGenerations;

    @FXML
    private NumberField moveRight;

    @FXML
    private NumberField moveDown;

    @FXML
    private NumberField tileAcross;

    @FXML
    private NumberField tileDown;

    @FXML
    private NumberField tileGap;

    @FXML
    private Button rewindBy;

    @FXML
    private Button advanceBy;

    @FXML
    private Button advanceOutsideBy;

    @FXML
    private Button moveBy;

    @FXML
    private Button tile;

    @FXML
    private Button fillWithCopies;

    public ExactTools(
            ActiveDocument active, FloatingPaste paste, SelectionEdits edits, Readouts readouts, Notices notices) {
        this.active = active;
        this.paste = paste;
        this.edits = edits;
        this.readouts = readouts;
        this.notices = notices;
    }

    @FXML
    void initialize() {
        figures.textProperty()
                .bind(Bindings.createStringBinding(
                        this::figures, readouts.place(), readouts.contents(), readouts.distance()));
        LongSupplier generations = field(shiftGenerations, NumberField.Range.of("Generations", 1, FARTHEST), 4);
        LongSupplier right = field(moveRight, NumberField.Range.of("Cells to the right", -FARTHEST, FARTHEST), 0);
        LongSupplier down = field(moveDown, NumberField.Range.of("Cells down", -FARTHEST, FARTHEST), 0);
        LongSupplier columns = field(tileAcross, NumberField.Range.of("Copies across", 1, MOST_COPIES), 2);
        LongSupplier rows = field(tileDown, NumberField.Range.of("Copies down", 1, MOST_COPIES), 2);
        LongSupplier gap = field(tileGap, NumberField.Range.of("The gap", 0, FARTHEST), 2);
        ObservableValue<Boolean> either = paste.heldOrSelected();
        ObservableValue<Boolean> selected = active.hasSelection();
        offer(rewindBy, either, "Take the paste or the selected object back", () -> advance(-generations.getAsLong()));
        offer(
                advanceBy,
                either,
                "Advance only the paste or the selected cells",
                () -> advance(generations.getAsLong()));
        offer(
                advanceOutsideBy,
                selected,
                "Advance all but the selected cells",
                () -> edits.advanceOutside(generations.getAsLong()));
        offer(moveBy, either, "Move the paste or the selected cells", () -> move(right.getAsLong(), down.getAsLong()));
        offer(
                tile,
                selected,
                "Repeat the selection to the right and below",
                () -> edits.tile(columns.getAsLong(), rows.getAsLong(), gap.getAsLong()));
        offer(
                fillWithCopies,
                selected,
                "Repeat the selected cells, with that gap, as far as the selection goes",
                () -> edits.fillWithCopies(gap.getAsLong()));
    }

    private String figures() {
        String text = Stream.of(readouts.place(), readouts.contents(), readouts.distance())
                .map(ObservableValue::getValue)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
        return text.isEmpty() ? "Select some cells, or pick up a part." : text;
    }

    private void advance(long generations) {
        if (paste.isHeld()) {
            paste.advance(generations);
        } else {
            edits.advanceInside(generations);
        }
    }

    private void move(long dx, long dy) {
        if (paste.isHeld()) {
            paste.nudge(dx, dy);
        } else if (dx != 0 || dy != 0) {
            active.selection().move(dx, dy);
        }
    }

    private LongSupplier field(NumberField field, NumberField.Range range, long initial) {
        ObjectProperty<Long> value = new SimpleObjectProperty<>(initial);
        field.setUp(range, value, notices::problem);
        return value::get;
    }

    private static void offer(Button button, ObservableValue<Boolean> enabled, String tooltip, Runnable action) {
        Nodes.describe(button, button.getText(), tooltip);
        button.disableProperty().bind(enabled.map(on -> !on));
        button.setOnAction(event -> action.run());
    }
}
