package org.lifestudio.simulation;

import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;

/**
 * Limits the edits to a board that only shows a drawing which is kept elsewhere, as a task's board does. Each edit goes to
 * the start, whatever generation is on show, and the board never counts as unsaved.
 *
 * @param area the cells that may be changed
 * @param mayRun whether the board may be run
 * @param refusal what the user is told about any other change
 */
public record Confinement(Pattern area, boolean ruleMayChange, boolean mayRun, String refusal) {
    /** Refuses an edit that turns one board into the other, unless it keeps within these limits. */
    void require(World before, World after) {
        if (!ruleMayChange && !after.rule().equals(before.rule())
                || !after.topology().equals(before.topology())) {
            throw new LifeException("This task keeps its own rule and edges.");
        }
        // A change of rule may convert states, but that draws nothing.
        Pattern drawn = after.cells().difference(before.with(after.rule()).cells());
        if (!drawn.minus(area).isEmpty()) {
            throw new LifeException(refusal);
        }
    }
}
