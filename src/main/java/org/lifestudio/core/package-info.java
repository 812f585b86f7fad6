/**
 * The immutable values that describe a board. Start at {@link org.lifestudio.core.World}: a rule, a {@code Topology},
 * the live cells and a generation. A finite topology is a {@code Grid}, whose {@code Edges} say how it wraps.
 */
package org.lifestudio.core;
