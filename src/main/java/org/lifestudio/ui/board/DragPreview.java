package org.lifestudio.ui.board;

import org.lifestudio.core.cells.Pattern;

/**
 * What a drag under way would do if it ended now.
 *
 * @param cells a straight line, or the cells of a selection where they would land
 * @param area the selection as it would be; empty if the drag does not change it
 */
record DragPreview(Pattern cells, Pattern area) {
    static final DragPreview NONE = new DragPreview(Pattern.EMPTY, Pattern.EMPTY);
}
