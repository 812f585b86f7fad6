package org.lifestudio.render;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;

/**
 * What there is to draw.
 *
 * @param alive under History and Super, the live cells, which from far out are drawn over the marks
 * @param before cells that are alive and not in this pattern are newborn; null if none are
 * @param tints translucent colours over the board, in order
 */
public record BoardContent(
        Rule rule,
        Topology topology,
        Cells cells,
        Pattern alive,
        BigInteger generation,
        @Nullable Pattern before,
        List<Tint> tints) {
    /** @param halo how many blocks around the cells are tinted too, so that they can be seen from far out */
    public record Tint(Pattern cells, int colour, double opacity, int halo) {

        public Tint(Pattern cells, int colour, double opacity) {
            this(cells, colour, opacity, 0);
        }
    }

    public static BoardContent of(World world) {
        return new BoardContent(
                world.rule(), world.topology(), world.cells(), world.alive(), world.generation(), null, List.of());
    }
}
