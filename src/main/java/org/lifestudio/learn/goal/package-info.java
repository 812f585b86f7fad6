/** What a board can be asked to do, and the verdict on whether it does. Start at {@link org.lifestudio.learn.goal.Goal}. */
package org.lifestudio.learn.goal;
