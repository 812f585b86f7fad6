package org.lifestudio.ui.picture;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleRole;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.lifestudio.analysis.explain.Forecast;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.render.BoardContent;
import org.lifestudio.render.BoardPainter;
import org.lifestudio.render.DrawOptions;
import org.lifestudio.render.ExplainMarks;
import org.lifestudio.render.Palette;
import org.lifestudio.render.Viewport;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.PixelPane;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Preferences;

/** Plays shots in a loop, in the theme's colours. It rests while it is out of sight, and under Reduce motion. */
public final class MovingPicture extends StackPane {
    private static final double LARGEST_CELL = 18;
    private static final double MARKED = 0.4;

    private final Preferences preferences;
    private final Jobs jobs;
    private final PixelPane surface = new PixelPane();
    private final BoardPainter painter = new BoardPainter();
    private final ExplainMarks marks = new ExplainMarks();
    private final PauseTransition pause = new PauseTransition();
    private final ObservableValue<Boolean> onScreen = Nodes.onScreen(this);
    private Subscription settings = Subscription.EMPTY;
    private Jobs.@Nullable Job loading;
    private List<Shot> shots = List.of();
    private int shown;
    private boolean fills;

    public MovingPicture(Preferences preferences, Jobs jobs, String style) {
        this.preferences = preferences;
        this.jobs = jobs;
        getStyleClass().addAll("moving-picture", style);
        getChildren().add(surface);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        surface.paintWith(this::paint);
        pause.setOnFinished(event -> advance());
        // The preferences outlive the picture, so it listens to them only while it is shown.
        onScreen.subscribe(showing -> {
            settings.unsubscribe();
            settings = showing
                    ? preferences
                            .property(Setting.THEME)
                            .subscribe(theme -> surface.invalidate())
                            .and(preferences.property(Setting.REDUCE_MOTION).subscribe(still -> schedule()))
                    : Subscription.EMPTY;
        });
    }

    /** The area then fills the picture and is cut off, where it would otherwise fit inside. */
    public void fill() {
        fills = true;
    }

    public MovingPicture play(Demo demo) {
        return play(demo.frame(), demo.shots());
    }

    /** The supplier runs in the background. A pattern that cannot be read leaves the picture blank. */
    public MovingPicture play(Duration frame, Supplier<List<Shot>> source) {
        if (loading != null) {
            loading.cancel();
        }
        pause.stop();
        pause.setDuration(frame);
        loading = jobs.quietly(progress -> source.get(), this::show, why -> show(List.of()));
        return this;
    }

    /** Leaves it blank, and drops what was being loaded. */
    public void clear() {
        if (loading != null) {
            loading.cancel();
        }
        show(List.of());
    }

    private void show(List<Shot> loaded) {
        shots = loaded;
        shown = 0;
        surface.invalidate();
        schedule();
    }

    private void schedule() {
        if (shots.size() > 1 && onScreen.getValue() && !preferences.get(Setting.REDUCE_MOTION)) {
            pause.playFromStart();
        } else {
            pause.stop();
        }
    }

    private void advance() {
        Scene scene = getScene();
        if (scene != null && localToScene(getLayoutBounds()).intersects(0, 0, scene.getWidth(), scene.getHeight())) {
            shown = (shown + 1) % shots.size();
            surface.invalidate();
        }
        schedule();
    }

    private void paint(int[] pixels, int width, int height) {
        Palette palette = preferences.palette();
        if (shots.isEmpty()) {
            Arrays.fill(pixels, palette.board());
            return;
        }
        Shot shot = shots.get(shown);
        World world = shot.world();
        Viewport view = view(shot.area(), world.rule(), width, height);
        BoardContent content = new BoardContent(
                world.rule(),
                Topology.PLANE,
                world.cells(),
                world.alive(),
                world.generation(),
                shot.before(),
                List.of(new BoardContent.Tint(shot.marked(), palette.accent(), MARKED)));
        painter.paint(content, view, DrawOptions.plain(palette), OptionalDouble.empty(), pixels);
        if (shot.explained()) {
            marks.paint(world, box -> new Forecast(world, box)::block, view, palette, pixels);
        }
    }

    private Viewport view(Box area, Rule rule, int width, int height) {
        double covering =
                Math.ceil(Math.max((double) width / (double) area.width(), (double) height / (double) area.height()));
        Viewport filled = Viewport.centredOn(area, covering, width, height).under(rule);
        return fills ? filled : filled.fitted(area, 0, LARGEST_CELL * surface.pixelRatio());
    }
}
