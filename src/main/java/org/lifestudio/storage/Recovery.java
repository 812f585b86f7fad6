package org.lifestudio.storage;

import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.render.Viewport;
import org.lifestudio.simulation.history.Origin;

/**
 * What a window comes back with.
 *
 * @param view null while the board fits itself to the window
 */
public record Recovery(World world, Origin origin, @Nullable Viewport view) {}
