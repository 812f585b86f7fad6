package org.lifestudio.ui.picture;

import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.lifestudio.analysis.conduit.Conduit;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.export.Picture;
import org.lifestudio.render.BoardContent;
import org.lifestudio.render.Palette;
import org.lifestudio.render.Viewport;
import org.lifestudio.workspace.user.Pixels;

/** Makes small still pictures of patterns, on any thread. */
public final class Thumbnails {
    /** The pixels to each unit of layout. More than one keeps a thumbnail sharp on a dense screen. */
    private static final int DENSITY = 2;

    private static final int MARGIN = 3;
    private static final int LARGEST_CELL = 14;

    private Thumbnails() {}

    public static Image of(Pattern cells, int side, Palette palette) {
        return of(World.of(Rule.LIFE, Topology.PLANE, cells), side, palette);
    }

    public static Image of(World world, int side, Palette palette) {
        return of(Shot.of(world, world.pattern().bounds().orElse(Box.centred(1, 1))), side, palette);
    }

    /** Draws a conduit with a blob for its input and one for its output, since single cells would be too small to see. */
    public static Image of(Conduit conduit, int side, Palette palette) {
        Box area = Patterns.box(conduit.cells().union(conduit.input()).union(conduit.output()))
                .grown(1);
        return of(
                Shot.of(World.of(Rule.LIFE, Topology.PLANE, conduit.cells()), area),
                side,
                palette,
                new BoardContent.Tint(conduit.input(), palette.born(), 1, 1),
                new BoardContent.Tint(conduit.output(), palette.old(), 1, 1));
    }

    private static Image of(Shot shot, int side, Palette palette, BoardContent.Tint... tints) {
        return of(
                shot,
                shot.fitted(side * DENSITY, side * DENSITY, MARGIN * DENSITY, LARGEST_CELL * DENSITY),
                palette,
                tints);
    }

    public static Image of(Shot shot, Viewport view, Palette palette, BoardContent.Tint... tints) {
        int[] pixels = new int[view.width() * view.height()];
        shot.paint(view, palette, pixels, tints);
        return image(pixels, view.width(), view.height());
    }

    public static Image image(Picture picture) {
        return image(picture.pixels(), picture.width(), picture.height());
    }

    public static Pixels pixels(Image image) {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        return new Pixels(width, height, () -> {
            int[] argb = new int[width * height];
            image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), argb, 0, width);
            return argb;
        });
    }

    private static Image image(int[] pixels, int width, int height) {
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
