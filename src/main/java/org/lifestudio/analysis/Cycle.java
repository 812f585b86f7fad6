package org.lifestudio.analysis;

import org.lifestudio.core.Box;
import org.lifestudio.core.Pattern;

/**
 * Cells that have been seen to come back when left alone.
 *
 * @param envelope holds every phase, if it travels along at the pattern's average velocity
 */
record Cycle(Pattern pattern, Motion motion, Box envelope) {
    Cycle moved(long dx, long dy) {
        return new Cycle(pattern.moved(dx, dy), motion, envelope.moved(dx, dy));
    }
}
