package org.lifestudio.ui.board;

import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.lifestudio.analysis.explain.Explanation;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.CanvasPane;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.model.Studio;

/** The board, and what floats over it. */
public final class BoardPane {
    private final Studio studio;

    @FXML
    private CanvasPane board;

    @FXML
    private VBox notices;

    @FXML
    private Node editBar;

    @FXML
    private Node forStamp;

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

    public BoardPane(Studio studio) {
        this.studio = studio;
    }

    public Node board() {
        return board;
    }

    @FXML
    void initialize() {
        ObjectProperty<DragPreview> draft = new SimpleObjectProperty<>(DragPreview.NONE);
        new BoardCanvas(studio, board, draft).start();
        new BoardMouse(studio, board, draft).start();
        new NoticeList(studio.notices(), notices).start();
        ObservableValue<Boolean> stamping = studio.stamp().held();
        Nodes.showWhen(forStamp, stamping);
        Nodes.showWhen(forSelection, stamping.map(held -> !held));
        Nodes.showWhen(
                editBar, stamping.flatMap(held -> studio.selection().exists().map(exists -> held || exists)));
        // A drag that is under way must be able to pass under the bar.
        editBar.mouseTransparentProperty().bind(board.pressedProperty());
        ObservableValue<Optional<Cell>> cell = studio.pointer().cell();
        Nodes.showWhen(coordinates, cell.map(Optional::isPresent));
        coordinates.textProperty().bind(cell.map(at -> at.map(BoardPane::text).orElse("")));
        ObjectProperty<Boolean> explaining = studio.preferences().property(Setting.EXPLAIN);
        Nodes.showWhen(explanation, explaining);
        key.textProperty()
                .bind(studio.camera()
                        .viewportProperty()
                        .map(view -> "○ is born next      × dies next      "
                                + (ExplainOverlay.isLegible(studio.camera())
                                        ? "Numbers count live neighbours"
                                        : "Zoom in to count neighbours")));
        sentence.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> explaining.get() ? explain() : "",
                        explaining,
                        cell,
                        studio.session().snapshotProperty(),
                        studio.camera().viewportProperty()));
    }

    private String explain() {
        World world = studio.session().world();

        return studio.pointer()
                .cell()
                .getValue()
                .filter(at -> world.topology().box().contains(at.x(), at.y()))
                .map(at -> Explanation.of(world, at).sentence())
                .orElse("Point at a cell, or press K for a cursor, to see why.");
    }

    private static String text(Cell cell) {
        return "(" + cell.x() + ", " + cell.y() + ")";
    }
}
