package org.lifestudio.ui.board;

import java.util.Optional;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;
import org.lifestudio.analysis.conduit.Conduit;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.render.Palette;
import org.lifestudio.render.Viewport;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.CanvasPane;
import org.lifestudio.ui.control.Fonts;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.Camera;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.value.Value;

/** Marks the input and the output of the conduit in hand. Their cells are hollow, because they will not be placed. */
record ConduitMarks(Camera camera, Palette palette, GraphicsContext graphics) {
    private static final double LINE_WIDTH = 1.5;
    private static final double GAP = 3;

    static CanvasPane of(Value<Optional<Conduit>> held, ActiveTab active, Preferences preferences) {
        CanvasPane canvas = CanvasPane.overlay(held.map(Optional::isPresent));
        canvas.paintWith(graphics -> held.get()
                .ifPresent(conduit -> new ConduitMarks(active.camera(), preferences.palette(), graphics)
                        .draw(conduit, preferences.textSize().get().doubleValue())));
        canvas.repaintOn(held, active.viewport(), preferences.variable(Setting.THEME));

        return canvas;
    }

    private void draw(Conduit conduit, double textSize) {
        graphics.save();
        graphics.setLineWidth(LINE_WIDTH);
        graphics.setFont(Fonts.of(FontWeight.BOLD, textSize));
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.BOTTOM);
        draw(conduit.input(), "In", palette.born());
        draw(conduit.output(), "Out after " + conduit.delay(), palette.old());
        Viewport view = camera.viewport();
        Box all = Patterns.box(conduit.cells().union(conduit.input()).union(conduit.output()));
        graphics.setFont(Fonts.of(FontWeight.NORMAL, textSize));
        graphics.setFill(Nodes.colour(palette.accent()));
        graphics.setTextBaseline(VPos.TOP);
        graphics.fillText(conduit.facts().note(), middleOf(all), view.top(all.bottom()) / camera.pixelRatio() + GAP);
        graphics.restore();
    }

    private void draw(Pattern signal, String label, int colour) {
        Viewport view = camera.viewport();
        double ratio = camera.pixelRatio();
        double side = view.scale() / ratio;
        graphics.setStroke(Nodes.colour(colour));

        for (Cell cell : signal.cells()) {
            graphics.strokeRect(view.left(cell.x()) / ratio, view.top(cell.y()) / ratio, side, side);
        }
        Box box = Patterns.box(signal);
        AnnotationLayer.fillWithRim(
                graphics, label, middleOf(box), view.top(box.y()) / ratio - GAP, Nodes.colour(colour), palette);
    }

    private double middleOf(Box box) {
        return (camera.viewport().left(box.x()) + camera.viewport().left(box.right())) / 2 / camera.pixelRatio();
    }
}
