package org.lifestudio.search.catalyst;

import java.util.OptionalInt;
import java.util.stream.Stream;
import org.lifestudio.search.bits.BitPattern;
import org.lifestudio.search.bits.Probe;
import org.lifestudio.search.bits.Stencil;

/** A still life in its place, which is first touched at that generation. */
record Recovery(Stencil shape, Probe.Touch touch) {
    /** A catalyst must stand alone again within this many generations of the touch. */
    static final int WITHIN = 30;

    /** It must then stay so for this many more. */
    static final int STAYS = 15;

    BitPattern cells() {
        return shape.cells().moved(touch.dx(), touch.dy());
    }

    /** Whether the still life stands alone again in time, if only for a generation, given all the cells when it is touched. */
    boolean comesBack(BitPattern touching) {
        return Stream.iterate(touching.around(cells(), WITHIN + 1).next(), BitPattern::next)
                .limit(WITHIN)
                .anyMatch(now -> shape.standsAlone(now, touch.dx(), touch.dy()));
    }

    /** Returns the generation at which the still life has recovered, if it does, given all the cells when it is touched. */
    OptionalInt recoveredAt(BitPattern touching) {
        // Nothing that is further away can reach the still life in time.
        BitPattern now = touching.around(cells(), WITHIN + STAYS + 1);
        int calm = 0;
        for (int generation = 1; generation - calm <= WITHIN; generation++) {
            now = now.next();
            calm = shape.standsAlone(now, touch.dx(), touch.dy()) ? calm + 1 : 0;
            if (calm > STAYS) {
                return OptionalInt.of(touch.generation() + generation - STAYS);
            }
        }
        return OptionalInt.empty();
    }
}
