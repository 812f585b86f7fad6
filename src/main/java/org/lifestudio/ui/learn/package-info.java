/** Lessons and puzzles in the window. Start at {@link org.lifestudio.ui.learn.Learning}. */
package org.lifestudio.ui.learn;
