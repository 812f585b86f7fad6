package org.lifestudio.export;

import java.util.Optional;
import org.lifestudio.core.Grid;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.render.Palette;

/**
 * What to make a picture or an animation of.
 *
 * @param area the cells to show; if absent, the whole grid, or the whole pattern with a margin
 * @param size the most pixels that the longer side may have
 */
public record PictureSpec(World world, Optional<Box> area, Palette palette, int size) {
    public static final int DEFAULT_SIZE = 1_024;
    public static final int MIN_SIZE = 16;
    public static final int MAX_SIZE = 8_192;

    private static final int MARGIN = 2;

    public PictureSpec {
        if (size < MIN_SIZE || size > MAX_SIZE) {
            throw new LifeException("A picture's size must be from 16 to 8,192 pixels, not " + size + ".");
        }
    }

    /** The area to show, given the bounds of all that there is to see. */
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

    PictureSpec with(World newWorld) {
        return new PictureSpec(newWorld, area, palette, size);
    }
}
