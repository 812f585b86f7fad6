/**
 * What each family of rules does to words of cells with states. Nothing here knows where the words come from:
 * {@code engine.tiles} or {@code engine.hashlife} lays them out in {@link org.lifestudio.engine.layers.Lanes}, and gives them to a
 * {@link org.lifestudio.engine.layers.Stepper}. {@code WordStepper} and {@code MarkStepper} build on the two-state
 * kernels, {@code RangeStepper} uses running sums, and {@code CellStepper} takes a cell at a time.
 *
 * <p>A <i>layer</i> holds one bit of every cell's state, as {@link org.lifestudio.engine.layers.Layering} defines. The
 * <i>reach</i> of a pass is how far a change can spread in it: its stride times the rule's range. {@code engine} defines
 * a pass and its stride, and {@code engine.kernel} a lane and a halo.
 */
@NullMarked
package org.lifestudio.engine.layers;

import org.jspecify.annotations.NullMarked;
