/**
 * The engine for finite grids, which computes every cell in every generation. Start at
 * {@link org.lifestudio.engine.grid.LifeCore}.
 */
package org.lifestudio.engine.grid;
