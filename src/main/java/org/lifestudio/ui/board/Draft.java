package org.lifestudio.ui.board;

import org.lifestudio.core.Pattern;

/**
 * What a drag under way would do if it ended now.
 *
 * @param cells a straight line, or the cells of a selection where they would land
 * @param area the selection as it would be; empty if the drag does not change it
 */
record Draft(Pattern cells, Pattern area) {
    static final Draft NONE = new Draft(Pattern.EMPTY, Pattern.EMPTY);
}
