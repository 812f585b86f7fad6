/**
 * What someone who builds a pattern asks about a part. Start at
 * {@link org.lifestudio.analysis.placement.PlacementPredictor}, which says what would come of putting it somewhere, and
 * then read {@code PlacementTrial}. {@code SurvivorSearch} tries the places around.
 *
 * <p>{@code PhaseShift} advances and rewinds a part, {@code Tiling} repeats it, and {@code GliderPair} measures two
 * gliders.
 */
package org.lifestudio.analysis.placement;
