package org.lifestudio.simulation;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.Pattern;
import org.lifestudio.core.World;

/**
 * The board at one instant.
 *
 * @param before the cells one generation earlier, with any later edit made to them too; null where that was not cheap
 */
record Still(World world, @Nullable Pattern before) {
    static Still atStart(World world) {
        return new Still(world, world.pattern());
    }

    BigInteger generation() {
        return world.generation();
    }

    List<Pattern> patterns() {
        return before == null ? List.of(world.pattern()) : List.of(world.pattern(), before);
    }
}
