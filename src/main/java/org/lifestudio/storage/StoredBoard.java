package org.lifestudio.storage;

import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.render.Viewport;
import org.lifestudio.simulation.history.Origin;

/**
 * The cells and the name that a tab comes back with.
 *
 * @param viewOfVersion1 the view, which version 1 of the format kept here; null in later ones
 */
public record StoredBoard(
        World world, Origin origin, @Nullable Viewport viewOfVersion1) {
    public StoredBoard(World world, Origin origin) {
        this(world, origin, null);
    }
}
