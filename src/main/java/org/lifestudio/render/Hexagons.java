package org.lifestudio.render;

import org.lifestudio.core.cells.Box;

/**
 * Finds and paints the cells of a hexagonal rule. Each row lies half a cell to the left of the one above, which puts a
 * cell's six neighbours around it, and its north-east and south-west corners further off.
 */
final class Hexagons {
    /** The height of a row, in widths of a cell. */
    static final double ROW_HEIGHT = Math.sqrt(3) / 2;

    /** The hexagon at a point, and how many cell widths the point is from its outline. */
    record Hit(long column, long row, double depth) {}

    /** Gives each cell's colour, or {@link BlockColours#NONE} where the background shows. */
    interface CellColours {
        int at(long x, long y);
    }

    private Hexagons() {}

    /**
     * Returns the hexagon at a point. The point is in columns and rows, with a cell's middle at its coordinates plus a
     * half.
     */
    static Hit at(double x, double y) {
        double row = Math.floor(y);
        double down = y - row - 0.5;
        double column = Math.floor(x - down / 2);
        double right = x - down / 2 - column - 0.5;
        double insideSlopes = 0.5 - 0.75 * Math.abs(down) - 0.5 * Math.abs(right);
        if (insideSlopes >= 0) {
            return new Hit((long) column, (long) row, Math.min(insideSlopes, 0.5 - Math.abs(right)));
        }
        int rows = down < 0 ? -1 : 1;
        return new Hit((long) column + ((right < 0) == (down < 0) ? rows : 0), (long) row + rows, -insideSlopes);
    }

    static void paint(Viewport view, Box limits, CellColours colours, DrawOptions options, int[] pixels) {
        Palette palette = options.palette();
        double scale = view.scale();
        int line = options.gapColour(scale);
        for (int y = 0; y < view.height(); y++) {
            for (int x = 0; x < view.width(); x++) {
                Hit hit = view.hexagonAt(x, y);
                long cellX = view.x().cell() + hit.column;
                long cellY = view.y().cell() + hit.row;
                int colour = palette.surround();
                if (limits.contains(cellX, cellY)) {
                    int own = colours.at(cellX, cellY);
                    colour = own == BlockColours.NONE ? palette.board() : own;
                    colour = scale >= DrawOptions.GAPS_FROM && hit.depth * scale < 1
                            ? Palette.blend(line, colour, hit.depth * scale)
                            : colour;
                }
                pixels[y * view.width() + x] = colour;
            }
        }
    }
}
