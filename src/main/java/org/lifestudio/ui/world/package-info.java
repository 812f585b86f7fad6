/**
 * The panel for a board's pace, shape and rule. Start at {@link org.lifestudio.ui.world.WorldPanel}.
 */
package org.lifestudio.ui.world;
