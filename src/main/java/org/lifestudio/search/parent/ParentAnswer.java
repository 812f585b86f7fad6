package org.lifestudio.search.parent;

import java.util.List;
import org.lifestudio.core.World;

/** How a search for a parent ended. */
public sealed interface ParentAnswer {
    /** @param generations the parent, and each generation after it up to the target */
    record Found(List<World> generations) implements ParentAnswer {
        public World parent() {
            return generations.get(0);
        }
    }

    enum NotFound implements ParentAnswer {
        /** Proved to have no parent of any size. */
        GARDEN_OF_EDEN,
        /** Proved to have none as asked. With more room or fewer pins there may be one. */
        NONE_WITHIN_MARGIN,
        /** Nothing is known. */
        TIMEOUT
    }
}
