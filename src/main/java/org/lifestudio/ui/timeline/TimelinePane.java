package org.lifestudio.ui.timeline;

import java.math.BigInteger;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.control.CanvasPane;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.document.ActiveDocument;
import org.lifestudio.ui.service.Preferences;

/** The population chart, which is also the timeline: dragging along it scrubs through the run. */
public final class TimelinePane {
    private static final int KEY_STRIDES = 100;

    private final ActiveDocument active;
    private final Preferences preferences;

    @FXML
    private CanvasPane timeline;

    @FXML
    private Label peak;

    @FXML
    private Label end;

    @FXML
    private HBox legend;

    @FXML
    private Region birthKey;

    @FXML
    private Region deathKey;

    public TimelinePane(ActiveDocument active, Preferences preferences) {
        this.active = active;
        this.preferences = preferences;
    }

    @FXML
    void initialize() {
        Tooltip.install(timeline, new Tooltip("Population over time. Drag along it to go back and forth."));
        timeline.paintWith(
                graphics -> plot().draw(graphics, preferences.palette(), preferences.get(Setting.CHART_CHANGES)),
                active.readable(),
                preferences.property(Setting.THEME),
                preferences.property(Setting.CHART),
                preferences.property(Setting.CHART_CHANGES));
        active.readable().subscribe(now -> {
            Plot plot = plot();
            peak.setText("Population, peak " + Counts.brief(plot.peak()));
            end.setText(
                    plot.isBlank()
                            ? "The run is charted here; drag along it to go back"
                            : "to generation " + Counts.brief(plot.last()));
        });
        Nodes.showWhen(legend, preferences.property(Setting.CHART_CHANGES));
        preferences.property(Setting.THEME).subscribe(theme -> {
            Nodes.fill(birthKey, theme.palette().born());
            Nodes.fill(deathKey, theme.palette().trail());
        });
        timeline.setOnMousePressed(this::scrub);
        timeline.setOnMouseDragged(this::scrub);
        timeline.setOnKeyPressed(this::stride);
    }

    private void scrub(MouseEvent event) {
        active.controller().goTo(plot().generationAt(event.getX()));
    }

    private void stride(KeyEvent event) {
        Plot plot = plot();
        BigInteger now = active.world().generation();
        BigInteger stride = plot.span().divide(BigInteger.valueOf(KEY_STRIDES)).max(BigInteger.ONE);
        BigInteger target = switch (event.getCode()) {
            case LEFT -> now.subtract(stride);
            case RIGHT -> now.add(stride).min(plot.last());
            case HOME -> plot.first();
            case END -> plot.last();
            default -> null;
        };
        if (target != null) {
            active.controller().goTo(target);
            event.consume();
        }
    }

    private Plot plot() {
        return new Plot(active.snapshot(), timeline.getWidth(), timeline.getHeight());
    }
}
