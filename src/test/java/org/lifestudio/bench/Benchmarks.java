package org.lifestudio.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs the benchmarks that are named, or all of them. See docs/performance.md. */
public final class Benchmarks {
    @FunctionalInterface
    private interface Benchmark {
        void run() throws Exception;
    }

    private Benchmarks() {}

    private static Map<String, Benchmark> byName() {
        Map<String, Benchmark> benchmarks = new LinkedHashMap<>();
        benchmarks.put(
                "kernels",
                () -> new Runner(new OptionsBuilder().include("KernelBenchmark").build()).run());
        benchmarks.put("runs", WholeRuns::besideGolly);
        benchmarks.put("growth", WholeRuns::atTenTimesTheSize);
        return benchmarks;
    }

    public static void main(String[] arguments) throws Exception {
        Map<String, Benchmark> benchmarks = byName();
        List<String> names = arguments.length == 0 ? List.copyOf(benchmarks.keySet()) : List.of(arguments);
        if (!benchmarks.keySet().containsAll(names)) {
            System.err.println("The benchmarks are " + String.join(", ", benchmarks.keySet()) + ".");
            System.exit(2);
        }
        for (String name : names) {
            System.out.printf("%n## %s%n%n", name);
            benchmarks.get(name).run();
        }
    }
}
