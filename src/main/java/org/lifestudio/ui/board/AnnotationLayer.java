package org.lifestudio.ui.board;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.format.viewer.Annotation;
import org.lifestudio.format.viewer.Point;
import org.lifestudio.format.viewer.ViewerScript;
import org.lifestudio.render.Palette;
import org.lifestudio.render.Viewport;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.CanvasPane;
import org.lifestudio.ui.control.Fonts;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.Playback;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.value.Value;

/** Draws the labels, arrows and lines of the board's notes, on a canvas over the cells. */
final class AnnotationLayer {
    private static final double LINE_HEIGHT = 1.2;
    /** The least height of letters that can be read. */
    private static final double SMALLEST_TEXT = 4;

    /** The greatest height of letters and width of lines. Larger ones are slow to draw. */
    private static final double LARGEST_SIZE = 400;
    /** An arrow's head is this many times as long as its line is wide. */
    private static final double HEAD = 5;

    /** The least difference in brightness, from 0 to 1, at which text can be read on the board's own colour. */
    private static final double LEAST_CONTRAST = 0.3;

    private final ActiveTab active;
    private final Preferences preferences;

    private AnnotationLayer(ActiveTab active, Preferences preferences) {
        this.active = active;
        this.preferences = preferences;
    }

    static CanvasPane of(ActiveTab active, Preferences preferences) {
        Value<List<Annotation>> all =
                active.follow(tab -> tab.playback().script()).map(ViewerScript::annotations);
        CanvasPane canvas =
                CanvasPane.overlay(Value.both(preferences.variable(Setting.LABELS), all.map(list -> !list.isEmpty())));
        canvas.paintWith(new AnnotationLayer(active, preferences)::paint);
        canvas.repaintOn(
                all, active.viewport(), active.watch(Snapshot::generation), preferences.variable(Setting.THEME));

        return canvas;
    }

    private void paint(GraphicsContext graphics) {
        Playback playback = active.get().playback();
        double scale = active.camera().viewport().scale() / active.camera().pixelRatio();
        double elapsed = playback.elapsed();
        Cell corner = playback.corner();
        graphics.save();
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        graphics.setLineCap(StrokeLineCap.ROUND);
        for (Annotation each : playback.script().get().annotations()) {
            if (each.showsAt(elapsed, scale)) {
                List<Point2D> points = each.pointsAfter(elapsed).stream()
                        .map(point -> onCanvas(corner, point))
                        .toList();
                double size = Math.min(LARGEST_SIZE, each.sizeAt(scale));
                if (each.kind() == Annotation.Kind.LABEL) {
                    drawLabel(graphics, each, points.get(0), size);
                } else {
                    drawLine(graphics, each, points, Math.max(1, size));
                }
            }
        }
        graphics.restore();
    }

    private void drawLabel(GraphicsContext graphics, Annotation label, Point2D centre, double size) {
        List<String> lines = label.text().lines().toList();
        double reach = size * label.text().length();
        if (size < SMALLEST_TEXT
                || !graphics.getCanvas()
                        .getLayoutBounds()
                        .intersects(centre.getX() - reach, centre.getY() - reach, 2 * reach, 2 * reach)) {
            return;
        }
        Color colour = colourOf(label);
        graphics.setFont(Fonts.of(FontWeight.NORMAL, size));
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);

        for (int line = 0; line < lines.size(); line++) {
            double y = centre.getY() + (line - (lines.size() - 1) / 2.0) * size * LINE_HEIGHT;
            fillWithRim(graphics, lines.get(line), centre.getX(), y, colour, preferences.palette());
        }
    }

    /**
     * Writes text with a rim, so that it can be read over live cells. The rim has the board's colour, or the opposite if the
     * text is too like that.
     */
    static void fillWithRim(GraphicsContext graphics, String text, double x, double y, Color colour, Palette palette) {
        Color board = Nodes.colour(palette.board());
        boolean standsOut =
                Math.abs(colour.grayscale().getRed() - board.grayscale().getRed()) > LEAST_CONTRAST;
        double rim = Math.max(1, graphics.getFont().getSize() / 16);
        // To stroke the letters would take ten times as long as to fill them once more at each corner.
        graphics.setFill(standsOut ? board : board.invert());
        for (int corner = 0; corner < 4; corner++) {
            graphics.fillText(text, x + (corner < 2 ? -rim : rim), y + (corner % 2 == 0 ? -rim : rim));
        }
        graphics.setFill(colour);
        graphics.fillText(text, x, y);
    }

    private void drawLine(GraphicsContext graphics, Annotation line, List<Point2D> points, double width) {
        graphics.setStroke(colourOf(line)
                .deriveColor(0, 1, 1, Math.max(0, Math.min(1, line.style().opacity()))));
        graphics.setLineWidth(width);
        graphics.beginPath();
        points.forEach(point -> graphics.lineTo(point.getX(), point.getY()));
        if (line.kind() == Annotation.Kind.ARROW) {
            Point2D tip = points.get(1);
            Point2D back = points.get(0).subtract(tip).normalize().multiply(HEAD * width);
            graphics.moveTo(tip.getX() + back.getX() - back.getY() / 2, tip.getY() + back.getY() + back.getX() / 2);
            graphics.lineTo(tip.getX(), tip.getY());
            graphics.lineTo(tip.getX() + back.getX() + back.getY() / 2, tip.getY() + back.getY() - back.getX() / 2);
        }
        graphics.stroke();
    }

    private Color colourOf(Annotation annotation) {
        try {
            return Color.web(annotation.style().colour());
        } catch (IllegalArgumentException noneOrUnknown) {
            return Nodes.colour(preferences.palette().accent());
        }
    }

    /** Returns where a point of the notes lies on the canvas. Whole coordinates are the middle of a cell. */
    private Point2D onCanvas(Cell corner, Point point) {
        Viewport view = active.camera().viewport();
        double lean = view.hexagonal() ? point.y() / 2 : 0;
        return new Point2D(
                        view.left(corner.x(), corner.y()) + (point.x() + 0.5 - lean) * view.scale(),
                        view.top(corner.y()) + (point.y() + 0.5) * view.rowHeight())
                .multiply(1 / active.camera().pixelRatio());
    }
}
