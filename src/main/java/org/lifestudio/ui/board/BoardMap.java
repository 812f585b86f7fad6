package org.lifestudio.ui.board;

import javafx.animation.PauseTransition;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.render.Palette;
import org.lifestudio.render.Viewport;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.storage.Bookmark;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.CanvasPane;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.picture.Shot;
import org.lifestudio.ui.picture.Thumbnails;
import org.lifestudio.workspace.job.Jobs;
import org.lifestudio.workspace.job.Latest;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.Tab;
import org.lifestudio.workspace.user.Preferences;
import org.lifestudio.workspace.value.Value;

/** A small map of the whole pattern, which shows while that is larger than the view. A click or a drag on it moves the view. */
final class BoardMap extends StackPane {
    private static final int WIDTH = 168;
    private static final int HEIGHT = 120;
    private static final int MARGIN = 4;

    /** The pixels to each unit of layout. More than one keeps the map sharp on a dense screen. */
    private static final int DENSITY = 2;

    private static final Duration BETWEEN_PICTURES = Duration.millis(400);

    private record Drawn(Viewport view, Image picture) {}

    private final ActiveTab active;
    private final Preferences preferences;
    private final Jobs jobs;
    private final ImageView picture = Thumbnails.view(WIDTH, HEIGHT);
    private final CanvasPane marks = new CanvasPane();
    private final Latest drawing = new Latest();
    private final PauseTransition wait = new PauseTransition(BETWEEN_PICTURES);
    private @Nullable Viewport shown;

    BoardMap(ActiveTab active, Preferences preferences, Jobs jobs) {
        this.active = active;
        this.preferences = preferences;
        this.jobs = jobs;
        setId("boardMap");
        getStyleClass().add("board-map");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        StackPane.setAlignment(this, Pos.BOTTOM_RIGHT);
        StackPane.setMargin(this, new Insets(8));
        getChildren().addAll(picture, marks);
        setAccessibleText("A map of the whole pattern");
        Tooltip.install(
                this,
                new Tooltip(
                        "The whole pattern, with a frame around the view. Click to go there. View, Places turns the map off."));
        setOnMousePressed(this::goThere);
        setOnMouseDragged(this::goThere);

        Value<Boolean> wanted =
                Value.computed(this::isWanted, active.readable(), active.viewport(), preferences.variable(Setting.MAP));
        setVisible(false);
        Value.onAnyChange(
                () -> {
                    drawing.stop();
                    setVisible(false);
                    draw();
                },
                wanted,
                active.tabs());
        Value.onAnyChange(this::drawSoon, active.readable(), preferences.variable(Setting.THEME));
        wait.setOnFinished(event -> draw());
        marks.paintWith(this::paintMarks);
        marks.repaintOn(active.viewport(), active.follow(Tab::bookmarks));
    }

    private boolean isWanted() {
        Box visible = active.camera().viewport().visible();
        return preferences.get(Setting.MAP)
                && !active.get().holdsTask()
                && active.snapshot()
                        .frame()
                        .bounds()
                        .filter(all -> all.width() > visible.width() || all.height() > visible.height())
                        .isPresent();
    }

    private void drawSoon() {
        if (isVisible()) {
            wait.play();
        }
    }

    private void draw() {
        if (drawing.isBusy()) {
            wait.play();
        } else if (isWanted()) {
            Snapshot now = active.snapshot();
            Palette palette = preferences.palette();
            drawing.set(jobs.quietly(progress -> drawn(now, palette), drawn -> {
                shown = drawn.view;
                picture.setImage(drawn.picture);
                setVisible(true);
                marks.invalidate();
            }));
        }
    }

    private static Drawn drawn(Snapshot board, Palette palette) {
        Shot shot = Shot.of(board.world(), board.frame().bounds().orElse(Box.centred(1, 1)));
        Viewport view = shot.fitted(WIDTH * DENSITY, HEIGHT * DENSITY, MARGIN * DENSITY, 2);
        return new Drawn(view, Thumbnails.of(shot, view, palette));
    }

    private void paintMarks(GraphicsContext graphics) {
        Viewport map = shown;
        if (map == null) {
            return;
        }
        Color accent = Nodes.colour(preferences.palette().accent());
        Box visible = active.camera().viewport().visible();
        Point2D from = onMap(map, visible.corner());
        Point2D to = onMap(map, new Cell(visible.right(), visible.bottom()));
        graphics.setStroke(accent);
        graphics.setLineWidth(1.5);
        graphics.strokeRect(
                from.getX() - 1,
                from.getY() - 1,
                Math.max(2, to.getX() - from.getX()) + 2,
                Math.max(2, to.getY() - from.getY()) + 2);
        graphics.setFill(accent);
        for (Bookmark bookmark : active.get().bookmarks().get()) {
            Point2D at = onMap(map, bookmark.place());
            graphics.fillOval(at.getX() - 2.5, at.getY() - 2.5, 5, 5);
        }
    }

    /** Returns where a cell is on the map, or the nearest place on its edge. */
    private static Point2D onMap(Viewport map, Cell cell) {
        return new Point2D(
                Math.max(2, Math.min(WIDTH - 4, map.left(cell.x(), cell.y()) / DENSITY)),
                Math.max(2, Math.min(HEIGHT - 4, map.top(cell.y()) / DENSITY)));
    }

    private void goThere(MouseEvent event) {
        if (shown != null) {
            Point2D at = picture.sceneToLocal(event.getSceneX(), event.getSceneY());
            active.camera()
                    .centreOn(shown.cellAt(
                            Math.max(0, Math.min(WIDTH, at.getX())) * DENSITY,
                            Math.max(0, Math.min(HEIGHT, at.getY())) * DENSITY));
        }
    }
}
