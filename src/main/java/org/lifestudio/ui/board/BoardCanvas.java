package org.lifestudio.ui.board;

import java.util.List;
import java.util.OptionalDouble;
import javafx.animation.PauseTransition;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.util.Duration;
import org.lifestudio.render.BoardPainter;
import org.lifestudio.render.DrawOptions;
import org.lifestudio.render.ExplainMarks;
import org.lifestudio.render.Palette;
import org.lifestudio.render.Viewport;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.CanvasPane;
import org.lifestudio.ui.control.PixelPane;
import org.lifestudio.workspace.edit.Editing;
import org.lifestudio.workspace.edit.FloatingPaste;
import org.lifestudio.workspace.edit.OutcomePreview;
import org.lifestudio.workspace.edit.Pointer;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.Camera;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** Draws the board in two layers: the painter's pixels, and a canvas of outlines over them. */
final class BoardCanvas {
    /** The time between frames while only the light cycles move, which do not need the full frame rate. */
    private static final Duration IDLE_FRAME = Duration.millis(30);

    private static final List<Setting<?>> LOOKS = List.of(
            Setting.THEME,
            Setting.GRID_LINES,
            Setting.NEWBORN,
            Setting.AGES,
            Setting.TRAILS,
            Setting.ICONS,
            Setting.EXPLAIN,
            Setting.REDUCE_MOTION);

    private final ActiveTab active;
    private final Pointer pointer;
    private final FloatingPaste paste;
    private final Preferences preferences;
    private final PixelPane surface;
    private final OutcomePreview preview;
    private final ExplainMarks explainMarks = new ExplainMarks();
    private final PauseTransition idle = new PauseTransition(IDLE_FRAME);
    private final long startedAt = System.nanoTime();
    private final DoubleProperty drawMillis = new SimpleDoubleProperty();
    private final Variable<Boolean> showsLife = new Variable<>(true);
    private BoardPainter painter = new BoardPainter();

    BoardCanvas(ActiveTab active, Editing editing, Preferences preferences, PixelPane surface) {
        this.active = active;
        pointer = editing.pointer();
        paste = editing.paste();
        this.preferences = preferences;
        this.surface = surface;
        preview = editing.preview();
    }

    /** Starts painting, and returns the canvas of outlines. */
    CanvasPane start() {
        Value<?>[] outlined = {
            active.viewport(),
            active.selectedArea(),
            paste.floating(),
            pointer.drag(),
            pointer.cell(),
            pointer.cursor(),
            pointer.ruler(),
            active.tabs(),
            preferences.variable(Setting.EXPLAIN)
        };
        surface.paintWith(this::paint);
        surface.repaintOn(active.viewport(), active.selectedArea(), paste.floating(), pointer.drag());
        surface.repaintOn(
                active.watch(now -> now),
                active.follow(it -> it.board().pendingStrokes()),
                active.follow(Tab::highlight),
                paste.mode(),
                preview.answer());
        LOOKS.forEach(setting -> surface.repaintOn(preferences.variable(setting)));
        idle.setOnFinished(event -> surface.invalidate());
        // A painter remembers the ages and trails of one board, so each change of tab needs a new one.
        active.tabs().onChange(() -> painter = new BoardPainter());

        CanvasPane outlines = CanvasPane.overlay(Value.computed(() -> overlays().hasOutlines(), outlined));
        outlines.paintWith(graphics -> overlays().outline(graphics));
        outlines.repaintOn(outlined);
        outlines.repaintOn(preferences.variable(Setting.THEME));
        return outlines;
    }

    ReadOnlyDoubleProperty drawMillis() {
        return drawMillis;
    }

    /** Returns whether the last frame had a live cell in it. */
    Value<Boolean> showsLife() {
        return showsLife;
    }

    private Overlays overlays() {
        return new Overlays(
                active.get(),
                pointer,
                paste,
                preferences,
                preview.answer().get().ghost());
    }

    private void paint(int[] pixels, int width, int height) {
        long began = System.nanoTime();
        Camera camera = active.camera();
        camera.resize(width, height, surface.pixelRatio());
        Viewport view = camera.viewport();
        boolean explains = preferences.get(Setting.EXPLAIN) && view.level() == 0;
        // Explain asks for all the cells, since on a torus a cell's neighbours may lie at the far edge.
        active.get().board().askForFrames(explains ? null : view);
        Palette palette = preferences.palette();
        DrawOptions look = new DrawOptions(
                palette,
                preferences.get(Setting.GRID_LINES),
                preferences.get(Setting.AGES),
                preferences.get(Setting.TRAILS),
                preferences.get(Setting.ICONS));
        OptionalDouble time = preferences.get(Setting.REDUCE_MOTION)
                ? OptionalDouble.empty()
                : OptionalDouble.of((double) (began - startedAt) / 1e9);
        painter.paint(overlays().content(), view, look, time, pixels);
        if (explains) {
            active.inView().with(active.get().board().cells()).explain(explainMarks, view, palette, pixels);
        }
        if (painter.showedCycles()) {
            idle.playFromStart();
        }
        showsLife.set(painter.showedCells());
        drawMillis.set((double) (System.nanoTime() - began) / 1e6);
    }
}
