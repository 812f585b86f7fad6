package org.lifestudio.ui.status;

import java.math.BigDecimal;
import java.util.Locale;
import javafx.beans.value.ObservableDoubleValue;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tooltip;
import org.lifestudio.core.Grid;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.engine.BirthsAndDeaths;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.Sample;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;

/** The counters, and a line on what is going on. */
public final class StatusBar {
    private static final String UNKNOWN = "–";

    private final ActiveDocument active;
    private final ObservableDoubleValue drawMillis;
    private final Jobs jobs;
    private final Notices notices;
    private final Tooltip exactGeneration = new Tooltip();
    private final Tooltip exactPopulation = new Tooltip();

    @FXML
    private Label generation;

    @FXML
    private Label alive;

    @FXML
    private Label births;

    @FXML
    private Label deaths;

    @FXML
    private Label rate;

    @FXML
    private Label compute;

    @FXML
    private Label draw;

    @FXML
    private Label engine;

    @FXML
    private Label status;

    @FXML
    private ProgressBar progress;

    public StatusBar(ActiveDocument active, ObservableDoubleValue drawMillis, Jobs jobs, Notices notices) {
        this.active = active;
        this.drawMillis = drawMillis;
        this.jobs = jobs;
        this.notices = notices;
    }

    @FXML
    void initialize() {
        generation.setTooltip(exactGeneration);
        alive.setTooltip(exactPopulation);
        Nodes.describe(progress, "Progress", "Esc stops it");
        active.readable().subscribe(this::show);
        new StatusLine(active, jobs, notices, status, progress).start();
    }

    private void show(Snapshot now) {
        Sample sample = now.sample();
        BirthsAndDeaths changes = sample.changes();
        generation.setText(Counts.brief(sample.generation()));
        exactGeneration.setText("Generation " + Counts.exact(sample.generation()));
        alive.setText(Counts.brief(sample.population()) + share(now));
        exactPopulation.setText(Counts.exact(sample.population()) + " living cells");
        births.setText(changes == null ? "not counted" : "+" + Counts.brief(changes.births()));
        deaths.setText(changes == null ? UNKNOWN : "−" + Counts.brief(changes.deaths()));
        double perSecond = now.run().generationsPerSecond();
        rate.setText(
                perSecond < 100
                        ? decimal("%.1f", perSecond)
                        : Counts.brief(BigDecimal.valueOf(perSecond).toBigInteger()));
        compute.setText(millis(now.run().millisPerStep()));
        engine.setText(engineName(now));
        // Only with a snapshot: showing it after every frame would itself ask for frames without end.

        draw.setText(millis(drawMillis.get()));
    }

    private static String share(Snapshot now) {
        return now.world().topology() instanceof Grid grid
                ? decimal(" (%.1f%%)", 100 * now.sample().population().doubleValue() / grid.width() / grid.height())
                : "";
    }

    private static String engineName(Snapshot now) {
        return now.run().engine().isEmpty() ? UNKNOWN : now.run().engine();
    }

    private static String millis(double millis) {
        if (millis == 0) {
            return UNKNOWN;
        }
        return millis >= 1000 ? decimal("%.1f s", millis / 1000) : decimal(millis < 10 ? "%.2f ms" : "%.0f ms", millis);
    }

    private static String decimal(String format, double value) {
        return String.format(Locale.ROOT, format, value);
    }
}
