package org.lifestudio.ui.board;

import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;
import org.lifestudio.analysis.explain.Explanation;
import org.lifestudio.analysis.explain.Forecast;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.render.Palette;
import org.lifestudio.render.Viewport;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.document.Camera;

/** Each cell's neighbour count, with a ring on those about to be born and a cross on those about to die. */
final class ExplainOverlay {
    private static final double MARKS_FROM = 7;
    private static final double COUNTS_FROM = 11;
    private static final double CROSS_GAP = 0.22;
    private static final double CROSS_END = 0.42;

    private ExplainOverlay() {}

    static boolean isLegible(Camera camera) {
        return camera.viewport().scale() >= COUNTS_FROM * camera.pixelRatio();
    }

    static void draw(GraphicsContext graphics, World world, Camera camera, Palette palette) {
        Viewport view = camera.viewport();
        Box box = view.visible().intersection(world.topology().box()).orElse(null);
        if (box == null || view.scale() < MARKS_FROM * camera.pixelRatio()) {
            return;
        }
        Forecast forecast = new Forecast(world, box);
        double side = view.scale();
        boolean counts = isLegible(camera);
        graphics.setFont(Font.font(null, FontWeight.BOLD, Math.max(8, Math.rint(side * 0.5))));
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        graphics.setLineWidth(Math.max(1.5, side / 11));
        for (long y = box.y(); y < box.bottom(); y++) {
            for (long x = box.x(); x < box.right(); x++) {
                Explanation.Outcome outcome = forecast.outcome(x, y);
                boolean alive = outcome == Explanation.Outcome.DIES || outcome == Explanation.Outcome.SURVIVES;
                double middleX = view.left(x) + (side + 1) / 2;
                double middleY = view.top(y) + (side + 1) / 2;
                mark(graphics, outcome, middleX, middleY, side, counts ? CROSS_GAP : 0, palette);
                if (counts && (alive || forecast.neighbours(x, y) > 0)) {
                    graphics.setFill(Nodes.colour(alive ? palette.board() : palette.alive()));
                    graphics.fillText(String.valueOf(forecast.neighbours(x, y)), middleX, middleY);
                }
            }
        }
    }

    private static void mark(
            GraphicsContext graphics,
            Explanation.Outcome outcome,
            double x,
            double y,
            double side,
            double gap,
            Palette palette) {
        double reach = CROSS_END * side;
        if (outcome == Explanation.Outcome.BORN) {
            graphics.setStroke(Nodes.colour(palette.born()));
            graphics.strokeOval(x - reach, y - reach, 2 * reach, 2 * reach);
        } else if (outcome == Explanation.Outcome.DIES) {
            graphics.setStroke(Nodes.colour(palette.dying()));
            for (int arm = 0; arm < 4; arm++) {
                int dx = arm % 2 * 2 - 1;
                int dy = arm / 2 * 2 - 1;
                graphics.strokeLine(x + dx * gap * side, y + dy * gap * side, x + dx * reach, y + dy * reach);
            }
        }
    }
}
