package org.lifestudio.render;

/** How to draw a board. Ages and trails are drawn only when a cell is at least a pixel wide. */
public record DrawOptions(Palette palette, boolean gridLines, boolean ages, boolean trails, boolean icons) {
    /** The width of a cell, in pixels, from which there is a gap between cells. */
    static final double GAPS_FROM = 5;

    private static final double LINES_FULL_AT = 14;

    public static DrawOptions plain(Palette palette) {
        return new DrawOptions(palette, true, false, false, false);
    }

    /** Returns the colour of the gaps between cells of that width. Grid lines fade in there as the cells grow. */
    int gapColour(double scale) {
        boolean hasLines = gridLines && scale >= GAPS_FROM;
        double strength = hasLines ? Math.min(1, (scale - GAPS_FROM + 1) / (LINES_FULL_AT - GAPS_FROM)) : 0;
        return Palette.blend(palette.board(), palette.gridLine(), strength);
    }
}
