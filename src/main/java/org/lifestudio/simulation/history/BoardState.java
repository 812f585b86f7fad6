package org.lifestudio.simulation.history;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;

/**
 * The board at one instant.
 *
 * @param before the cells one generation earlier, with any later edit made to them too; null where that was not cheap
 */
public record BoardState(World world, @Nullable Pattern before) {
    static BoardState atStart(World world) {
        return new BoardState(world, world.pattern());
    }

    public BigInteger generation() {
        return world.generation();
    }

    List<Pattern> patterns() {
        return before == null ? List.of(world.pattern()) : List.of(world.pattern(), before);
    }
}
