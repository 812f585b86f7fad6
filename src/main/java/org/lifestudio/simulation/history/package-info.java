/**
 * Edits, undo and checkpoints. Start at {@link org.lifestudio.simulation.history.History}, which knows where the user is
 * in time, and then {@link org.lifestudio.simulation.history.Replayer}, which computes the cells there.
 */
package org.lifestudio.simulation.history;
