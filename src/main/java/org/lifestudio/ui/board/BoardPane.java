package org.lifestudio.ui.board;

import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.lifestudio.analysis.explain.Explanation;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.CanvasPane;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.edit.FloatingPaste;
import org.lifestudio.ui.edit.Pointer;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;
import org.lifestudio.ui.service.Preferences;

/** The board, and what floats over it. */
public final class BoardPane {
    private final ActiveDocument active;
    private final Pointer pointer;
    private final FloatingPaste paste;
    private final Preferences preferences;
    private final Jobs jobs;
    private final Notices notices;

    private final DoubleProperty drawMillis = new SimpleDoubleProperty();

    @FXML
    private CanvasPane board;

    @FXML
    private VBox noticeList;

    @FXML
    private Node editBar;

    @FXML
    private Node forPaste;

    @FXML
    private Node forSelection;

    @FXML
    private Node explanation;

    @FXML
    private Label sentence;

    @FXML
    private Label key;

    @FXML
    private Label coordinates;

    public BoardPane(
            ActiveDocument active,
            Pointer pointer,
            FloatingPaste paste,
            Preferences preferences,
            Jobs jobs,
            Notices notices) {
        this.active = active;
        this.pointer = pointer;
        this.paste = paste;
        this.preferences = preferences;
        this.jobs = jobs;
        this.notices = notices;
    }

    public Node board() {
        return board;
    }

    /** How long the last frame took to paint. */
    public ReadOnlyDoubleProperty drawMillis() {
        return drawMillis;
    }

    @FXML
    void initialize() {
        ObjectProperty<DragPreview> draft = new SimpleObjectProperty<>(DragPreview.NONE);
        BoardCanvas canvas = new BoardCanvas(active, pointer, paste, preferences, notices, board, draft);
        drawMillis.bind(canvas.drawMillis());
        canvas.start();
        new BoardMouse(active, pointer, paste, jobs, notices, board, draft).start();
        new NoticeList(notices, noticeList).start();
        ObservableValue<Boolean> pasting = paste.held();
        Nodes.showWhen(forPaste, pasting);
        Nodes.showWhen(forSelection, pasting.map(held -> !held));
        Nodes.showWhen(editBar, pasting.flatMap(held -> active.hasSelection().map(exists -> held || exists)));
        // A drag that is under way must be able to pass under the bar.
        editBar.mouseTransparentProperty().bind(board.pressedProperty());
        ObservableValue<Optional<Cell>> cell = pointer.cell();
        Nodes.showWhen(coordinates, cell.map(Optional::isPresent));
        coordinates.textProperty().bind(cell.map(at -> at.map(BoardPane::text).orElse("")));
        ObjectProperty<Boolean> explaining = preferences.property(Setting.EXPLAIN);
        Nodes.showWhen(explanation, explaining);
        key.textProperty()
                .bind(active.viewport()
                        .map(view -> "○ is born next      × dies next      "
                                + (ExplainOverlay.isLegible(active.camera())
                                        ? "Numbers count live neighbours"
                                        : "Zoom in to count neighbours")));
        sentence.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> explaining.get() ? explain() : "",
                        explaining,
                        cell,
                        active.watch(Snapshot::world),
                        active.viewport()));
    }

    private String explain() {
        World world = active.world();

        return pointer.cell()
                .getValue()
                .filter(at -> world.topology().box().contains(at.x(), at.y()))
                .map(at -> Explanation.of(world, at).sentence())
                .orElse("Point at a cell, or press K for a cursor, to see why.");
    }

    private static String text(Cell cell) {
        return "(" + cell.x() + ", " + cell.y() + ")";
    }
}
