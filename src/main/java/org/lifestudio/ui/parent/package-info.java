/**
 * Searches for what could have come before. Start at {@link org.lifestudio.ui.parent.ParentSection}, which asks the
 * question; {@code ParentsFound} is what has come of it. {@code TextTool} writes words on the board.
 */
package org.lifestudio.ui.parent;
