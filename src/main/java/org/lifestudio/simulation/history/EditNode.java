package org.lifestudio.simulation.history;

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
public final class EditNode {
    private static final AtomicLong IDS = new AtomicLong();

    private final long id = IDS.incrementAndGet();
    private final BigInteger generation;
    private @Nullable EditNode previous;
    private Edit edit;

    private EditNode(@Nullable EditNode previous, Edit edit, BigInteger generation) {
        this.previous = previous;
        this.edit = edit;
        this.generation = generation;
    }

    public static EditNode start(World world) {
        return new EditNode(null, new Edit.Begin(world), world.generation());
    }

    public EditNode then(Edit next, BigInteger at) {
        EditNode before = previous;
        if (before == null || !at.equals(generation)) {
            return new EditNode(this, next, at);
        }
        return next.replacing(edit)
                .map(both -> new EditNode(before, both, at))
                .orElseGet(() -> new EditNode(this, next, at));
    }

    /** Names the era without keeping it in memory. */
    public long id() {
        return id;
    }

    public BigInteger generation() {
        return generation;
    }

    @Nullable
    EditNode previous() {
        return previous;
    }

    public Edit edit() {
        return edit;
    }

    /** The era in force at a generation of the history that ends in this one. */
    EditNode at(BigInteger when) {
        EditNode era = this;
        while (era.previous != null && era.generation.compareTo(when) > 0) {
            era = era.previous;
        }
        return era;
    }

    public EditNode first() {
        EditNode era = this;
        while (era.previous != null) {
            era = era.previous;
        }
        return era;
    }

    /** This era and all before it, newest first. */
    List<EditNode> lineage() {
        List<EditNode> eras = new ArrayList<>();
        for (EditNode era = this; era != null; era = era.previous) {
            eras.add(era);
        }
        return eras;
    }

    /** For {@link CheckpointStore} alone, which must keep its accounts straight. */
    void rewrite(@Nullable EditNode newPrevious, Edit newEdit) {
        previous = newPrevious;
        edit = newEdit;
    }
}
