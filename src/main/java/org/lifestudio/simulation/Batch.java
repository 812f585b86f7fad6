package org.lifestudio.simulation;

import org.lifestudio.simulation.history.Sample;

/**
 * Some steps that are computed in one go, with the board's counters and the clock's time when they began.
 */
record Batch(long steps, Sample from, long startedAt) {}
