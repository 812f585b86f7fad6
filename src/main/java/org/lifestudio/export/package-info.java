/**
 * Pictures, animations and hand-outs of a board. Start at {@link org.lifestudio.export.Picture} and
 * {@link org.lifestudio.export.Animation}. {@code Worksheet} and {@code GenerationSequence} are the hand-outs.
 */
package org.lifestudio.export;
