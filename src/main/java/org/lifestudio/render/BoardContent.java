package org.lifestudio.render;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;

/**
 * What there is to draw.
 *
 * @param before cells that are alive and not in this pattern are newborn; null if none are
 * @param tints translucent colours over the board, in order
 */
public record BoardContent(
        Topology topology,
        Pattern cells,
        BigInteger generation,
        @Nullable Pattern before,
        List<Tint> tints) {
    public record Tint(Pattern cells, int colour, double opacity) {}

    public static BoardContent of(World world) {
        return new BoardContent(world.topology(), world.pattern(), world.generation(), null, List.of());
    }
}
