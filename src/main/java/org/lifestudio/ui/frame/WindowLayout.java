package org.lifestudio.ui.frame;

import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.AfterFirstFrame;
import org.lifestudio.ui.control.FxValues;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.value.Value;

/** Places the parts of the window, and hides some of them during a presentation or a task, or in a low window. */
public final class WindowLayout {
    /** The least height of a window that shows the chart, in lines of text. In a lower one the board needs the room. */
    private static final double LEAST_HEIGHT_FOR_CHART = 37;

    /** The largest share of the window's width that a notice may take. */
    private static final double NOTICE_SHARE = 0.7;

    record Parts(
            Node menus,
            Node toolbar,
            Node tabs,
            Node board,
            Node footer,
            Node chart,
            Node panel,
            Node status,
            Region notice,
            Node script,
            Supplier<Node> performance,
            Supplier<Node> presentation,
            Node overBoard) {}

    private final Parts parts;
    private final Preferences preferences;
    private final Value<Boolean> presenting;
    private final Value<Boolean> inTask;

    @FXML
    private VBox window;

    @FXML
    private VBox top;

    @FXML
    private HBox menuRow;

    @FXML
    private MenuButton themes;

    @FXML
    private StackPane middle;

    @FXML
    private HBox columns;

    @FXML
    private VBox boardColumn;

    @FXML
    private VBox bottom;

    @FXML
    private HBox statusRow;

    WindowLayout(Parts parts, Preferences preferences, Value<Boolean> presenting, Value<Boolean> inTask) {
        this.inTask = inTask;
        this.parts = parts;
        this.preferences = preferences;
        this.presenting = presenting;
    }

    /** Lays the welcome over the board and the panel, which are hidden until the welcome removes itself. */
    void cover(Node welcome, AfterFirstFrame later) {
        middle.getChildren().remove(columns);
        later.add(() -> middle.getChildren().add(0, columns));
        middle.getChildren().add(welcome);
        columns.opacityProperty().bind(welcome.parentProperty().map(parent -> 0).orElse(1));
    }

    @FXML
    void initialize() {
        Nodes.describe(themes, "Theme", "Choose the colours of the window and the board");
        themes.getItems().setAll(ThemeItems.of(preferences));
        menuRow.getChildren().add(0, parts.menus);
        top.getChildren().add(parts.toolbar);
        boardColumn.getChildren().addAll(parts.tabs, parts.board, parts.footer, parts.chart);
        columns.getChildren().add(parts.panel);
        middle.getChildren().add(parts.overBoard);
        parts.overBoard.setPickOnBounds(false);
        parts.overBoard.setViewOrder(-1);
        statusRow.getChildren().addAll(parts.status, parts.notice);
        bottom.getChildren().add(0, parts.script);

        VBox.setVgrow(parts.board, Priority.ALWAYS);
        HBox.setHgrow(parts.menus, Priority.ALWAYS);
        HBox.setHgrow(parts.status, Priority.ALWAYS);
        parts.notice.maxWidthProperty().bind(window.widthProperty().multiply(NOTICE_SHARE));

        Value<Boolean> working = presenting.map(on -> !on);
        Value<Double> lines = preferences
                .textSize()
                .flatMap(size -> FxValues.of(window.heightProperty()).map(height -> height.doubleValue() / size));
        Value<Boolean> roomForChart =
                Value.computed(() -> !inTask.get() && lines.get() >= LEAST_HEIGHT_FOR_CHART, inTask, lines);
        Stream.of(top, parts.tabs, parts.panel, parts.status).forEach(part -> Nodes.showWhen(part, working));
        // The footer has Explain's sentence and the key to its marks, which a class needs too.
        Nodes.showWhen(
                parts.footer,
                presenting.flatMap(on -> on ? preferences.variable(Setting.EXPLAIN) : Value.constant(true)));
        presenting.subscribe(on -> window.pseudoClassStateChanged(PseudoClass.getPseudoClass("presenting"), on));
        Nodes.showWhen(parts.chart, Value.both(Value.both(working, roomForChart), preferences.variable(Setting.CHART)));
        addAtBottom(parts.performance, Value.both(working, preferences.variable(Setting.PERFORMANCE)));
        addAtBottom(parts.presentation, presenting);
    }

    private void addAtBottom(Supplier<Node> builder, Value<Boolean> shown) {
        bottom.getChildren().add(Nodes.builtWhen(shown, () -> {
            Node bar = builder.get();
            Nodes.showWhen(bar, shown);
            return bar;
        }));
    }
}
