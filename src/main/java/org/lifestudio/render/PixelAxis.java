package org.lifestudio.render;

import java.util.function.LongToIntFunction;

/** What each pixel along one axis of the view belongs to. */
final class PixelAxis {
    /** Glow reaches this far beyond a cell, in cells. */
    private static final double GLOW_REACH = 0.95;

    static final int GLOW_ONE = 64;

    /** The block of the sample grid. */
    final int[] block;

    /** Whether the pixel is the first of its cell, where a grid line or a gap goes. */
    final boolean[] edge;

    /** How strongly the cell before and the cell after light the pixel, out of {@link #GLOW_ONE}. */
    final int[] fromBefore;

    final int[] fromAfter;

    /** The pixels from {@code start} to just before {@code end} show the board; others lie outside a grid. */
    final int start;

    final int end;

    PixelAxis(Viewport.Axis axis, double scale, LongToIntFunction blockOf, long boardStart, long boardEnd) {
        int pixels = axis.pixels();
        block = new int[pixels];
        edge = new boolean[pixels];
        fromBefore = new int[pixels];
        fromAfter = new int[pixels];
        for (int pixel = 0; pixel < pixels; pixel++) {
            long cell = axis.cellAt(pixel, scale);
            double inside = (pixel - axis.pixelOf(cell, scale)) / scale;
            block[pixel] = blockOf.applyAsInt(cell);
            edge[pixel] = cell != axis.cellAt(pixel - 1, scale);
            fromBefore[pixel] = glow(inside);
            fromAfter[pixel] = glow(1 - inside);
        }
        start = (int) Math.max(0, Math.min(pixels, axis.pixelOf(boardStart, scale)));
        end = (int) Math.max(0, Math.min(pixels, axis.pixelOf(boardEnd, scale)));
    }

    private static int glow(double distance) {
        double near = Math.max(0, Math.min(1, 1 - distance / GLOW_REACH));
        return (int) (GLOW_ONE * 0.7 * near * near * near);
    }
}
