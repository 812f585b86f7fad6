package org.lifestudio.ui.page.world;

import java.util.Optional;
import java.util.OptionalInt;
import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.skin.TextAreaSkin;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.workspace.rule.TableEditor;

/** The Rule table page, on which the table of the board's rule is shown and edited. */
public final class TablePanel {
    /** The board follows an edit once typing has paused for this long. */
    private static final Duration PAUSE = Duration.millis(400);

    private final TableEditor editor;
    private final NumberedText table = new NumberedText();
    private final PauseTransition pause = new PauseTransition(PAUSE);

    /** Whether the text is being set from the editor, and not by the user. */
    private boolean showing;

    @FXML
    private VBox page;

    @FXML
    private Label aboutTable;

    @FXML
    private Label tableFault;

    @FXML
    private Node faultButtons;

    @FXML
    private Button goToFault;

    @FXML
    private Button revertTable;

    @FXML
    private Button bringBackEdit;

    @FXML
    private Node tableButtons;

    @FXML
    private Button saveTable;

    public TablePanel(TableEditor editor) {
        this.editor = editor;
    }

    @FXML
    void initialize() {
        setUpText();
        Nodes.wire(
                goToFault,
                "Select the line that has the fault",
                () -> editor.fault().get().ifPresent(fault -> fault.line().ifPresent(table::select)));
        Nodes.wire(revertTable, "Show the table that the board is running", editor::revert);
        Nodes.wire(bringBackEdit, "Go back to the table as you last typed it in this tab", editor::bringBackLastEdit);
        Nodes.wire(
                saveTable,
                "Write the table to a .rule file, which other patterns and Golly can use",
                editor::saveAsFile);
        Nodes.showWhen(bringBackEdit, editor.hasOtherEdit());
        editor.access().subscribe(this::show);
        editor.fault().subscribe(this::show);
    }

    private void setUpText() {
        TextArea area = table.area();
        area.setId("tableText");
        Nodes.describe(area, "The rule's table", "The rule's table, in Golly's format");
        page.getChildren().add(1, table);
        VBox.setVgrow(table, Priority.ALWAYS);
        editor.text().subscribe(text -> {
            if (!text.equals(area.getText())) {
                double scrolled = area.getScrollTop();
                // A rule that has been renamed differs only at its start, so the caret keeps its distance from the end.
                int fromEnd = area.getLength() - area.getCaretPosition();
                showing = true;
                area.setText(text);
                area.positionCaret(area.isFocused() ? text.length() - fromEnd : 0);
                showing = false;
                area.setScrollTop(scrolled);
            }
        });
        area.textProperty().subscribe((was, typed) -> {
            if (!showing) {
                editor.type(typed);
                pause.playFromStart();
            }
        });
        pause.setOnFinished(event -> editor.apply());
        area.focusedProperty().subscribe((was, focused) -> editor.apply());
    }

    private void show(TableEditor.Access access) {
        aboutTable.setText(
                switch (access) {
                    case NO_TABLE -> "This rule has no table. Choose one that has, such as WireWorld, in World.";
                    case TOO_LONG ->
                        "This table is too long to edit here. Save it as a rule file and change that with a text editor: the board follows the file.";
                    case READ_ONLY -> "A task keeps its own table.";
                    case EDITABLE -> "The board follows each good edit, and the table is saved with the board.";
                });
        Nodes.show(table, access == TableEditor.Access.EDITABLE || access == TableEditor.Access.READ_ONLY);
        Nodes.show(tableButtons, access != TableEditor.Access.NO_TABLE);
        table.area().setEditable(access == TableEditor.Access.EDITABLE);
    }

    private void show(Optional<TableEditor.Fault> fault) {
        OptionalInt line = fault.map(TableEditor.Fault::line).orElse(OptionalInt.empty());
        tableFault.setText(fault.map(TableEditor.Fault::sentence).orElse(""));
        boolean appears = fault.isPresent() && !tableFault.isVisible();
        Nodes.show(tableFault, fault.isPresent());
        Nodes.show(faultButtons, fault.isPresent());
        Nodes.show(goToFault, line.isPresent());
        saveTable.setDisable(fault.isPresent());
        table.mark(line);
        table.area().pseudoClassStateChanged(PseudoClass.getPseudoClass("danger"), fault.isPresent());
        table.area().setAccessibleHelp(tableFault.getText());
        if (appears) {
            keepCaretInView();
        }
    }

    /** Scrolls by as much as the text's box has just shrunk, if that has hidden the caret. */
    private void keepCaretInView() {
        TextArea area = table.area();
        page.applyCss();
        page.layout();
        if (area.getSkin() instanceof TextAreaSkin skin) {
            double below = skin.getCaretBounds().getMaxY() + area.getFont().getSize() * 2 - area.getHeight();
            area.setScrollTop(area.getScrollTop() + Math.max(0, below));
        }
    }
}
