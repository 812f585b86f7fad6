package org.lifestudio.analysis.fate;

import java.util.Locale;

/** How the population of a pattern seems to grow. It is an estimate, where a {@link Fate} is proved. */
public enum Growth {
    /** In proportion to time, as a wickstretcher's does. */
    LINEAR,
    /** With the square of time, as a breeder's does. */
    QUADRATIC,
    /** In any other way, as a sawtooth's does, which keeps falling back. */
    IRREGULAR;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
