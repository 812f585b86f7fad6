package org.lifestudio.ui.board;

import javafx.geometry.Point2D;
import org.lifestudio.core.Box;
import org.lifestudio.core.Cell;
import org.lifestudio.core.Pattern;
import org.lifestudio.ui.model.Camera;
import org.lifestudio.ui.model.Selection;
import org.lifestudio.ui.model.Studio;

/** One drag on the board, from the press to the release. */
sealed interface Gesture permits Stroke, Gesture.Pan, Gesture.Marquee, Gesture.Carry {
    record Place(Point2D pixel, Cell cell, boolean shift) {}

    Draft dragTo(Place place);

    void endAt(Place place);

    final class Pan implements Gesture {
        private final Camera camera;
        private Point2D last;

        Pan(Camera camera, Place start) {
            this.camera = camera;
            last = start.pixel;
        }

        @Override
        public Draft dragTo(Place place) {
            if (!place.pixel.equals(last)) {
                camera.drag(place.pixel.getX() - last.getX(), place.pixel.getY() - last.getY());
            }
            last = place.pixel;
            return Draft.NONE;
        }

        @Override
        public void endAt(Place place) {
            dragTo(place);
        }
    }

    /** Selects a rectangle, or with Shift adds it. A plain click selects nothing. */
    record Marquee(Selection selection, Box board, Place start) implements Gesture {
        private static final double CLICK_PIXELS = 3;

        static Marquee of(Studio studio, Place start) {
            if (!start.shift) {
                studio.selection().deselect();
            }
            return new Marquee(
                    studio.selection(), studio.session().world().topology().box(), start);
        }

        @Override
        public Draft dragTo(Place place) {
            Pattern rectangle = Box.spanning(start.cell, place.cell)
                    .intersection(board)
                    .map(Pattern::filled)
                    .orElse(Pattern.EMPTY);
            return new Draft(Pattern.EMPTY, selection.area().union(rectangle));
        }

        @Override
        public void endAt(Place place) {
            if (place.pixel.distance(start.pixel) >= CLICK_PIXELS) {
                selection.select(dragTo(place).area());
            }
        }
    }

    /** Moves the selected cells. */
    record Carry(Selection selection, Pattern cells, Cell start) implements Gesture {
        /** On a larger board, cutting the cells out would stall the window, so only the area follows the pointer. */
        private static final long MOST_CELLS_TO_SHOW = 1_000_000;

        static Carry of(Studio studio, Cell start) {
            boolean small = studio.session().world().pattern().count() <= MOST_CELLS_TO_SHOW;
            Selection selection = studio.selection();
            return new Carry(selection, small ? selection.contents().get().pattern() : Pattern.EMPTY, start);
        }

        @Override
        public Draft dragTo(Place place) {
            long dx = place.cell.x() - start.x();
            long dy = place.cell.y() - start.y();
            return new Draft(cells.moved(dx, dy), selection.area().moved(dx, dy));
        }

        @Override
        public void endAt(Place place) {
            if (!place.cell.equals(start) && !selection.isEmpty()) {
                selection.move(place.cell.x() - start.x(), place.cell.y() - start.y());
            }
        }
    }
}
