package org.lifestudio.ui.board;

import java.math.BigInteger;
import java.util.List;
import java.util.OptionalDouble;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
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
import org.lifestudio.ui.model.Camera;
import org.lifestudio.ui.model.Preferences;
import org.lifestudio.ui.model.Studio;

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

    private final Studio studio;
    private final Preferences preferences;
    private final CanvasPane surface;
    private final ObservableValue<DragPreview> draft;
    private final BoardPainter painter = new BoardPainter();
    private final FrameBuffers frames = new FrameBuffers();
    private final long startedAt = System.nanoTime();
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

    BoardCanvas(Studio studio, CanvasPane surface, ObservableValue<DragPreview> draft) {
        this.studio = studio;
        this.surface = surface;
        this.draft = draft;
        preferences = studio.preferences();
    }

    void start() {
        surface.paintWith(
                this::paint,
                studio.session().snapshotProperty(),
                studio.session().overlay(),
                studio.camera().viewportProperty(),
                studio.selection().areaProperty(),
                studio.stamp().preview(),
                studio.stamp().mode(),
                studio.pointer().cell(),
                studio.pointer().cursor(),
                studio.marks(),
                draft);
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
        Camera camera = studio.camera();
        double ratio = surface.getScene().getWindow().getRenderScaleX();
        int width = (int) Math.ceil(surface.getWidth() * ratio);
        int height = (int) Math.ceil(surface.getHeight() * ratio);
        if (width != camera.viewport().width()
                || height != camera.viewport().height()
                || ratio != camera.pixelRatio()) {
            camera.resize(width, height, ratio);
        }
        Viewport view = camera.viewport();
        Palette palette = preferences.palette();
        DrawOptions look = new DrawOptions(
                palette,
                preferences.get(Setting.GRID_LINES),
                preferences.get(Setting.AGES),
                preferences.get(Setting.TRAILS));
        OptionalDouble time =
                isInMotion() ? OptionalDouble.of((double) (paintedAt - startedAt) / 1e9) : OptionalDouble.empty();
        Layers layers = new Layers(studio, draft.getValue());

        graphics.save();
        graphics.scale(1 / ratio, 1 / ratio);
        graphics.setImageSmoothing(false);
        graphics.drawImage(
                frames.next(width, height, pixels -> painter.paint(layers.scene(), view, look, time, pixels)), 0, 0);
        if (preferences.get(Setting.EXPLAIN)) {
            ExplainOverlay.draw(
                    graphics, studio.session().world().with(studio.session().cells()), camera, palette);
        }
        layers.outline(graphics);
        graphics.restore();

        studio.drawMillis().set((double) (System.nanoTime() - paintedAt) / 1e6);
        offerFitIfAllHasLeft();
    }

    private void offerFitIfAllHasLeft() {
        World world = studio.session().world();
        boolean showedLife = painter.showedLife();
        if (!showedLife
                && lastSeenAlive != null
                && !lastSeenAlive.equals(world.generation())
                && !world.pattern().isEmpty()) {
            Platform.runLater(
                    () -> studio.notices().offer("Everything has left the window.", "Fit", studio.camera()::fit));
        }
        lastSeenAlive = showedLife ? world.generation() : null;
    }
}
