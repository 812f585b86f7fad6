/**
 * Turns cells into pixels, with no JavaFX. Start at {@link org.lifestudio.render.BoardPainter}.
 */
package org.lifestudio.render;
