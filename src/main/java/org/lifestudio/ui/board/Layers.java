package org.lifestudio.ui.board;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.render.BoardContent;
import org.lifestudio.render.Palette;
import org.lifestudio.render.Viewport;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.model.Marks;
import org.lifestudio.ui.model.Pointer;
import org.lifestudio.ui.model.Session;
import org.lifestudio.ui.model.Stamp;
import org.lifestudio.ui.model.Studio;

/** What lies over the cells in one frame: the selection, a paste, marks, and the cell being pointed at. */
record Layers(Studio studio, DragPreview draft) {
    private static final double WASH = 0.24;
    private static final double PREVIEW = 0.7;
    private static final double MARK = 0.85;
    private static final double HOVER_FROM = 6;

    BoardContent scene() {
        Session session = studio.session();
        Snapshot snapshot = session.snapshot();
        Palette palette = studio.preferences().palette();
        Pattern before = snapshot.before();
        Marks marks = studio.marks().get();
        // Explain marks the next births, and the last ones would be mistaken for them.
        boolean highlights = studio.preferences().get(Setting.NEWBORN)
                && !studio.preferences().get(Setting.EXPLAIN);
        List<BoardContent.Tint> tints = Stream.of(
                        new BoardContent.Tint(marks.secondary(), palette.old(), MARK),
                        new BoardContent.Tint(marks.primary(), palette.accent(), MARK),
                        new BoardContent.Tint(area(), palette.accent(), WASH),
                        new BoardContent.Tint(replaced(), palette.board(), PREVIEW),
                        new BoardContent.Tint(stamp(), palette.accent(), PREVIEW),
                        new BoardContent.Tint(draft.cells(), palette.accent(), PREVIEW))
                .filter(tint -> !tint.cells().isEmpty())
                .toList();
        return new BoardContent(
                snapshot.world().topology(),
                session.cells(),
                snapshot.world().generation(),
                before != null && highlights ? session.overlaid(before) : null,
                tints);
    }

    void outline(GraphicsContext graphics) {
        double ratio = studio.camera().pixelRatio();
        Pointer pointer = studio.pointer();
        graphics.setStroke(Nodes.colour(studio.preferences().palette().accent()));
        boolean byKeyboard = pointer.cursor().get().isPresent();
        if (!studio.stamp().isHeld()
                && (byKeyboard || studio.camera().viewport().scale() >= HOVER_FROM * ratio)) {
            graphics.setLineWidth(Math.rint(byKeyboard ? 3 * ratio : ratio));
            pointer.cell()
                    .getValue()
                    .filter(cell -> studio.session().world().topology().box().contains(cell.x(), cell.y()))
                    .ifPresent(cell -> outline(graphics, Box.spanning(cell, cell)));
        }
        graphics.setLineWidth(Math.rint(ratio));
        graphics.setLineDashes(5 * ratio, 4 * ratio);
        area().bounds().ifPresent(box -> outline(graphics, box));
        stamp().bounds().ifPresent(box -> outline(graphics, box));
    }

    /** The edges are held near the view, since dashing a line a billion pixels long would never end. */
    private void outline(GraphicsContext graphics, Box box) {
        Viewport view = studio.camera().viewport();
        double left = near(view.left(box.x()), view.width());
        double top = near(view.top(box.y()), view.height());
        graphics.strokeRect(
                left + 0.5,
                top + 0.5,
                near(view.left(box.right()), view.width()) - left,
                near(view.top(box.bottom()), view.height()) - top);
    }

    private static double near(double pixel, int size) {
        return Math.max(-8, Math.min(size + 8, pixel));
    }

    private Pattern area() {
        return draft.area().isEmpty() ? studio.selection().area() : draft.area();
    }

    private Pattern stamp() {
        return studio.stamp().preview().getValue().map(Stamp.Preview::cells).orElse(Pattern.EMPTY);
    }

    private Pattern replaced() {
        return stamp().bounds()
                .filter(box -> studio.stamp().mode().get() == Stamp.Mode.REPLACE)
                .map(Pattern::filled)
                .orElse(Pattern.EMPTY);
    }
}
