package org.lifestudio.ui.status;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;

/** Says what the run is doing, why it ended, whether it repeats, and how far slow work has come. */
final class StatusLine {
    /** Work that is done sooner than this is not worth a flicker. */
    private static final Duration SHOWN_AFTER = Duration.millis(150);

    private final ActiveDocument active;
    private final Jobs jobs;
    private final Notices notices;
    private final Label label;
    private final ProgressBar bar;
    private final RepeatDetector repeats;
    private final Timeline jobTicker = new Timeline(new KeyFrame(SHOWN_AFTER, event -> showJob()));

    StatusLine(ActiveDocument active, Jobs jobs, Notices notices, Label label, ProgressBar bar) {
        this.active = active;
        this.jobs = jobs;
        this.notices = notices;
        this.label = label;
        this.bar = bar;
        repeats = new RepeatDetector(jobs, this::showRun);
    }

    void start() {
        jobTicker.setCycleCount(Timeline.INDEFINITE);
        jobs.running().subscribe(() -> {
            if (jobs.running().isEmpty()) {
                jobTicker.stop();
                showRun();
            } else {
                jobTicker.play();
            }
        });
        active.readable().subscribe(now -> {
            repeats.update(now);
            showRun();
        });
        active.watch(now -> Optional.ofNullable(now.run().ending()))
                .subscribe((was, ending) -> ending.ifPresent(why -> notices.tell("Stopped at generation "
                        + Counts.exact(active.world().generation()) + ": " + why.reason() + ".")));
    }

    private void showJob() {
        jobs.running().stream()
                .findFirst()
                .ifPresent(job -> show(job.title() + (job.isStoppable() ? "… Esc stops" : "…"), job.fraction()));
    }

    private void showRun() {
        if (!jobs.running().isEmpty()) {
            return;
        }
        Snapshot.Run run = active.snapshot().run();
        String doing = switch (run.status()) {
            case RUNNING -> "Running";
            case PAUSED ->
                run.ending() == null ? "Paused" : "Stopped: " + run.ending().reason();
            case COMPUTING -> "Computing… Esc stops";
        };
        List<String> parts = new ArrayList<>(List.of(doing));
        if (run.ending() == null) {
            if (run.stepsLeft() > 0) {
                parts.add(Counts.exact(run.stepsLeft()) + (run.stepsLeft() == 1 ? " step left" : " steps left"));
            }
            repeats.description().ifPresent(parts::add);
            if (active.snapshot().sample().isEmpty()) {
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
