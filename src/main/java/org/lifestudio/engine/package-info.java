/**
 * What every engine can do, with no algorithm in it. Start at {@link org.lifestudio.engine.Engine}; to get one, call
 * {@code Engines.open} in {@code engine.auto}.
 */
package org.lifestudio.engine;
