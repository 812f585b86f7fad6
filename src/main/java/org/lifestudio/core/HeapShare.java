package org.lifestudio.core;

/**
 * The one division of the heap among the things that can grow without end in the window. What is left over is for the
 * window itself and for copies on their way to it.
 */
public enum HeapShare {
    /** The engine of the tab on show. Hidden tabs have none. */
    ENGINE(0.375),
    /** Edits and checkpoints. */
    HISTORY(0.25),
    /** The engine of an identification, a census or a preview. */
    ANALYSIS(0.125),
    /** The engine of an animation. */
    EXPORT(0.0625),

    /** The largest board that a launch brings back. Once it is open, it counts as history. */
    RESTORED_BOARD(0.5);

    private final double fraction;

    HeapShare(double fraction) {
        this.fraction = fraction;
    }

    public long bytes() {
        return (long) (fraction * (double) Runtime.getRuntime().maxMemory());
    }
}
