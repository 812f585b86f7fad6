/**
 * The board: drawing it, and the mouse on it. Start at {@link org.lifestudio.ui.board.BoardPane}.
 */
package org.lifestudio.ui.board;
