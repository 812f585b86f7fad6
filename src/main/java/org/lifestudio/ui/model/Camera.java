package org.lifestudio.ui.model;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.Grid;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.render.Viewport;
import org.lifestudio.storage.Setting;

/** What part of the board the window shows, in the screen's own pixels. */
public final class Camera {
    private static final int MARGIN = 20;
    /** At the sides, where the zoom buttons are. */
    private static final int SIDE_MARGIN = 56;

    private static final int FOLLOW_MARGIN = 48;
    private static final double PLANE_SCALE = 20;
    private static final double GRID_SCALE = 96;

    private final Session session;
    private final ObjectProperty<Boolean> following;
    private final ReadOnlyObjectWrapper<Viewport> viewport = new ReadOnlyObjectWrapper<>();
    private double pixelRatio = 1;

    /** What to keep fitted as the window is resized, until the user moves the view. */
    private @Nullable Box fitted;

    private volatile @Nullable Viewport chosen;

    public Camera(Session session, Preferences preferences, @Nullable Viewport remembered) {
        this.session = session;
        following = preferences.property(Setting.FOLLOW);
        viewport.set(remembered == null ? Viewport.centredOn(Box.centred(1, 1), 1, 1, 1) : remembered);
        chosen = remembered;
        if (remembered == null) {
            fit(session.world());
        }
        session.watch(now -> now.world().topology().box()).subscribe((was, now) -> boardResized());
        session.watch(now -> now.world().generation()).subscribe((was, now) -> follow());
        following.subscribe((was, now) -> follow());
    }

    public ReadOnlyObjectProperty<Viewport> viewportProperty() {
        return viewport.getReadOnlyProperty();
    }

    public Viewport viewport() {
        return viewport.get();
    }

    /** The view to come back with, or null if it is simply the fitted grid. Safe to call from any thread. */
    public @Nullable Viewport chosen() {
        return chosen;
    }

    /** Screen pixels to one of JavaFX's units. */
    public double pixelRatio() {
        return pixelRatio;
    }

    public void resize(int width, int height, double newPixelRatio) {
        pixelRatio = newPixelRatio;
        viewport.set(viewport().resized(width, height));
        if (fitted != null) {
            fit(fitted, session.world().topology() instanceof Grid);
        }
    }

    public void fit() {
        fit(session.world());
    }

    /** The whole grid, or on the plane the whole pattern. */
    public void fit(World world) {
        boolean grid = world.topology() instanceof Grid;
        fit(grid ? world.topology().box() : world.pattern().bounds().orElse(Box.centred(1, 1)), grid);
    }

    public void drag(double dx, double dy) {
        following.set(false);
        choose(viewport().dragged(dx, dy));
    }

    public void zoom(double factor, double x, double y) {
        choose(viewport().zoomed(factor, x, y));
    }

    public void zoomOneNotch(boolean in, double x, double y) {
        choose(viewport().zoomedOneNotch(in, x, y));
    }

    /** Moves no more than it must to show the box. */
    public void reveal(Box box) {
        if (!viewport().visible().contains(box.grown(1)) && !(fitted != null && chosen == null)) {
            choose(viewport().including(box, pixels(FOLLOW_MARGIN)));
        }
    }

    void fit(Box box, boolean grid) {
        int width = viewport().width();
        int height = viewport().height();
        int margin = grid ? pixels(MARGIN) : Math.min(width, height) / 10;
        fitted = box;
        double across = Math.max(1.0, width - 2 * pixels(SIDE_MARGIN)) / (double) box.width();
        double largest = Math.min(across, (grid ? GRID_SCALE : PLANE_SCALE) * pixelRatio);
        viewport.set(Viewport.fitting(box, width, height, margin, largest));
        chosen = grid ? null : viewport();
    }

    private void boardResized() {
        if (session.world().topology() instanceof Grid) {
            fit();
        } else if (chosen == null) {
            choose(viewport());
        }
    }

    private void follow() {
        if (following.get()) {
            session.world().pattern().bounds().ifPresent(bounds -> reveal(bounds.grown(1)));
        }
    }

    private void choose(Viewport next) {
        fitted = null;
        chosen = next;
        viewport.set(next);
    }

    private int pixels(int units) {
        return (int) (units * pixelRatio);
    }
}
