package org.lifestudio.render;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.Pattern;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;

/**
 * What there is to draw.
 *
 * @param before cells that are alive and not in this pattern are newborn; null if none are
 * @param tints washes of colour over the board, in order
 */
public record Scene(
        Topology topology,
        Pattern cells,
        BigInteger generation,
        @Nullable Pattern before,
        List<Tint> tints) {
    public record Tint(Pattern cells, int colour, double opacity) {}

    public static Scene of(World world) {
        return new Scene(world.topology(), world.pattern(), world.generation(), null, List.of());
    }
}
