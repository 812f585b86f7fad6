package org.lifestudio.ui.board;

import java.math.BigInteger;
import java.util.List;
import java.util.OptionalDouble;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.canvas.GraphicsContext;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.render.BoardPainter;
import org.lifestudio.render.DrawOptions;
import org.lifestudio.render.Palette;
import org.lifestudio.render.Viewport;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.CanvasPane;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.document.Camera;
import org.lifestudio.ui.document.Document;
import org.lifestudio.ui.edit.FloatingPaste;
import org.lifestudio.ui.edit.Pointer;
import org.lifestudio.ui.service.Notices;
import org.lifestudio.ui.service.Preferences;

/** Draws the board on its canvas: the painter's pixels, then the outlines and marks that are sharper as shapes. */
final class BoardCanvas {
    /** With nothing else moving, the light cycles alone are not worth every frame. */
    private static final long IDLE_FRAME_NANOS = 30_000_000;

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
    private final Notices notices;
    private final CanvasPane surface;
    private final ObservableValue<DragPreview> draft;
    private BoardPainter painter = new BoardPainter();
    private final FrameBuffers frames = new FrameBuffers();
    private final long startedAt = System.nanoTime();
    private final DoubleProperty drawMillis = new SimpleDoubleProperty();
    private long paintedAt;
    private @Nullable BigInteger lastSeenAlive;

    private final AnimationTimer motion = new AnimationTimer() {
        @Override
        public void handle(long now) {
            if (System.nanoTime() - paintedAt > IDLE_FRAME_NANOS) {
                surface.invalidate();
            }
        }
    };

    BoardCanvas(
            ActiveDocument active,
            Pointer pointer,
            FloatingPaste paste,
            Preferences preferences,
            Notices notices,
            CanvasPane surface,
            ObservableValue<DragPreview> draft) {
        this.active = active;
        this.pointer = pointer;
        this.paste = paste;
        this.preferences = preferences;
        this.notices = notices;
        this.surface = surface;
        this.draft = draft;
    }

    void start() {
        surface.paintWith(
                this::paint,
                active.watch(now -> now),
                active.follow(it -> it.board().pendingStrokes()),
                active.viewport(),
                active.follow(it -> it.selection().areaProperty()),
                active.follow(Document::marks),
                paste.floating(),
                paste.mode(),
                pointer.cell(),
                pointer.cursor(),
                draft);
        active.property().subscribe((was, now) -> {
            painter = new BoardPainter(); // Ages and trails belong to one board.
            lastSeenAlive = null;
        });
        LOOKS.forEach(setting -> preferences.property(setting).subscribe((was, now) -> surface.invalidate()));
        surface.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::outputScaleXProperty)
                .subscribe((was, now) -> surface.invalidate());
        surface.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .subscribe((was, now) -> animate());
    }

    ReadOnlyDoubleProperty drawMillis() {
        return drawMillis;
    }

    private boolean isInMotion() {
        return !preferences.get(Setting.REDUCE_MOTION)
                && !preferences.palette().cycles().isEmpty();
    }

    private void animate() {
        if (isInMotion() && surface.getScene().getWindow().isShowing()) {
            motion.start();
        } else {
            motion.stop();
        }
    }

    private void paint(GraphicsContext graphics) {
        paintedAt = System.nanoTime();
        animate();
        Camera camera = active.camera();
        double ratio = surface.getScene().getWindow().getRenderScaleX();
        int width = (int) Math.ceil(surface.getWidth() * ratio);
        int height = (int) Math.ceil(surface.getHeight() * ratio);
        if (width != camera.viewport().width()
                || height != camera.viewport().height()
                || ratio != camera.pixelRatio()) {
            camera.resize(width, height, ratio);
        }
        Viewport view = camera.viewport();
        // Explain needs the cells beyond the far edge of a torus too.
        active.get().board().askForFrames(preferences.get(Setting.EXPLAIN) && view.level() == 0 ? null : view);
        Palette palette = preferences.palette();
        DrawOptions look = new DrawOptions(
                palette,
                preferences.get(Setting.GRID_LINES),
                preferences.get(Setting.AGES),
                preferences.get(Setting.TRAILS));
        OptionalDouble time =
                isInMotion() ? OptionalDouble.of((double) (paintedAt - startedAt) / 1e9) : OptionalDouble.empty();
        Overlays overlays = new Overlays(active.get(), pointer, paste, preferences, draft.getValue());

        graphics.save();
        graphics.scale(1 / ratio, 1 / ratio);
        graphics.setImageSmoothing(false);
        graphics.drawImage(
                frames.next(width, height, pixels -> painter.paint(overlays.content(), view, look, time, pixels)),
                0,
                0);
        if (preferences.get(Setting.EXPLAIN)) {
            ExplainOverlay.draw(
                    graphics, active.world().with(active.get().board().cells()), camera, palette);
        }
        overlays.outline(graphics);
        graphics.restore();

        drawMillis.set((double) (System.nanoTime() - paintedAt) / 1e6);
        offerFitIfAllHasLeft();
    }

    private void offerFitIfAllHasLeft() {
        World world = active.world();
        boolean showedLife = painter.showedLife();
        if (!showedLife
                && lastSeenAlive != null
                && !lastSeenAlive.equals(world.generation())
                && !active.snapshot().sample().isEmpty()) {
            Platform.runLater(() -> notices.offer("Everything has left the window.", "Fit", active.camera()::fit));
        }
        lastSeenAlive = showedLife ? world.generation() : null;
    }
}
