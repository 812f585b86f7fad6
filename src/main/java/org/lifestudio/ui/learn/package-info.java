/** Lessons and puzzles in the window, and the tools for a teacher. Start at {@link org.lifestudio.ui.learn.Learning}. */
package org.lifestudio.ui.learn;
