package org.lifestudio.simulation;

import org.jspecify.annotations.Nullable;
import org.lifestudio.simulation.history.Recording;

/**
 * A change of history. If it began another board, as Clear does, or dropped edits that lay in the future, it has left a
 * course behind that only undo still holds.
 *
 * @param cause what the Undo menu calls the change
 * @param left the course that was left behind, or null if none was
 * @param lastBefore the id of the history's last edit before the change, and {@code lastAfter} after it
 */
public record HistoryChange(String cause, @Nullable Recording left, long lastBefore, long lastAfter) {}
