/**
 * The engine that computes only where cells change. It runs chaos and small steps on the plane, and every rule or
 * topology that the other engines cannot. Start at {@link org.lifestudio.engine.tiles.TileEngine}, which makes the
 * passes. {@code TiledBoard} holds the cells, {@code DueRows} says what a pass computes, and {@code TileBatch} takes that
 * to a stepper of {@code engine.layers} and back.
 *
 * <p>The words used here, besides the pass and stride of {@code engine}, the lane and halo of {@code engine.kernel}, and
 * the layer and reach of {@code engine.layers}:
 *
 * <ul>
 *   <li>A <i>tile</i> is a rectangle of 50 by 64 cells, with a word for each row of each layer.
 *   <li>A <i>phase</i> is one of the two copies of a tile's cells. A pass reads one phase and writes the other.
 *   <li>A row is <i>due</i> if the next pass has to compute it, and a tile is due if any of its rows is.
 *   <li>A tile is <i>at rest</i> if it repeats every two passes, so that it is not due until a change nearby, an edit or
 *       another stride <i>wakes</i> it.
 *   <li>A tile is <i>plain</i> if all that a pass can reach from it lies in its eight neighbours, with no edge between.
 *   <li>A <i>batch</i> is the due tiles that one thread lays in the lanes and computes together.
 *   <li>A <i>single</i> pass has a stride of one generation, and a <i>long</i> one of 5 or 7.
 *   <li>A <i>cycle</i> is two long passes, which make 12 generations together.
 *   <li>A <i>sweep</i> drops the tiles that are no longer needed, and renumbers the rest.
 * </ul>
 */
package org.lifestudio.engine.tiles;
