package org.lifestudio.ui.control;

import java.util.function.Consumer;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import org.lifestudio.workspace.value.Value;

/** A canvas that fills its place in a layout. */
public final class CanvasPane extends PaintedPane {
    private final Canvas canvas = new Canvas();
    private Consumer<GraphicsContext> painter = graphics -> {};

    public CanvasPane() {
        getChildren().add(canvas);
        canvas.setManaged(false);
    }

    /**
     * Returns a canvas to lay over the board, which lets the mouse through. It is hidden unless it is needed, because without a
     * GPU even an empty one adds a third to the cost of a frame.
     */
    public static CanvasPane overlay(Value<Boolean> needed) {
        CanvasPane overlay = new CanvasPane();
        overlay.setMouseTransparent(true);
        needed.subscribe(overlay::setVisible);
        return overlay;
    }

    public void paintWith(Consumer<GraphicsContext> newPainter) {
        painter = newPainter;
    }

    @Override
    void paint() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        // Clearing the whole canvas also drops the commands that have not been rendered yet.
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        painter.accept(graphics);
    }
}
