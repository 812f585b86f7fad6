package org.lifestudio.simulation;

import org.lifestudio.simulation.history.BoardState;

/** Steps that are computed in one go, the board that they began from, and when. */
record Batch(long steps, BoardState from, long startedAt) {}
