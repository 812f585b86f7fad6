package org.lifestudio.workspace.edit;

import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.cells.PatternBuilder;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.user.Notices;

/**
 * Paints or erases every cell that the pointer passes. While Shift is held, it previews one straight line instead,
 * which is drawn on release.
 */
final class Stroke implements Gesture {
    /** The most cells in one line. If the view is zoomed out during a drag, one pixel may cross billions of cells. */
    private static final long LONGEST_LINE = 1 << 15;

    private final Tab tab;
    private final Notices notices;
    private final int state;
    private Cell last;

    Stroke(Tab tab, Notices notices, Cell start, int state) {
        this.tab = tab;
        this.notices = notices;
        this.state = state;
        last = start;
        tab.board().stroke(line(start, start), state);
    }

    @Override
    public DragPreview dragTo(Position place) {
        if (place.shift()) {
            return new DragPreview(line(last, place.cell()), Pattern.EMPTY);
        }
        drawTo(place.cell());
        return DragPreview.NONE;
    }

    @Override
    public void endAt(Position place) {
        drawTo(place.cell());
        tab.controller().endStroke();
    }

    private void drawTo(Cell cell) {
        if (!cell.equals(last)) {
            tab.board().stroke(line(last, cell), state);
            last = cell;
        }
    }

    private Pattern line(Cell from, Cell to) {
        long dx = to.x() - from.x();
        long dy = to.y() - from.y();
        long steps = Math.max(Math.abs(dx), Math.abs(dy));
        if (steps > LONGEST_LINE) {
            notices.tell("Zoom in to draw lines. From this far out, only the cell under the pointer changes.");
            return line(to, to);
        }
        PatternBuilder line = new PatternBuilder();
        for (long step = 0; step <= steps; step++) {
            double along = (double) step / (double) Math.max(1, steps);
            Cell cell = from.plus(Math.round((double) dx * along), Math.round((double) dy * along));
            if (Pattern.PLANE.contains(cell.x(), cell.y())) {
                line.add(cell.x(), cell.y());
            }
        }
        return line.build();
    }
}
