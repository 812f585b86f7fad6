package org.lifestudio.ui.timeline;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import javafx.scene.canvas.GraphicsContext;
import org.lifestudio.render.Palette;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.Sample;
import org.lifestudio.ui.control.Nodes;

/** The chart of one snapshot, laid out in a rectangle. It is drawn a column of pixels at a time, whatever it spans. */
record Plot(Snapshot snapshot, double width, double height) {
    private static final double INSET = 8;
    private static final double KNOB = 4;

    BigInteger first() {
        return snapshot.timeline().start();
    }

    BigInteger last() {
        List<Sample> samples = samples();
        return samples.isEmpty()
                ? first()
                : samples.get(samples.size() - 1).generation().max(first());
    }

    BigInteger span() {
        return last().subtract(first());
    }

    boolean isBlank() {
        return span().signum() == 0;
    }

    BigInteger peak() {
        return samples().stream().map(Sample::population).reduce(BigInteger.ZERO, BigInteger::max);
    }

    BigInteger generationAt(double x) {
        double along = Math.max(0, Math.min(1, (x - INSET) / (width - 2 * INSET)));
        return first().add(new BigDecimal(span())
                .multiply(BigDecimal.valueOf(along))
                .setScale(0, RoundingMode.HALF_UP)
                .toBigInteger());
    }

    void draw(GraphicsContext graphics, Palette palette, boolean changes) {
        double peak = Math.max(1, peak().doubleValue());
        double[] population = heights(sample -> sample.population().doubleValue() / peak);
        graphics.setFill(Nodes.colour(Palette.blend(palette.board(), palette.alive(), 0.22)));
        for (int x = 0; x < population.length; x++) {
            graphics.fillRect(INSET + x, population[x], 1, y(0) - population[x]);
        }
        line(graphics, population, palette.alive());
        if (changes) {
            line(
                    graphics,
                    heights(sample -> sample.changes() == null
                            ? 0
                            : sample.changes().deaths().doubleValue() / peak),
                    palette.trail());
            line(
                    graphics,
                    heights(sample -> sample.changes() == null
                            ? 0
                            : sample.changes().births().doubleValue() / peak),
                    palette.born());
        }
        double x = INSET + Math.round(column(snapshot.sample()));
        graphics.setFill(Nodes.colour(palette.accent()));
        graphics.fillRect(x - 1, 0, 2, height);
        graphics.fillOval(x - KNOB, y(snapshot.sample().population().doubleValue() / peak) - KNOB, 2 * KNOB, 2 * KNOB);
    }

    private static void line(GraphicsContext graphics, double[] heights, int colour) {
        graphics.setFill(Nodes.colour(colour));
        for (int x = 0; x < heights.length; x++) {
            double previous = heights[Math.max(0, x - 1)];
            graphics.fillRect(INSET + x, Math.min(previous, heights[x]) - 1, 1, Math.abs(previous - heights[x]) + 2);
        }
    }

    /** The top of each column: on the line between samples, or the highest where several share it. */
    private double[] heights(ToDoubleFunction<Sample> share) {
        double[] heights = new double[isBlank() ? 0 : (int) Math.max(0, width - 2 * INSET) + 1];
        Arrays.fill(heights, y(0));
        List<Sample> samples = samples();
        for (int i = 1; i < samples.size() && heights.length > 0; i++) {
            int from = (int) column(samples.get(i - 1));
            int to = (int) column(samples.get(i));
            double left = share.applyAsDouble(samples.get(i - 1));
            double right = share.applyAsDouble(samples.get(i));
            for (int x = from; x <= to; x++) {
                double value = from == to ? Math.max(left, right) : left + (right - left) * (x - from) / (to - from);
                heights[x] = Math.min(heights[x], y(value));
            }
        }
        return heights;
    }

    private double column(Sample sample) {
        double along = sample.generation().subtract(first()).doubleValue() / Math.max(1, span().doubleValue());
        return Math.max(0, Math.min(1, along)) * Math.max(0, width - 2 * INSET);
    }

    private double y(double share) {
        return height - 1 - Math.min(1, share) * (height - KNOB - 2);
    }

    private List<Sample> samples() {
        return snapshot.timeline().chart().samples();
    }
}
