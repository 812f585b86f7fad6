package org.lifestudio.engine;

/** What computes the plane. A finite grid always runs on the grid engine. */
public enum EngineKind {
    /** Whichever of the other two is making faster progress. */
    AUTO,
    /** Best for chaos and small steps. */
    TILES,
    /** Best for regular patterns and huge steps. */
    HASHLIFE
}
