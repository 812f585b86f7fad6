package org.lifestudio.ui.page.learn;

import java.math.BigInteger;
import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.learn.TaskBoard;
import org.lifestudio.learn.file.DraftLayout;
import org.lifestudio.learn.file.TaskDraft;
import org.lifestudio.learn.goal.Remark;
import org.lifestudio.render.Palette;
import org.lifestudio.render.Viewport;
import org.lifestudio.ui.control.Fonts;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.workspace.learn.Attempt;

/** Draws what a task lays over the board: the area, the target, dots, the pupil's changes, and rings on wrong cells. */
record TaskOverlay(GraphicsContext graphics, Viewport view, Palette palette) {
    private static final double AREA_OPACITY = 0.1;
    private static final double TARGET_OPACITY = 0.2;
    private static final double TRAIL_OPACITY = 0.16;

    /** The least side of a cell, in pixels, that has room for a count of neighbours. */
    private static final double DIGITS_FROM = 18;

    void paint(DraftLayout draft) {
        region(draft.area(), palette.accent(), AREA_OPACITY);
        region(draft.target(), palette.born(), TARGET_OPACITY);
    }

    void paint(Attempt attempt, BigInteger generation) {
        TaskBoard board = attempt.step().board();
        boolean atStart = generation.signum() == 0;
        if (attempt.failureAt(generation).isPresent()) {
            graphics.setFill(tint(palette.alive(), TRAIL_OPACITY));
            inView(attempt.trail())
                    .forEach(cell ->
                            graphics.fillRect(view.left(cell.x()), view.top(cell.y()), view.scale(), view.scale()));
        }
        if (attempt.drawn().isPresent()) {
            region(
                    board.area(),
                    palette.accent(),
                    atStart && !board.area().equals(Pattern.filled(board.frame())) ? AREA_OPACITY : 0);
        }
        region(board.target(), palette.born(), TARGET_OPACITY);
        inView(attempt.changes()).forEach(cell -> change(cell, attempt.drawing().isAlive(cell.x(), cell.y()), atStart));
        attempt.drawn().ifPresent(drawing -> inView(drawing.dots(board)).forEach(this::dot));
        List<Remark> remarks = attempt.remarksAt(generation);
        remarks.forEach(remark -> ring(remark, remark.equals(remarks.get(attempt.remark()))));
    }

    private List<Cell> inView(Pattern cells) {
        Box most = Box.centred(2L * TaskDraft.LONGEST_SIDE, 2L * TaskDraft.LONGEST_SIDE);
        return cells.cropped(most).cropped(view.visible().grown(1)).cells();
    }

    private static Color tint(int colour, double opacity) {
        return Nodes.colour(colour).deriveColor(0, 1, 1, opacity);
    }

    private void region(Pattern cells, int colour, double opacity) {
        graphics.setFill(tint(colour, opacity));
        graphics.setStroke(Nodes.colour(colour));
        graphics.setLineWidth(2);
        Pattern near = cells.cropped(view.visible().grown(1));
        if (opacity > 0) {
            near.cells()
                    .forEach(cell -> graphics.fillRect(
                            view.left(cell.x()),
                            view.top(cell.y()),
                            view.left(cell.x() + 1) - view.left(cell.x()),
                            view.top(cell.y() + 1) - view.top(cell.y())));
        }
        // The outline runs wherever a cell differs from the one to its left, or from the one above it.
        near.xor(near.moved(1, 0)).cells().forEach(cell -> edge(cell, 0, 1));
        near.xor(near.moved(0, 1)).cells().forEach(cell -> edge(cell, 1, 0));
    }

    /** Draws a line from a cell's top left corner to the corner that many cells to the right and down. */
    private void edge(Cell cell, int right, int down) {
        graphics.strokeLine(
                view.left(cell.x()), view.top(cell.y()), view.left(cell.x() + right), view.top(cell.y() + down));
    }

    /**
     * Marks a cell that the pupil has changed. One that they added has a colour of its own, and stays as an outline while
     * the board runs. One that they removed has a dashed outline.
     */
    private void change(Cell cell, boolean added, boolean atStart) {
        double side = view.scale();
        double left = view.left(cell.x());
        double top = view.top(cell.y());
        if (added && atStart) {
            graphics.setFill(Nodes.colour(palette.old()));
            graphics.fillRect(left + 1, top + 1, side - 1, side - 1);
            graphics.setStroke(Nodes.colour(palette.board()));
        } else {
            graphics.setStroke(Nodes.colour(palette.old()));
        }
        graphics.setLineWidth(Math.max(1, side / 14));
        graphics.setLineDashes(added ? new double[0] : new double[] {side / 8, side / 6});
        graphics.strokeRect(left + side * 0.16, top + side * 0.16, side * 0.68, side * 0.68);
        graphics.setLineDashes();
    }

    /** Draws a dot with a rim, so that it shows on both live and dead cells. */
    private void dot(Cell cell) {
        disc(cell, 0.5, 0.38, palette.board());
        disc(cell, 0.5, 0.28, palette.accent());
    }

    private void ring(Remark remark, boolean beingRead) {
        Cell cell = remark.cell();
        double side = view.scale();
        double left = view.left(cell.x());
        double top = view.top(cell.y());
        graphics.setStroke(Nodes.colour(palette.deaths()));
        graphics.setLineWidth(Math.max(1.5, side * (beingRead ? 0.12 : 0.05)));
        graphics.strokeOval(left + side * 0.1, top + side * 0.1, side * 0.8, side * 0.8);
        if (remark.neighbours().isEmpty()) {
            return;
        }
        if (beingRead) {
            graphics.setLineWidth(2);
            graphics.setLineDashes(6, 6);
            graphics.strokeRect(left - side, top - side, 3 * side, 3 * side);
            graphics.setLineDashes();
        }
        if (side >= DIGITS_FROM) {
            disc(cell, 0.76, 0.48, palette.deaths());
            graphics.setFill(Nodes.colour(palette.board()));
            graphics.setFont(Fonts.of(FontWeight.BOLD, side * 0.38));
            graphics.setTextAlign(TextAlignment.CENTER);
            graphics.setTextBaseline(VPos.CENTER);
            graphics.fillText(Integer.toString(remark.neighbours().getAsInt()), left + side * 0.76, top + side * 0.76);
        }
    }

    /** Draws a disc in a cell. Its middle lies that far right of and below the cell's top left. Both sizes are in cells. */
    private void disc(Cell cell, double middle, double width, int colour) {
        double inset = view.scale() * (middle - width / 2);
        graphics.setFill(Nodes.colour(colour));
        graphics.fillOval(
                view.left(cell.x()) + inset, view.top(cell.y()) + inset, view.scale() * width, view.scale() * width);
    }
}
