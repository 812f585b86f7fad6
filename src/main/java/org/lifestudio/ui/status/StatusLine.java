package org.lifestudio.ui.status;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.ui.model.Studio;

/** Says what the run is doing, why it ended, whether it repeats, and how far slow work has come. */
final class StatusLine {
    /** Work that is done sooner than this is not worth a flicker. */
    private static final Duration PATIENCE = Duration.millis(150);

    private final Studio studio;
    private final Label label;
    private final ProgressBar bar;
    private final RepeatWatch repeats;
    private final Timeline jobTicker = new Timeline(new KeyFrame(PATIENCE, event -> showJob()));

    StatusLine(Studio studio, Label label, ProgressBar bar) {
        this.studio = studio;
        this.label = label;
        this.bar = bar;
        repeats = new RepeatWatch(studio.jobs(), this::showRun);
    }

    void start() {
        jobTicker.setCycleCount(Timeline.INDEFINITE);
        studio.jobs().running().subscribe(() -> {
            if (studio.jobs().running().isEmpty()) {
                jobTicker.stop();
                showRun();
            } else {
                jobTicker.play();
            }
        });
        studio.session().readableProperty().subscribe(now -> {
            repeats.see(now);
            showRun();
        });
        studio.session()
                .watch(now -> Optional.ofNullable(now.run().ending()))
                .subscribe((was, ending) -> ending.ifPresent(why -> studio.notices()
                        .tell("Stopped at generation "
                                + Counts.exact(studio.session().world().generation()) + ": " + why.reason() + ".")));
    }

    private void showJob() {
        studio.jobs().running().stream()
                .findFirst()
                .ifPresent(job -> show(job.title() + "… Esc stops", job.fraction()));
    }

    private void showRun() {
        if (!studio.jobs().running().isEmpty()) {
            return;
        }
        Snapshot.Run run = studio.session().snapshot().run();
        String doing = switch (run.state()) {
            case RUNNING -> "Running";
            case PAUSED -> "Paused";
            case STEPPING, SEEKING -> "Computing… Esc stops";
            case FINISHED -> "Stopped: " + Objects.requireNonNull(run.ending()).reason();
        };
        List<String> parts = new ArrayList<>(List.of(doing));
        if (run.ending() == null) {
            if (run.stepsLeft() > 0) {
                parts.add(Counts.exact(run.stepsLeft()) + (run.stepsLeft() == 1 ? " step left" : " steps left"));
            }
            repeats.finding().ifPresent(parts::add);
            if (studio.session().world().pattern().isEmpty()) {
                parts.add("Empty: draw some cells");
            }
        }
        show(String.join(" · ", parts), run.progress());
    }

    private void show(String text, @Nullable Double fraction) {
        label.setText(text);
        bar.setVisible(fraction != null);
        bar.setProgress(fraction == null ? 0 : fraction);
    }
}
