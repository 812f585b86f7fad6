package org.lifestudio.ui.board;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import org.lifestudio.analysis.explain.Forecast;
import org.lifestudio.core.World;
import org.lifestudio.render.BoardPainter;
import org.lifestudio.render.DrawOptions;
import org.lifestudio.render.ExplainMarks;
import org.lifestudio.render.Palette;
import org.lifestudio.render.Viewport;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.CanvasPane;
import org.lifestudio.ui.control.PixelPane;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.document.Camera;
import org.lifestudio.ui.document.Document;
import org.lifestudio.ui.edit.FloatingPaste;
import org.lifestudio.ui.edit.OutcomePreview;
import org.lifestudio.ui.edit.Pointer;
import org.lifestudio.ui.service.Preferences;

/** Draws the board: the painter's pixels, and on a canvas over them the outlines. */
final class BoardCanvas {
    /** With nothing else moving, the light cycles alone are not worth every frame. */
    private static final Duration IDLE_FRAME = Duration.millis(30);

    private static final List<Setting<?>> LOOKS = List.of(
            Setting.THEME,
            Setting.GRID_LINES,
            Setting.NEWBORN,
            Setting.AGES,
            Setting.TRAILS,
            Setting.EXPLAIN,
            Setting.REDUCE_MOTION);

    private final ActiveDocument active;
    private final Pointer pointer;
    private final FloatingPaste paste;
    private final Preferences preferences;
    private final PixelPane surface;
    private final OutcomePreview preview;
    private final ExplainMarks explainMarks = new ExplainMarks();
    private final PauseTransition idle = new PauseTransition(IDLE_FRAME);
    private final long startedAt = System.nanoTime();
    private final DoubleProperty drawMillis = new SimpleDoubleProperty();
    private final BooleanProperty showsLife = new SimpleBooleanProperty(true);
    private BoardPainter painter = new BoardPainter();

    BoardCanvas(
            ActiveDocument active,
            Pointer pointer,
            FloatingPaste paste,
            OutcomePreview preview,
            Preferences preferences,
            PixelPane surface) {
        this.active = active;
        this.pointer = pointer;
        this.paste = paste;
        this.preferences = preferences;
        this.surface = surface;
        this.preview = preview;
    }

    void start(CanvasPane outlines) {
        ObservableValue<?>[] overlays = {
            active.viewport(), active.follow(it -> it.selection().areaProperty()), paste.floating(), pointer.drag()
        };
        surface.paintWith(this::paint);
        surface.repaintOn(overlays);
        surface.repaintOn(
                active.watch(now -> now),
                active.follow(it -> it.board().pendingStrokes()),
                active.follow(Document::marks),
                paste.mode(),
                preview.answer());
        LOOKS.forEach(setting -> surface.repaintOn(preferences.property(setting)));
        idle.setOnFinished(event -> surface.invalidate());
        // Ages and trails belong to one board.
        active.property().subscribe((was, now) -> painter = new BoardPainter());

        outlines.paintWith(graphics -> overlays().outline(graphics));
        outlines.repaintOn(overlays);
        ObservableValue<?>[] pointing = {
            pointer.cell(), pointer.cursor(), pointer.ruler(), preferences.property(Setting.THEME)
        };
        outlines.repaintOn(pointing);
        // Without a GPU, even an empty canvas adds a third to the cost of a frame.
        Stream.concat(Stream.of(overlays), Stream.of(pointing))
                .forEach(input ->
                        input.subscribe(now -> outlines.setVisible(overlays().hasOutlines())));
    }

    ReadOnlyDoubleProperty drawMillis() {
        return drawMillis;
    }

    /** Whether the last frame had a live cell in it. */
    ObservableValue<Boolean> showsLife() {
        return showsLife;
    }

    private Overlays overlays() {
        return new Overlays(
                active.get(),
                pointer,
                paste,
                preferences,
                preview.answer().getValue().ghost());
    }

    private void paint(int[] pixels, int width, int height) {
        long began = System.nanoTime();
        Camera camera = active.camera();
        camera.resize(width, height, surface.pixelRatio());
        Viewport view = camera.viewport();
        boolean explains = preferences.get(Setting.EXPLAIN) && view.level() == 0;
        // Explain needs the cells beyond the far edge of a torus too.
        active.get().board().askForFrames(explains ? null : view);
        Palette palette = preferences.palette();
        DrawOptions look = new DrawOptions(
                palette,
                preferences.get(Setting.GRID_LINES),
                preferences.get(Setting.AGES),
                preferences.get(Setting.TRAILS));
        OptionalDouble time = preferences.get(Setting.REDUCE_MOTION)
                ? OptionalDouble.empty()
                : OptionalDouble.of((double) (began - startedAt) / 1e9);
        painter.paint(overlays().content(), view, look, time, pixels);
        if (explains) {
            World world = active.world().with(active.get().board().cells());
            explainMarks.paint(world, box -> new Forecast(world, box)::block, view, palette, pixels);
        }
        if (painter.showedCycles()) {
            idle.playFromStart();
        }
        showsLife.set(painter.showedLife());
        drawMillis.set((double) (System.nanoTime() - began) / 1e6);
    }
}
