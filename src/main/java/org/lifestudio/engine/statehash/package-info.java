/**
 * HashLife over any 3 by 3 rule, with up to 256 states. Start at {@link org.lifestudio.engine.statehash.StateHashLife}.
 * {@code StateNodes} holds the shared nodes, {@code StateResults} computes their futures, and {@code StateTrees} turns
 * them into cells and back.
 */
@NullMarked
package org.lifestudio.engine.statehash;

import org.jspecify.annotations.NullMarked;
