package org.lifestudio.simulation;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Soup;
import org.lifestudio.core.World;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.engine.Engine;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.auto.Engines;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Recording;

/** Measures what history costs on a 1024 by 1024 soup, compared with the bare engine. */
public final class HistoryBenchmark {
    private static final Grid GRID = Grid.torus(1024, 1024);
    private static final World SOUP = World.of(Rule.LIFE, GRID, new Soup(GRID.box(), 0.35, 1).cells());
    private static final EngineOptions OPTIONS = EngineOptions.defaults().withThreads(1);
    private static final long FRAME_NANOS = Duration.ofSeconds(1).toNanos() / 60;
    private static final int ROUNDS = 41;
    private static final int STEPS_BACK = 2000;

    private final SimulationController controller = new SimulationController(
            Recording.of(SOUP, Origin.UNTITLED),
            world -> Engines.open(world, OPTIONS),
            System::nanoTime,
            new SimulationController.Observer() {
                @Override
                public void published() {}

                @Override
                public void failed(Throwable failure) {
                    System.out.println(failure);
                }
            });

    public static void main(String[] args) {
        slowdown(30_000);
        stepBack();
        memory(10);
    }

    private static void slowdown(int generations) {
        double[] ratios = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            double bare = millis(() -> {
                try (Engine engine = Engines.open(SOUP, OPTIONS)) {
                    engine.advance(generations);
                }
            });
            ratios[round] = millis(() -> new HistoryBenchmark().play(generations)) / bare;
        }
        Arrays.sort(ratios);
        System.out.printf(
                "a run with history and 60 snapshots a second takes %.3f times as long as the bare engine (quartiles %.3f and %.3f)%n",
                ratios[ROUNDS / 2], ratios[ROUNDS / 4], ratios[3 * ROUNDS / 4]);
    }

    private static void stepBack() {
        HistoryBenchmark benchmark = new HistoryBenchmark();
        double replay = millis(() -> benchmark.play(10_000));
        double[] times = DoubleStream.generate(() -> millis(() -> {
                    benchmark.controller.stepBack();
                    benchmark.work();
                }))
                .limit(STEPS_BACK)
                .sorted()
                .toArray();
        System.out.printf(
                "%d steps back from generation 10,000: median %.1f ms, slowest %.1f ms; running there again takes %.0f ms%n",
                STEPS_BACK, times[STEPS_BACK / 2], times[STEPS_BACK - 1], replay);
    }

    private static void memory(int minutes) {
        HistoryBenchmark benchmark = new HistoryBenchmark();
        for (int minute = 1; minute <= minutes; minute++) {
            for (long end = System.nanoTime() + Duration.ofMinutes(1).toNanos(); System.nanoTime() - end < 0; ) {
                benchmark.play(20_000);
            }
            System.gc();
            Snapshot now = benchmark.controller.latest();
            System.out.printf(
                    "minute %d: generation %,d, heap %d MB, history %d MB%n",
                    minute,
                    now.world().generation(),
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20,
                    now.timeline().bytes() >> 20);
        }
    }

    private void play(int generations) {
        controller.setPace(new Pace(0, 1, generations, false));
        controller.play();
        work();
    }

    /** Lets the controller work until it is idle, and takes a snapshot as often as a window would. */
    private void work() {
        long takenAt = System.nanoTime();
        while (controller.loop.turn() != Simulation.IDLE) {
            if (System.nanoTime() - takenAt >= FRAME_NANOS) {
                controller.take();
                takenAt = System.nanoTime();
            }
        }
    }

    private static double millis(Runnable work) {
        long started = System.nanoTime();
        work.run();
        return (System.nanoTime() - started) / 1e6;
    }
}
