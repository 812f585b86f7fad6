/**
 * The one place that picks an engine. Start at {@link org.lifestudio.engine.auto.Engines}. On the plane,
 * {@code EngineSelector} makes the choice for every rule, and {@code AutoEngine} acts on it.
 *
 * <p>The words used here:
 *
 * <ul>
 *   <li>A <i>request</i> is one call of {@code Engine.advance}, and a <i>run</i> is all the requests for a board.
 *   <li>A <i>trial</i> lets HashLife run for a limited amount of work, to see whether it is faster.
 *   <li>HashLife's <i>credit</i> is the work that it may still do, and its <i>allowance</i> the credit that it starts with.
 *   <li>A <i>review</i> is a moment at which the choice of engine is considered again.
 *   <li>Tiles count their work in <i>rows</i> and <i>passes</i>, as {@code engine.tiles} defines them, and HashLife in
 *       <i>results</i> and <i>steps</i>, as {@code engine.hashlife} does.
 * </ul>
 */
package org.lifestudio.engine.auto;
