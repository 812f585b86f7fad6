/**
 * Every distinct way in which a spaceship can hit a target. Start at
 * {@link org.lifestudio.search.collision.CollisionSearch}. {@code Encounters} lists the ways in which two
 * {@code Reactant}s can meet, without running any; each is then run and becomes a {@code Collision}.
 */
package org.lifestudio.search.collision;
