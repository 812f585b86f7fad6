package org.lifestudio.ui.library;

import java.util.function.Function;
import javafx.animation.PauseTransition;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.library.Entry;
import org.lifestudio.render.Palette;
import org.lifestudio.simulation.Lookahead;
import org.lifestudio.ui.control.Thumbnails;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Preferences;

/** Plays an entry in a small picture, on an engine of its own, and starts it again after a while. */
final class EntryPlayer {
    private static final Duration FRAME = Duration.millis(120);
    private static final int LOOP = 240;
    private static final long MOST_CELLS_TO_PLAY = 50_000;

    /** A generation, and the area that it is shown in. */
    private record Frame(World world, Box area, Image image) {}

    private final Preferences preferences;
    private final Jobs jobs;
    private final ImageView view;
    private final PauseTransition pause = new PauseTransition(FRAME);
    private Jobs.@Nullable Job drawing;

    EntryPlayer(Preferences preferences, Jobs jobs, ImageView view) {
        this.preferences = preferences;
        this.jobs = jobs;
        this.view = view;
    }

    void play(@Nullable Entry entry) {
        pause.stop();
        if (drawing != null) {
            drawing.cancel();
        }
        if (entry != null) {
            show(progress -> entry.load(progress).document().world(), null, null);
        }
    }

    private void show(Function<Progress, World> worlds, @Nullable World start, @Nullable Box area) {
        Palette palette = preferences.palette();
        drawing = jobs.quietly(
                progress -> frame(worlds.apply(progress), area, palette),
                frame -> {
                    view.setImage(frame.image);
                    World first = start == null ? frame.world : start;
                    if (first.pattern().count() <= MOST_CELLS_TO_PLAY) {
                        pause.setOnFinished(event -> showNext(frame, first));
                        pause.playFromStart();
                    }
                },
                why -> view.setImage(null));
    }

    private void showNext(Frame frame, World start) {
        if (frame.world.generation().subtract(start.generation()).intValue() >= LOOP) {
            show(progress -> start, start, null);
        } else {
            show(progress -> Lookahead.next(frame.world), start, frame.area);
        }
    }

    /** The area grows to hold the pattern, and closes in again once a spaceship has left most of it behind. */
    private Frame frame(World world, @Nullable Box last, Palette palette) {
        Box cells = world.pattern().bounds().orElse(last == null ? Box.centred(1, 1) : last);
        Box area = last == null
                ? cells.grown(2)
                : last.contains(cells) ? last : cells.grown(2).union(last);
        if (area.width() > 3 * cells.width() + 8 || area.height() > 3 * cells.height() + 8) {
            area = cells.grown(2);
        }
        return new Frame(
                world,
                area,
                Thumbnails.of(world.pattern(), area, (int) view.getFitWidth(), (int) view.getFitHeight(), palette));
    }
}
