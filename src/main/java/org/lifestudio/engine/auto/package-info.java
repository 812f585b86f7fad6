/**
 * The one place that picks an engine. Start at {@link org.lifestudio.engine.auto.Engines}; on the plane,
 * {@code EngineSelector} makes the choice and {@code AutoEngine} acts on it.
 */
package org.lifestudio.engine.auto;
