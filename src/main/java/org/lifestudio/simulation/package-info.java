/**
 * Runs one board in the background: commands go in, and snapshots come out. Start at
 * {@link org.lifestudio.simulation.SimulationController}, which lists the commands. {@code ControllerLoop} applies them
 * on the controller's thread: {@code Simulation} runs the board, and {@code BoardEditor} changes it.
 *
 * <p>The words used here:
 *
 * <ul>
 *   <li>The <i>present</i> is the place in the history where the user is. The cells may still be on their way there.
 *   <li>A <i>replay</i> computes the cells of the present from a checkpoint, and shows nothing on the way.
 *   <li>A <i>step</i> is as many generations as the {@code Pace} says, and a <i>batch</i> is some steps that are computed
 *       in one go.
 *   <li>A <i>slice</i> is about 50 ms of work, after which commands get their turn.
 *   <li>A <i>stroke</i> is all that is drawn between a press and a release.
 * </ul>
 */
package org.lifestudio.simulation;
