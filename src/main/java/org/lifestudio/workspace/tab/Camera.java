package org.lifestudio.workspace.tab;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.format.viewer.Point;
import org.lifestudio.render.Viewport;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** Decides what part of the board is in view. It measures in the screen's own pixels. */
public final class Camera {
    private static final int MARGIN = 20;

    private static final int FOLLOW_MARGIN = 48;
    /** The widest that a cell of a fitted pattern may be, in units of the layout. A grid's cells may be wider. */
    private static final double PLANE_SCALE = 20;

    private static final double GRID_SCALE = 96;

    private final ObservedBoard board;
    private final Variable<Boolean> following;
    private final Variable<Viewport> viewport;
    private double pixelRatio = 1;

    /** The box that stays fitted as the window is resized, or null once the user has moved the view. */
    private @Nullable Box fitted;

    /** The box that every fit shows, as in a task, or null to fit the board. */
    private @Nullable Box frame;

    /** The view to store, or null if it is simply the fitted grid. */
    private @Nullable Viewport chosen;

    Camera(ObservedBoard board, @Nullable Viewport remembered, boolean follows) {
        this.board = board;
        following = new Variable<>(follows);
        viewport = new Variable<>(remembered == null ? Viewport.centredOn(Box.centred(1, 1), 1, 1, 1) : remembered);
        chosen = remembered;
        if (remembered == null) {
            fit();
        }
        board.watch(now -> now.world().topology().box()).onChange((was, now) -> boardResized());
        board.watch(now -> now.world().rule()).subscribe(rule -> {
            viewport.set(viewport().under(rule));
            refit();
        });
        board.watch(Snapshot::generation).onChange((was, now) -> follow());
        following.onChange((was, now) -> follow());
    }

    public Value<Viewport> viewports() {
        return viewport;
    }

    /** Returns whether the view follows the pattern, to keep all of it in sight. */
    public Variable<Boolean> following() {
        return following;
    }

    public Viewport viewport() {
        return viewport.get();
    }

    @Nullable
    Viewport chosen() {
        return chosen;
    }

    /** Returns how many screen pixels make one unit of the window's layout. */
    public double pixelRatio() {
        return pixelRatio;
    }

    public void resize(int width, int height, double newPixelRatio) {
        if (width == viewport().width() && height == viewport().height() && newPixelRatio == pixelRatio) {
            return;
        }
        pixelRatio = newPixelRatio;
        viewport.set(viewport().resized(width, height));
        refit();
    }

    /**
     * Gives a camera that has not been shown yet the size of another, because keys can come before a tab's first frame.
     */
    void sizeLike(Camera shown) {
        if (!hasSize()) {
            resize(shown.viewport().width(), shown.viewport().height(), shown.pixelRatio);
        }
    }

    public void fit() {
        fit(board.inView().topology(), board.snapshot().frame().bounds());
    }

    public void fit(World world) {
        fit(world.topology(), world.pattern().bounds());
    }

    /** Fits the whole grid, or on the plane the whole pattern. */
    private void fit(Topology topology, Optional<Box> cells) {
        if (frame != null) {
            fit(frame, true);
            return;
        }
        boolean grid = topology instanceof Grid;
        fit(grid ? topology.box() : cells.orElse(Box.centred(1, 1)), grid);
    }

    public void drag(double dx, double dy) {
        following.set(false);
        choose(viewport().dragged(dx, dy));
    }

    public void centreOn(Cell cell) {
        centreOn(cell, viewport().scale());
    }

    void centreOn(Cell cell, double scale) {
        show(Viewport.centredOn(Box.of(cell), scale, 1, 1));
    }

    /** Fits a box, and stays there. */
    public void show(Box box) {
        show(viewport().fitted(box, pixels(MARGIN), PLANE_SCALE * pixelRatio));
    }

    /** Shows the middle of a view at its scale, and stays there. */
    void show(Viewport view) {
        following.set(false);
        choose(view.resized(viewport().width(), viewport().height())
                .under(board.inView().rule()));
    }

    /** Shows the middle of the box, moved by the offset, at that many pixels to a cell. */
    void show(Box box, double scale, Point offset) {
        choose(Viewport.centredOn(box, scale, viewport().width(), viewport().height())
                .under(board.inView().rule()));
        pan(offset);
    }

    /** Moves the view by so many cells. */
    void pan(Point cells) {
        Viewport view = viewport();
        double right = view.hexagonal() ? cells.x() - cells.y() / 2 : cells.x();
        choose(view.dragged(-right * view.scale(), -cells.y() * view.rowHeight()));
    }

    public void zoom(double factor, double x, double y) {
        choose(viewport().zoomed(factor, x, y));
    }

    public void zoomOneNotch(boolean in, double x, double y) {
        choose(viewport().zoomedOneNotch(in, x, y));
    }

    /** Moves the view no more than it must to show the box. */
    public void reveal(Box box) {
        boolean showsWholeGrid = fitted != null && chosen == null && frame == null;
        if (!showsWholeGrid && !viewport().visible().contains(box.grown(1))) {
            choose(viewport().including(box, pixels(FOLLOW_MARGIN)));
        }
    }

    /** Zooms out if a box of that size would not fit the view, until it takes about half. A grid's view stays as it is. */
    public void makeRoomFor(Box box) {
        Box visible = viewport().visible();
        if (!(board.inView().topology() instanceof Grid)
                && (box.width() > visible.width() || box.height() > visible.height())) {
            zoom(
                    0.5
                            * Math.min(
                                    (double) visible.width() / (double) box.width(),
                                    (double) visible.height() / (double) box.height()),
                    viewport().width() / 2.0,
                    viewport().height() / 2.0);
        }
    }

    /** Fits this box with large cells, as a grid is fitted. Every later fit shows the same box. */
    public void frame(Box box) {
        frame = box;
        fit();
    }

    /** Fits a box, and keeps it fitted as the window is resized. A grid gets larger cells and a thinner margin. */
    void fit(Box box, boolean grid) {
        int width = viewport().width();
        int height = viewport().height();
        int margin = grid ? Math.min(pixels(MARGIN), height / 24) : Math.min(width, height) / 16;
        fitted = box;
        double largest = (grid ? GRID_SCALE : PLANE_SCALE) * pixelRatio;
        Viewport next = viewport().fitted(box, margin, largest);
        // A view of no size has not been shown yet, and is fitted again when it is.
        chosen = grid || !hasSize() ? null : next;
        viewport.set(next);
    }

    private void refit() {
        if (fitted != null) {
            fit(fitted, frame != null || board.inView().topology() instanceof Grid);
        }
    }

    private boolean hasSize() {
        return viewport().width() != 1;
    }

    private void boardResized() {
        if (board.inView().topology() instanceof Grid) {
            fit();
        } else if (chosen == null) {
            choose(viewport());
        }
    }

    private void follow() {
        if (following.get()) {
            board.snapshot().frame().bounds().ifPresent(bounds -> reveal(bounds.grown(1)));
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
