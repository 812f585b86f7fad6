/**
 * Runs one board in the background: commands go in, and snapshots come out. Start at
 * {@link org.lifestudio.simulation.SimulationController}.
 */
package org.lifestudio.simulation;
