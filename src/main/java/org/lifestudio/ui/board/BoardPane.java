package org.lifestudio.ui.board;

import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.lifestudio.ui.action.Actions;
import org.lifestudio.ui.control.PixelPane;
import org.lifestudio.workspace.edit.Editing;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.value.Value;

/** The pane that shows the board and takes the input on it. Only the map of a large pattern floats over it. */
public final class BoardPane {
    private final PixelPane board = new PixelPane();
    private final StackPane root;
    private final BoardCanvas canvas;

    public BoardPane(ActiveTab active, Editing editing, Preferences preferences, Actions actions, Jobs jobs) {
        board.setId("board");
        board.setFocusTraversable(true);
        board.setAccessibleText("The board. Edit, Tools, Keyboard cursor draws with the keys.");
        board.setOnKeyTyped(event -> {
            if (event.getCharacter().matches("[0-9]")
                    && !event.isShortcutDown()
                    && active.inView().rule().states() > 2) {
                editing.pointer().drawWith(Integer.parseInt(event.getCharacter()));
            }
        });
        canvas = new BoardCanvas(active, editing, preferences, board);
        root = new StackPane(
                board,
                AnnotationLayer.of(active, preferences),
                canvas.start(),
                ConduitMarks.of(editing.readouts().conduit(), active, preferences),
                new BoardMap(active, preferences, jobs));
        root.setMinSize(0, 0);
        root.setPrefSize(0, 0);

        new BoardMouse(active, editing, actions, board).start();
    }

    public Region root() {
        return root;
    }

    /** Returns the node that takes the keyboard focus. */
    public Node board() {
        return board;
    }

    public ReadOnlyDoubleProperty drawMillis() {
        return canvas.drawMillis();
    }

    /** Returns whether there is a live cell in view. */
    public Value<Boolean> showsLife() {
        return canvas.showsLife();
    }
}
