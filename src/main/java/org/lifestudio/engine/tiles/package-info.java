/**
 * The engine for chaos and for small steps on the plane, which computes only where cells change. Start at
 * {@link org.lifestudio.engine.tiles.TileEngine}.
 */
package org.lifestudio.engine.tiles;
