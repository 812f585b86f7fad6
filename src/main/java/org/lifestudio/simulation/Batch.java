package org.lifestudio.simulation;

import org.lifestudio.simulation.history.Sample;

/** Steps that are computed in one go, the counters of the board that they began from, and when. */
record Batch(long steps, Sample from, long startedAt) {}
