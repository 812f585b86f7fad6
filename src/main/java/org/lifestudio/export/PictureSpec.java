package org.lifestudio.export;

import java.util.Optional;
import org.lifestudio.core.Grid;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.block.Neighbourhood;
import org.lifestudio.render.Palette;
import org.lifestudio.render.Viewport;

/**
 * What to make a picture or an animation of.
 *
 * @param area the cells to show; if absent, the whole grid, or the whole pattern with a margin
 * @param size the most pixels that the longer side may have
 * @param explained whether cells that are large enough get Explain's marks
 */
public record PictureSpec(World world, Optional<Box> area, Palette palette, int size, boolean explained) {
    public static final int DEFAULT_SIZE = 1_024;
    public static final int MIN_SIZE = 16;
    public static final int MAX_SIZE = 8_192;

    private static final int MARGIN = 2;

    /**
     * A smaller area is scaled as if it had this many cells a side, so at the default size a cell has at most 32
     * pixels.
     */
    private static final double FEWEST_CELLS = 32;

    /** The size of a picture, and of a cell in it, in pixels. */
    public record Dimensions(int width, int height, double scale) {}

    public PictureSpec {
        if (size < MIN_SIZE || size > MAX_SIZE) {
            throw new LifeException("A picture's size must be from 16 to 8,192 pixels, not " + size + ".");
        }
    }

    public PictureSpec(World world, Optional<Box> area, Palette palette, int size) {
        this(world, area, palette, size, false);
    }

    /** Returns the area that a still picture shows. */
    public Box stillArea() {
        return frame(world.pattern().bounds());
    }

    public Dimensions dimensions(Box cells) {
        double[] extent = Viewport.extent(cells, isHexagonal());
        double exact = size / Math.max(FEWEST_CELLS, Math.max(extent[0], extent[1]));
        double scale = Math.max(Viewport.MIN_SCALE, exact >= 1 ? Math.floor(exact) : exact);
        return new Dimensions(
                (int) Math.min(size, Math.ceil(extent[0] * scale)),
                (int) Math.min(size, Math.ceil(extent[1] * scale)),
                scale);
    }

    public PictureSpec atMost(int pixels) {
        return new PictureSpec(world, area, palette, Math.min(size, pixels), explained);
    }

    /** Returns the area to show, given the bounds of all that there is to see. */
    Box frame(Optional<Box> content) {
        if (area.isPresent()) {
            return area.get();
        }
        if (world.topology() instanceof Grid grid) {
            return grid.box();
        }
        return content.map(box -> box.grown(MARGIN + Math.max(box.width(), box.height()) / 64))
                .orElse(Box.centred(1, 1).grown(MARGIN));
    }

    boolean isHexagonal() {
        return world.rule().neighbourhood() == Neighbourhood.HEXAGONAL;
    }

    PictureSpec with(World newWorld) {
        return new PictureSpec(newWorld, area, palette, size, explained);
    }
}
