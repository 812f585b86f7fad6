package org.lifestudio.simulation;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;

/**
 * An edit, and the time after it in which only the rule acts. Eras link back to a start, so the last one stands for a
 * whole history, and the histories that undo keeps share their common past.
 */
final class Era {
    private static final AtomicLong IDS = new AtomicLong();

    private final long id = IDS.incrementAndGet();
    private final BigInteger generation;
    private @Nullable Era previous;
    private Edit edit;

    private Era(@Nullable Era previous, Edit edit, BigInteger generation) {
        this.previous = previous;
        this.edit = edit;
        this.generation = generation;
    }

    static Era start(World world) {
        return new Era(null, new Edit.Begin(world), world.generation());
    }

    Era then(Edit next, BigInteger at) {
        Era before = previous;
        if (before == null || !at.equals(generation)) {
            return new Era(this, next, at);
        }
        return next.replacing(edit).map(both -> new Era(before, both, at)).orElseGet(() -> new Era(this, next, at));
    }

    /** Names the era without keeping it in memory. */
    long id() {
        return id;
    }

    BigInteger generation() {
        return generation;
    }

    @Nullable
    Era previous() {
        return previous;
    }

    Edit edit() {
        return edit;
    }

    /** The era in force at a generation of the history that ends in this one. */
    Era at(BigInteger when) {
        Era era = this;
        while (era.previous != null && era.generation.compareTo(when) > 0) {
            era = era.previous;
        }
        return era;
    }

    Era first() {
        Era era = this;
        while (era.previous != null) {
            era = era.previous;
        }
        return era;
    }

    /** This era and all before it, newest first. */
    List<Era> lineage() {
        List<Era> eras = new ArrayList<>();
        for (Era era = this; era != null; era = era.previous) {
            eras.add(era);
        }
        return eras;
    }

    /** For {@link Archive} alone, which must keep its accounts straight. */
    void rewrite(@Nullable Era newPrevious, Edit newEdit) {
        previous = newPrevious;
        edit = newEdit;
    }
}
