package org.lifestudio.engine;

import org.lifestudio.engine.grid.LifeCore;

/** What computes the plane. A finite grid always runs on {@link LifeCore}. */
public enum EngineKind {
    /** Whichever of the other two is making faster progress. */
    AUTO,
    /** Best for chaos and small steps. */
    TILES,
    /** Best for regular patterns and huge steps. */
    HASHLIFE
}
