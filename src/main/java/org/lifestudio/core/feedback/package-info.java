/**
 * How any part of the app tells the user something. Start at {@link org.lifestudio.core.feedback.LifeException}, for a
 * failure with a message to show, and {@code Progress}, for long work that can be cancelled. {@code Counts} reads and
 * writes numbers.
 */
package org.lifestudio.core.feedback;
