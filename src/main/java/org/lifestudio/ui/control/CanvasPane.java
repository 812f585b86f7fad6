package org.lifestudio.ui.control;

import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.Observable;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;

/** A canvas that fills its place in a layout and is painted at most once a frame, and only when it is out of date. */
public final class CanvasPane extends Region {
    private final Canvas canvas = new Canvas();
    private Consumer<GraphicsContext> painter = graphics -> {};
    private boolean stale;

    public CanvasPane() {
        getChildren().add(canvas);
        canvas.setManaged(false);
        sceneProperty().subscribe(scene -> {
            if (scene != null) {
                scene.addPostLayoutPulseListener(this::paintIfStale);
            }
        });
    }

    /** Paints again whenever one of the inputs changes. */
    public void paintWith(Consumer<GraphicsContext> newPainter, Observable... inputs) {
        painter = newPainter;
        for (Observable input : inputs) {
            if (input instanceof ObservableValue<?> value) {
                value.subscribe((was, now) -> invalidate());
            } else {
                input.subscribe(this::invalidate);
            }
        }
    }

    public void invalidate() {
        stale = true;
        Platform.requestNextPulse();
    }

    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        invalidate();
    }

    private void paintIfStale() {
        if (stale && isVisible() && canvas.getWidth() >= 1 && canvas.getHeight() >= 1) {
            GraphicsContext graphics = canvas.getGraphicsContext2D();
            // Clearing all of it also drops the commands that have not been rendered yet.
            graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
            painter.accept(graphics);
            stale = false;
        }
    }
}
