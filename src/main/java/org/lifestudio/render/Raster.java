package org.lifestudio.render;

import static org.lifestudio.render.PixelAxis.GLOW_ONE;

import java.util.Arrays;

/**
 * The pixels of one frame. Glow is baked in here, since an effect over the board is too slow without a GPU: it is
 * separable, so it is summed along each row of cells once and then across three such rows for each row of pixels.
 */
final class Raster {

    private static final double GLOW_FROM = 3;
    private static final int GLOW_STEPS = 256;
    private static final int GLOW_SHIFT = 4;

    private final int[] pixels;
    private final PixelAxis across;
    private final PixelAxis down;
    private final BlockColours colours;
    private final int columns;
    private final int width;

    Raster(int[] pixels, PixelAxis across, PixelAxis down, BlockColours colours, int columns) {
        this.pixels = pixels;
        this.across = across;
        this.down = down;
        this.colours = colours;
        this.columns = columns;
        width = across.block.length;
    }

    PixelAxis across() {
        return across;
    }

    PixelAxis down() {
        return down;
    }

    void fill(DrawOptions options, double scale) {
        Palette palette = options.palette();
        for (int y = 0; y < down.block.length; y++) {
            boolean onGrid = y >= down.start && y < down.end;
            Arrays.fill(pixels, y * width, y * width + (onGrid ? across.start : width), palette.surround());
            Arrays.fill(pixels, y * width + (onGrid ? across.end : width), (y + 1) * width, palette.surround());
        }
        boolean gaps = scale >= DrawOptions.GAPS_FROM;
        int line = options.gapColour(scale);
        if (palette.glow() > 0 && scale >= GLOW_FROM) {
            fillGlowing(lit(palette.board(), palette), lit(line, palette), gaps);
        } else {
            fillFlat(palette.board(), line, gaps);
        }
    }

    /** Mixes a colour into one pixel, if it is in view. */
    void blend(int x, int y, int colour, double amount) {
        if (x >= 0 && x < width && y >= 0 && y < down.block.length) {
            pixels[y * width + x] = Palette.blend(pixels[y * width + x], colour, amount);
        }
    }

    /** Mixes a colour into one pixel, unless the grid covers that pixel. */
    void blendBehind(int x, int y, int colour, double amount) {
        if (x < across.start || x >= across.end || y < down.start || y >= down.end) {
            blend(x, y, colour, amount);
        }
    }

    boolean showsSurround() {
        return across.end - across.start < width || down.end - down.start < down.block.length;
    }

    private void fillFlat(int background, int line, boolean gaps) {
        for (int y = down.start; y < down.end; y++) {
            int at = y * width;
            if (gaps && down.edge[y]) {
                Arrays.fill(pixels, at + across.start, at + across.end, line);
            } else if (y > down.start && down.block[y] == down.block[y - 1] && !(gaps && down.edge[y - 1])) {
                System.arraycopy(pixels, at - width, pixels, at, width);
            } else {
                int first = down.block[y] * columns;
                for (int x = across.start; x < across.end; x++) {
                    int own = colours.colour(first + across.block[x]);
                    // A block's colour is opaque, so its sign says whether it has one. This needs no branch, which the
                    // processor would often mispredict on a soup.
                    int colour = own | background & ~(own >> 31);
                    pixels[at + x] = gaps && across.edge[x] ? line : colour;
                }
            }
        }
    }

    private void fillGlowing(int[] background, int[] line, boolean gaps) {
        int[] above = new int[width];
        int[] here = new int[width];
        int[] below = new int[width];
        for (int y = down.start; y < down.end; y++) {
            int row = down.block[y];
            if (y == down.start) {
                glowAlong(row - 1, here);
                glowAlong(row, below);
            }
            if (y == down.start || down.edge[y]) {
                int[] spare = above;
                above = here;
                here = below;
                below = glowAlong(row + 1, spare);
            }
            boolean onLine = gaps && down.edge[y];
            int up = down.fromBefore[y];
            int under = down.fromAfter[y];
            for (int x = across.start; x < across.end; x++) {
                boolean gap = onLine || gaps && across.edge[x];
                int own = gap ? BlockColours.NONE : colours.colour(row * columns + across.block[x]);
                int light = above[x] * up + here[x] * GLOW_ONE + below[x] * under >> GLOW_SHIFT;
                pixels[y * width + x] =
                        own != BlockColours.NONE ? own : (gap ? line : background)[Math.min(light, GLOW_STEPS)];
            }
        }
    }

    private int[] glowAlong(int row, int[] light) {
        for (int x = across.start; x < across.end; x++) {
            int block = row * columns + across.block[x];
            light[x] = (colours.isAlive(block - 1) ? across.fromBefore[x] : 0)
                    + (colours.isAlive(block) ? GLOW_ONE : 0)
                    + (colours.isAlive(block + 1) ? across.fromAfter[x] : 0);
        }
        return light;
    }

    /** Returns the colour of the ground under each amount of glow. */
    private static int[] lit(int ground, Palette palette) {
        int[] shades = new int[GLOW_STEPS + 1];
        Arrays.setAll(shades, light -> Palette.blend(ground, palette.alive(), palette.glow() * light / GLOW_STEPS));
        return shades;
    }
}
