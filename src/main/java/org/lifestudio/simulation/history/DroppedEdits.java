package org.lifestudio.simulation.history;

import java.math.BigInteger;

/**
 * Edits that lay in the future when the past took another course. Undo still has them.
 *
 * @param last the id of the last of them, and {@code generation} when it was made
 */
public record DroppedEdits(long last, BigInteger generation) {}
