package org.lifestudio.ui.board;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import org.lifestudio.analysis.outcome.Ghost;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.render.BoardContent;
import org.lifestudio.render.Palette;
import org.lifestudio.render.Viewport;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.workspace.edit.FloatingPaste;
import org.lifestudio.workspace.edit.PasteMode;
import org.lifestudio.workspace.edit.Pointer;
import org.lifestudio.workspace.edit.Ruler;
import org.lifestudio.workspace.tab.Camera;
import org.lifestudio.workspace.tab.Highlight;
import org.lifestudio.workspace.tab.ObservedBoard;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.user.Preferences;

/**
 * What lies over the cells in one frame: the selection, a paste and its ghost, the highlight, the ruler, and the cell
 * being pointed at.
 */
record Overlays(Tab tab, Pointer pointer, FloatingPaste paste, Preferences preferences, Ghost ghost) {
    private static final double SELECTED = 0.24;
    private static final double PREVIEW = 0.7;
    private static final double HIGHLIGHT = 0.85;
    private static final double GHOST = 0.42;
    private static final double PATH = 0.1;
    private static final double LOST = 0.6;
    private static final double HOVER_FROM = 6;

    /** The width in points of the halo that highlighted cells get once a cell is narrower than that. */
    private static final double HALO_WIDTH = 3;

    private static final double HALO = 0.55;

    BoardContent content() {
        ObservedBoard board = tab.board();
        Snapshot snapshot = board.snapshot();
        Palette palette = preferences.palette();
        Cells before = snapshot.frame().before();
        Highlight highlight = tab.highlight().get();
        // Explain marks the next births, and newborn cells would be mistaken for them.
        boolean showsNewborn = preferences.get(Setting.NEWBORN) && !preferences.get(Setting.EXPLAIN);
        Optional<BoardContent.Paste> inStates = pasteInStates();
        List<BoardContent.Tint> tints = Stream.of(
                        halo(highlight.secondary(), palette.old()),
                        halo(highlight.primary(), palette.accent()),
                        new BoardContent.Tint(highlight.secondary(), palette.old(), HIGHLIGHT),
                        new BoardContent.Tint(highlight.primary(), palette.accent(), HIGHLIGHT),
                        new BoardContent.Tint(ghost.paths(), palette.alive(), PATH),
                        new BoardContent.Tint(ghost.wanted(), palette.accent(), SELECTED),
                        new BoardContent.Tint(ghost.cells(), palette.born(), GHOST),
                        new BoardContent.Tint(ghost.lost(), palette.deaths(), LOST),
                        new BoardContent.Tint(area(), palette.accent(), SELECTED),
                        new BoardContent.Tint(replaced(), palette.board(), PREVIEW),
                        new BoardContent.Tint(
                                inStates.isPresent() ? Pattern.EMPTY : pasted(), palette.accent(), PREVIEW),
                        new BoardContent.Tint(pointer.drag().get().cells(), palette.accent(), PREVIEW))
                .filter(tint -> !tint.cells().isEmpty())
                .toList();
        return new BoardContent(
                snapshot.world().rule(),
                snapshot.world().topology(),
                board.cells(),
                snapshot.frame().alive(),
                snapshot.generation(),
                before != null && showsNewborn ? board.overlaid(before).occupied() : null,
                tints,
                inStates.orElse(null));
    }

    /** Returns the paste if it will have states to tell apart. With only two, the accent sets it off from the board. */
    private Optional<BoardContent.Paste> pasteInStates() {
        return paste.floating()
                .get()
                .map(held -> new BoardContent.Paste(
                        held.cells(),
                        held.rule(),
                        held.ruleOncePlaced(tab.rule().get())))
                .filter(held -> held.to().states() > 2);
    }

    boolean hasOutlines() {
        return pointedAt().isPresent()
                || !area().isEmpty()
                || !pasted().isEmpty()
                || pointer.ruler().get().isPresent();
    }

    void outline(GraphicsContext graphics) {
        double ratio = tab.camera().pixelRatio();
        graphics.save();
        graphics.scale(1 / ratio, 1 / ratio);
        graphics.setStroke(Nodes.colour(preferences.palette().accent()));
        graphics.setLineWidth(Math.rint(pointer.cursor().get().isPresent() ? 3 * ratio : ratio));
        pointedAt().ifPresent(cell -> outline(graphics, Box.of(cell)));
        graphics.setLineWidth(Math.rint(ratio));
        pointer.ruler().get().ifPresent(ruler -> draw(graphics, ruler));
        graphics.setLineDashes(5 * ratio, 4 * ratio);
        area().bounds().ifPresent(box -> outline(graphics, box));
        pasted().bounds().ifPresent(box -> outline(graphics, box));
        graphics.restore();
    }

    private BoardContent.Tint halo(Pattern cells, int colour) {
        Viewport view = tab.camera().viewport();
        double width = HALO_WIDTH * tab.camera().pixelRatio();
        int blocks = (int) Math.round(width / Math.scalb(view.scale(), view.level()));
        return new BoardContent.Tint(view.scale() < width ? cells : Pattern.EMPTY, colour, HALO, blocks);
    }

    private void draw(GraphicsContext graphics, Ruler ruler) {
        Viewport view = tab.camera().viewport();
        Point2D middle = new Point2D(view.width() / 2.0, view.height() / 2.0);
        Point2D from = centre(ruler.from(), view);
        Point2D to = centre(ruler.to(), view);
        // An end that is far out of view is drawn nearer, along the same line.
        Point2D way = to.subtract(from).normalize();
        double nearest = middle.subtract(from).dotProduct(way);
        double reach = view.width() + view.height();
        double length = from.distance(to);
        Point2D start = from.add(way.multiply(Math.max(0, Math.min(length, nearest - reach))));
        Point2D end = from.add(way.multiply(Math.max(0, Math.min(length, nearest + reach))));
        if (start.distance(middle) <= 2 * reach) {
            graphics.strokeLine(start.getX(), start.getY(), end.getX(), end.getY());
        }
        Stream.of(ruler.from(), ruler.to()).forEach(cell -> outline(graphics, Box.of(cell)));
    }

    private static Point2D centre(Cell cell, Viewport view) {
        return new Point2D(view.left(cell.x(), cell.y()) + view.scale() / 2, view.top(cell.y()) + view.rowHeight() / 2);
    }

    private Optional<Cell> pointedAt() {
        Camera camera = tab.camera();
        boolean plainToSee =
                pointer.cursor().get().isPresent() || camera.viewport().scale() >= HOVER_FROM * camera.pixelRatio();
        // In a question, the pointer's frame could be taken for the one that the question is about.
        boolean useful = tab.board().takesDrawing()
                || preferences.get(Setting.EXPLAIN)
                || pointer.cursor().get().isPresent();
        return pointer.cell()
                .get()
                .filter(cell -> plainToSee && useful && !paste.isHeld())
                .filter(cell -> tab.board().snapshot().world().topology().box().contains(cell.x(), cell.y()));
    }

    /**
     * Outlines a box. Edges far out of view are brought near, since dashing a line a billion pixels long would never
     * end.
     */
    private void outline(GraphicsContext graphics, Box box) {
        Viewport view = tab.camera().viewport();
        if (view.hexagonal()) {
            outlineHexagons(graphics, box, view);
            return;
        }
        double left = nearView(view.left(box.x()), view.width());
        double top = nearView(view.top(box.y()), view.height());
        graphics.strokeRect(
                left + 0.5,
                top + 0.5,
                nearView(view.left(box.right()), view.width()) - left,
                nearView(view.top(box.bottom()), view.height()) - top);
    }

    /** Outlines a single cell as a hexagon, and a larger box as a parallelogram. */
    private static void outlineHexagons(GraphicsContext graphics, Box whole, Viewport view) {
        whole.intersection(view.visible().grown(2)).ifPresent(box -> {
            double left = view.left(box.x(), box.y());
            double right = view.left(box.right(), box.y());
            double top = view.top(box.y());
            double bottom = view.top(box.bottom());
            double shift = view.scale() / 4;
            if (box.width() == 1 && box.height() == 1) {
                double middle = (left + right) / 2;
                double tip = view.rowHeight() / 6;
                graphics.strokePolygon(
                        new double[] {middle, right, right, middle, left, left},
                        new double[] {top - tip, top + tip, bottom - tip, bottom + tip, bottom - tip, top + tip},
                        6);
            } else {
                double lean = view.left(box.x(), box.bottom()) - left;
                graphics.strokePolygon(
                        new double[] {left + shift, right + shift, right + shift + lean, left + shift + lean},
                        new double[] {top, top, bottom, bottom},
                        4);
            }
        });
    }

    private static double nearView(double pixel, int size) {
        return Math.max(-8, Math.min(size + 8, pixel));
    }

    private Pattern area() {
        return pointer.drag().get().areaOr(tab.selection());
    }

    private Pattern pasted() {
        return paste.floating().get().map(held -> held.cells().occupied()).orElse(Pattern.EMPTY);
    }

    private Pattern replaced() {
        return pasted().bounds()
                .filter(box ->
                        paste.mode().get() == PasteMode.REPLACE || paste.mode().get() == PasteMode.AND)
                .map(Pattern::filled)
                .orElse(Pattern.EMPTY);
    }
}
