package org.lifestudio.export;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.lifestudio.core.cells.Box;
import org.lifestudio.format.file.SafeFile;
import org.lifestudio.render.BoardPainter;
import org.lifestudio.render.Viewport;

/** A still picture, for a PNG file or the clipboard. */
public final class Picture {
    /** At the default size, a cell has at most 32 pixels. */
    private static final double FEWEST_CELLS = 32;

    private final int width;
    private final int height;
    private final int[] pixels;

    /** Shows the area, moved by a number of cells that need not be whole. */
    Picture(PictureSpec spec, Box area, double dx, double dy) {
        double exact = spec.size() / Math.max(FEWEST_CELLS, (double) Math.max(area.width(), area.height()));
        double scale = Math.max(Viewport.MIN_SCALE, exact >= 1 ? Math.floor(exact) : exact);
        width = pixels(area.width(), scale, spec);
        height = pixels(area.height(), scale, spec);
        Viewport view = new Viewport(axis(area.x(), dx, width, scale), axis(area.y(), dy, height, scale), scale);
        pixels = BoardPainter.picture(spec.world(), view, spec.palette());
    }

    public static Picture of(PictureSpec spec) {
        return new Picture(spec, spec.frame(spec.world().pattern().bounds()), 0, 0);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Opaque ARGB, row after row. The array is the picture's own. */
    public int[] pixels() {
        return pixels;
    }

    public void savePng(Path file) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, width, height, pixels);
        SafeFile.write(file, output -> {
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(output)) {
                ImageIO.write(image, "png", stream);
            }
        });
    }

    private static int pixels(long cells, double scale, PictureSpec spec) {
        return (int) Math.min(spec.size(), Math.ceil(cells * scale));
    }

    /** Puts the cell {@code start + shift} at the first pixel, to the nearest pixel. */
    private static Viewport.Axis axis(long start, double shift, int pixels, double scale) {
        int middle = pixels / 2;
        double cells = (middle + Math.rint(shift * scale)) / scale;
        return new Viewport.Axis(start + (long) Math.floor(cells), cells - Math.floor(cells), pixels);
    }
}
