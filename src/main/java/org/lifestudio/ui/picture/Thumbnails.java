package org.lifestudio.ui.picture;

import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.render.BoardPainter;
import org.lifestudio.render.Palette;
import org.lifestudio.render.Viewport;

/** Small pictures of patterns. They can be made on any thread. */
public final class Thumbnails {
    /** Pixels to a unit of layout, so that they are sharp on a dense screen. */
    private static final int DENSITY = 2;

    private static final int MARGIN = 3;
    private static final int LARGEST_CELL = 14;

    private Thumbnails() {}

    public static Image of(Pattern cells, int side, Palette palette) {
        Box area = cells.bounds().orElse(Box.centred(1, 1));
        Viewport view =
                Viewport.fitting(area, side * DENSITY, side * DENSITY, MARGIN * DENSITY, LARGEST_CELL * DENSITY);
        return image(
                BoardPainter.picture(World.of(Rule.LIFE, Topology.PLANE, cells), view, palette),
                view.width(),
                view.height());
    }

    public static Image image(int[] pixels, int width, int height) {
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
        return image;
    }

    public static ImageView view(int width, int height) {
        ImageView view = new ImageView();
        view.setFitWidth(width);
        view.setFitHeight(height);
        return view;
    }
}
