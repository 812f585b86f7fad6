/**
 * The engine that runs any rule on any topology, in tiles that hold a leaf for each layer of the cells. Start at
 * {@link org.lifestudio.engine.layers.LayerEngine}, which decides what to compute. A {@code Stepper} computes it:
 * {@code WordStepper} on the two-state kernels, {@code RangeStepper} with running sums, and {@code CellStepper} a cell at
 * a time.
 */
@NullMarked
package org.lifestudio.engine.layers;

import org.jspecify.annotations.NullMarked;
