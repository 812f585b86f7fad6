package org.lifestudio.ui.picture;

import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;

/**
 * One frame of a small picture.
 *
 * @param area the cells to show
 * @param before the cells that are not newborn; null to show none as newborn
 * @param marked cells that get the accent colour, as a selection does
 */
public record Shot(World world, Box area, @Nullable Pattern before, Pattern marked, boolean explained) {
    public static Shot of(World world, Box area) {
        return new Shot(world, area, null, Pattern.EMPTY, false);
    }

    public Shot showing(Box other) {
        return new Shot(world, other, before, marked, explained);
    }

    public Shot after(Pattern earlier) {
        return new Shot(world, area, earlier, marked, explained);
    }

    public Shot marking(Pattern cells) {
        return new Shot(world, area, before, cells, explained);
    }

    public Shot withExplainMarks() {
        return new Shot(world, area, before, marked, true);
    }
}
