/** Lessons and puzzles, and what counts as doing them. Start at {@link org.lifestudio.learn.LearningTask}. */
package org.lifestudio.learn;
