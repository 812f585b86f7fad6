/**
 * The engine for regular patterns and huge steps on the plane, which computes each distinct square once.
 * {@code ResultComputer} explains the algorithm, and {@link org.lifestudio.engine.hashlife.HashedPlane} drives it. Two
 * states and many differ only in their leaves: see {@code BaseCase}.
 *
 * <p>The words used here:
 *
 * <ul>
 *   <li>A <i>node</i> is a square of cells, known by its <i>number</i> in the table. A <i>tree</i> is such a square as
 *       a pattern's {@code Node}.
 *   <li>A <i>leaf</i> is a node that holds cells, and a <i>branch</i> one that holds four nodes. These leaves are smaller
 *       than a pattern's.
 *   <li>A <i>pair</i> is two numbers in one word, the western one in the high half.
 *   <li>A <i>key</i> is a node's content, by which its number is looked up: a leaf's cells, or a branch's northern and
 *       southern pair of children.
 *   <li>A <i>step</i> advances by a power of two generations. A variable called {@code step} holds the exponent, and
 *       one called {@code stride} the generations.
 *   <li>A node's <i>result</i> is its centre, of half its side, after a step.
 *   <li>A <i>claim</i> stands in for a result while one thread computes it.
 *   <li>A <i>collection</i> frees the nodes that are no longer needed.
 * </ul>
 */
package org.lifestudio.engine.hashlife;
