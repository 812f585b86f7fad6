/**
 * Sets of live cells, as immutable quadtrees. Start at {@link org.lifestudio.core.cells.Pattern}, which is all that
 * most code needs, and then read {@code Node}, {@code Branch} and {@code Leaf}. {@code PatternBuilder} makes a pattern
 * from loose cells.
 *
 * <p>{@code Combiner}, {@code Shifter}, {@code Overlap} and {@code Orientation} each carry out one operation on trees.
 * They cache a result for each node, so a tree that repeats itself is never expanded.
 */
package org.lifestudio.core.cells;
