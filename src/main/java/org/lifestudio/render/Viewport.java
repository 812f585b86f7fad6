package org.lifestudio.render;

import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.block.Neighbourhood;

/**
 * Which cells a rectangle of pixels shows. Drawing and pointing both go through {@link #cellAt}, so they cannot
 * disagree.
 *
 * @param scale the width of a cell in pixels; below 1, a pixel holds many cells
 * @param hexagonal whether the cells are {@link Hexagons}, whose rows are shifted and closer together
 */
public record Viewport(Axis x, Axis y, double scale, boolean hexagonal) {
    public static final double MIN_SCALE = 0x1p-54;
    public static final double MAX_SCALE = 256;
    public static final double ZOOM_STEP = 1.25;
    private static final double WHOLE_PIXELS_FROM = 3;

    /**
     * One axis of a view: where its middle is, and its length in pixels. The middle is a whole cell and a fraction,
     * since a double alone is too coarse 2^60 cells out.
     */
    public record Axis(long cell, double fraction, int pixels) {
        private static final long FAR = 1L << 61;

        static Axis across(long start, long length, int pixels) {
            return new Axis(start + length / 2, length % 2 / 2.0, pixels);
        }

        long cellAt(double pixel, double scale) {
            double cells = Math.floor(fraction + (Math.floor(pixel) + 0.5 - middle()) / scale);
            return offset((long) cells);
        }

        long offset(long cells) {
            return within(cell + within(cells, 2 * FAR), FAR);
        }

        double pixelOf(long other, double scale) {
            return Math.ceil(((double) (other - cell) - fraction) * scale + middle() - 0.5);
        }

        Axis moved(double cells) {
            double whole = Math.floor(fraction + cells);
            return new Axis(
                    within(cell + within((long) whole, 2 * FAR), Pattern.REACH), fraction + cells - whole, pixels);
        }

        private int middle() {
            return pixels / 2;
        }

        private static long within(long value, long limit) {
            return Math.max(-limit, Math.min(limit, value));
        }
    }

    public Viewport(Axis x, Axis y, double scale) {
        this(x, y, scale, false);
    }

    /** Returns this view with square or hexagonal cells, as the rule needs. The same cell stays in the middle. */
    public Viewport under(Rule rule) {
        return new Viewport(x, y, scale, rule.neighbourhood() == Neighbourhood.HEXAGONAL);
    }

    /** Returns the width and height of a box as it is drawn, in widths of a cell. */
    public static double[] extent(Box box, boolean hexagonal) {
        double width = (double) box.width();
        double height = (double) box.height();
        return hexagonal
                ? new double[] {width + height / 2, (height + 1.0 / 3) * Hexagons.ROW_HEIGHT}
                : new double[] {width, height};
    }

    /** Returns a view of the middle of the box, at the given scale. */
    public static Viewport centredOn(Box box, double scale, int width, int height) {
        return new Viewport(
                Axis.across(box.x(), box.width(), width), Axis.across(box.y(), box.height(), height), limited(scale));
    }

    /**
     * Returns a view of the whole box, with this one's size and shape of cell, as large as the margin and the largest scale
     * allow. From three pixels to a cell on, the scale is a whole number, so that all cells are the same size.
     */
    public Viewport fitted(Box box, int margin, double largestScale) {
        double[] extent = extent(box, hexagonal);
        double most = Math.min(
                largestScale,
                Math.min(
                        Math.max(1.0, width() - 2 * margin) / extent[0],
                        Math.max(1.0, height() - 2 * margin) / extent[1]));
        Viewport centred = centredOn(box, most >= WHOLE_PIXELS_FROM ? Math.floor(most) : most, width(), height());
        return new Viewport(centred.x, centred.y, centred.scale, hexagonal);
    }

    public int width() {
        return x.pixels;
    }

    public int height() {
        return y.pixels;
    }

    /** Returns the lowest level at which a block of {@code 2^level} cells a side is at least a pixel wide. */
    public int level() {
        return Math.max(0, -Math.getExponent(rowHeight()));
    }

    /** Returns the height of a row of cells, in pixels. */
    public double rowHeight() {
        return hexagonal ? scale * Hexagons.ROW_HEIGHT : scale;
    }

    public Cell cellAt(double pixelX, double pixelY) {
        if (hexagonal) {
            Hexagons.Hit hit = hexagonAt(Math.floor(pixelX), Math.floor(pixelY));
            return new Cell(x.offset(hit.column()), y.offset(hit.row()));
        }
        return new Cell(x.cellAt(pixelX, scale), y.cellAt(pixelY, scale));
    }

    /** Returns the hexagon under a pixel. Its column and row count from the cell in the middle of the view. */
    Hexagons.Hit hexagonAt(double pixelX, double pixelY) {
        double down = (pixelY + 0.5 - y.middle()) / rowHeight();
        return Hexagons.at(x.fraction + (pixelX + 0.5 - x.middle()) / scale + down / 2, y.fraction + down);
    }

    /** Returns the x of a cell's leftmost pixel. For a hexagon, that is measured halfway down its row. */
    public double left(long cellX, long cellY) {
        return left(cellX) - (hexagonal ? ((double) (cellY - y.cell) + 0.5 - y.fraction) * scale / 2 : 0);
    }

    /** Returns the x of the leftmost pixel of a column of square cells. It may lie far outside the view. */
    public double left(long cellX) {
        return x.pixelOf(cellX, scale);
    }

    public double top(long cellY) {
        return y.pixelOf(cellY, rowHeight());
    }

    public Box visible() {
        Box box = Box.spanning(cellAt(0, 0), cellAt(width() - 1, height() - 1));
        return hexagonal ? box.grown(1) : box;
    }

    public Viewport resized(int width, int height) {
        return new Viewport(
                new Axis(x.cell, x.fraction, width), new Axis(y.cell, y.fraction, height), scale, hexagonal);
    }

    /** Returns the view after the board is dragged by (dx, dy) pixels. */
    public Viewport dragged(double dx, double dy) {
        return moved(-dx / scale, -dy / scale, scale);
    }

    /** Zooms out and pans just enough to have the box in view with a margin around it. */
    public Viewport including(Box box, int margin) {
        double needed = fitted(box, margin, MAX_SCALE).scale;
        Viewport far = new Viewport(x, y, Math.min(scale, needed), hexagonal);
        return far.dragged(
                Math.max(0, margin - far.left(box.x(), box.bottom() - 1))
                        + Math.min(0, width() - margin - far.left(box.right(), box.y())),
                Math.max(0, margin - far.top(box.y())) + Math.min(0, height() - margin - far.top(box.bottom())));
    }

    /** Zooms by a factor, and keeps what is under the given pixel in place. */
    public Viewport zoomed(double factor, double pixelX, double pixelY) {
        double target = limited(scale * factor);
        double shift = 1 / scale - 1 / target;
        return moved(
                (Math.floor(pixelX) + 0.5 - x.middle()) * shift,
                (Math.floor(pixelY) + 0.5 - y.middle()) * shift,
                target);
    }

    /**
     * Zooms one notch in or out. Close up, a notch lands on a whole number of pixels to a cell. Far out, it is larger.
     */
    public Viewport zoomedOneNotch(boolean in, double pixelX, double pixelY) {
        double step = scale < 0x1p-8 ? 2 : ZOOM_STEP;
        double target = in ? scale * step : scale / step;
        if (target >= WHOLE_PIXELS_FROM) {
            target = in ? Math.ceil(target) : Math.floor(target);
        }
        return zoomed(target / scale, pixelX, pixelY);
    }

    /** Returns the view moved right and down on the screen, by distances in widths of a cell, and at a new scale. */
    private Viewport moved(double right, double down, double newScale) {
        double rows = hexagonal ? down / Hexagons.ROW_HEIGHT : down;
        return new Viewport(x.moved(hexagonal ? right + rows / 2 : right), y.moved(rows), newScale, hexagonal);
    }

    private static double limited(double scale) {
        return Math.max(MIN_SCALE, Math.min(MAX_SCALE, scale));
    }
}
