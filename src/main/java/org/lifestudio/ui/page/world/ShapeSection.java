package org.lifestudio.ui.page.world;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import org.lifestudio.core.Edges;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Strip;
import org.lifestudio.core.Topology;
import org.lifestudio.core.cells.Box;
import org.lifestudio.ui.action.Dialogs;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.NumberField;
import org.lifestudio.ui.control.NumberField.Range;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.NewBoards;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.user.Notices;
import org.lifestudio.workspace.user.Questions;

/**
 * Chooses between a grid and the infinite plane, and sets a grid's size and edges. A strip is shown as a grid with one
 * endless side.
 */
public final class ShapeSection {

    private final ActiveTab active;
    private final Notices notices;
    private final Dialogs dialogs;

    private Topology shown = Topology.PLANE;

    private Grid grid = NewBoards.FIRST_GRID;

    @FXML
    private ToggleButton gridMode;

    @FXML
    private ToggleButton infiniteMode;

    @FXML
    private Node gridOnly;

    @FXML
    private NumberField width;

    @FXML
    private NumberField height;

    @FXML
    private TextField noWidth;

    @FXML
    private TextField noHeight;

    @FXML
    private CheckBox wrap;

    @FXML
    private ComboBox<EdgeKind> edges;

    @FXML
    private Node shiftRow;

    @FXML
    private NumberField shift;

    @FXML
    private CheckBox endlessWidth;

    @FXML
    private CheckBox endlessHeight;

    ShapeSection(ActiveTab active, Notices notices, Dialogs dialogs) {
        this.active = active;
        this.notices = notices;
        this.dialogs = dialogs;
    }

    @FXML
    void initialize() {
        Nodes.describe(gridMode, "Grid", "A board of fixed size");
        Nodes.describe(infiniteMode, "Infinite", "A plane with no edges");
        Nodes.describe(wrap, "Wrap edges", "What leaves one side comes back on the other");
        Nodes.describe(edges, "Edges", "How the edges of the grid are joined");
        Nodes.describe(endlessWidth, "Endless width", "A level strip, or a tube if the edges wrap");
        Nodes.describe(endlessHeight, "Endless height", "An upright strip, or a tube if the edges wrap");
        Nodes.describe(noWidth, "The width", "The board has no left or right edge");
        Nodes.describe(noHeight, "The height", "The board has no top or bottom edge");
        Consumer<String> refused = notices::problem;
        width.setUp(
                Range.of("The width", 1, Grid.MAX_SIDE),
                side -> resize((int) side, isSphere() ? (int) side : grid.height()),
                refused);
        height.setUp(
                Range.of("The height", 1, Grid.MAX_SIDE),
                side -> resize(isSphere() ? (int) side : grid.width(), (int) side),
                refused);
        shift.setUp(
                Range.of("The shift", -Grid.MAX_SIDE, Grid.MAX_SIDE)
                        .notching((by, notch) -> by + notch == 0 ? notch : by + notch),
                by -> join(by == 0 ? Edges.WRAPPED : edges.getValue().edges((int) by)),
                refused);
        edges.getItems().setAll(EdgeKind.values());
        active.follow(Tab::topology).subscribe(this::show);
        edges.valueProperty().subscribe((was, kind) -> {
            if (kind != EdgeKind.of(grid.edges())) {
                join(kind.edges(EdgeKind.shiftOf(grid.edges())));
            }
        });
        wrap.selectedProperty().subscribe((was, wrapped) -> {
            if (wrapped == grid.edges().equals(Edges.DEAD)) {
                join(wrapped ? Edges.WRAPPED : Edges.DEAD);
            }
        });
    }

    @FXML
    void chooseInfinite() {
        reshape("Switch to Infinite", Topology.PLANE);
    }

    @FXML
    void chooseEndlessSides() {
        reshape("Change edges", withEndlessSides(grid));
    }

    @FXML
    void chooseGrid() {
        show(shown);
        if (shown instanceof Strip) {
            return;
        }
        Box cells = active.snapshot().frame().bounds().orElse(grid.box());
        Runnable crop = () -> reshape("Switch to Grid", grid);
        if (shown instanceof Grid || grid.box().contains(cells)) {
            crop.run();
            return;
        }
        List<Questions.Answer> answers = new ArrayList<>();
        if (Box.centred(Grid.MAX_SIDE, Grid.MAX_SIDE).contains(cells)) {
            answers.add(
                    new Questions.Answer("Grow the grid", () -> reshape("Switch to Grid", grid.grownToHold(cells))));
        }
        answers.add(new Questions.Answer("Crop", crop));
        dialogs.ask(
                "Switch to Grid",
                "Some live cells lie outside the " + grid.width() + " by " + grid.height()
                        + " grid and would be cropped.",
                answers);
    }

    private boolean isSphere() {
        return grid.edges() instanceof Edges.Sphere;
    }

    private void resize(int newWidth, int newHeight) {
        reshape("Resize", withEndlessSides(new Grid(newWidth, newHeight, grid.edges())));
    }

    private void join(Edges joined) {
        reshape("Change edges", withEndlessSides(Grid.atLeast(grid.width(), grid.height(), joined)));
    }

    private Topology withEndlessSides(Grid finite) {
        int across = endlessWidth.isSelected() ? 0 : finite.width();
        int down = endlessHeight.isSelected() ? 0 : finite.height();
        if (across == 0 && down == 0) {
            return Topology.PLANE;
        }
        return across == 0 || down == 0 ? new Strip(across, down, finite.joinsEdges()) : finite;
    }

    private void reshape(String name, Topology topology) {
        active.get().setTopology(name, topology);
        show(shown);
    }

    private void show(Topology topology) {
        shown = topology;
        grid = topology instanceof Grid finite ? finite : grid;
        if (topology instanceof Strip strip) {
            grid = new Grid(
                    strip.width() == 0 ? grid.width() : strip.width(),
                    strip.height() == 0 ? grid.height() : strip.height(),
                    strip.wraps() ? Edges.WRAPPED : Edges.DEAD);
        }
        endlessWidth.setSelected(topology instanceof Strip strip && strip.width() == 0);
        endlessHeight.setSelected(topology instanceof Strip strip && strip.height() == 0);
        showSide(width, noWidth, endlessWidth.isSelected() || topology.equals(Topology.PLANE));
        showSide(height, noHeight, endlessHeight.isSelected() || topology.equals(Topology.PLANE));
        edges.setDisable(topology instanceof Strip);
        gridMode.setSelected(!topology.equals(Topology.PLANE));
        infiniteMode.setSelected(!gridMode.isSelected());
        gridOnly.setDisable(!gridMode.isSelected());
        width.show(grid.width());
        height.show(grid.height());
        wrap.setSelected(!grid.edges().equals(Edges.DEAD));
        edges.setValue(EdgeKind.of(grid.edges()));
        shift.show(EdgeKind.shiftOf(grid.edges()));
        Nodes.show(shiftRow, EdgeKind.shiftOf(grid.edges()) != 0);
    }

    private static void showSide(NumberField length, Node noLength, boolean endless) {
        Nodes.show(length, !endless);
        Nodes.show(noLength, endless);
    }
}
