package org.lifestudio.cli.command;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.analysis.census.SoupCensus;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.cli.console.BoardOptions;
import org.lifestudio.cli.console.Command;
import org.lifestudio.cli.console.Console;
import org.lifestudio.cli.console.Inputs;
import org.lifestudio.cli.console.UsageException;
import org.lifestudio.cli.console.Values;
import org.lifestudio.cli.report.CensusReport;
import org.lifestudio.cli.report.Reporter;
import org.lifestudio.cli.report.SoupReport;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.engine.EngineOptions;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code life census}: lists the objects that patterns, or many random soups, settle into. */
public final class CensusCommand implements Command {
    @Parameters(paramLabel = "FILE", description = "Each is " + Inputs.HELP)
    private List<String> files = new ArrayList<>();

    @Option(names = "--json", description = "Print one JSON object for each input, or one for all the soups.")
    private boolean json;

    @Option(
            names = "--soups",
            paramLabel = "N",
            converter = Values.Generations.class,
            description = "Total N random 16x16 half-filled soups, in place of files.")
    private @Nullable Long soups;

    @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same soups.")
    private @Nullable Long seed;

    @Mixin
    private Inputs inputs = new Inputs();

    @Option(names = "--threads", paramLabel = "N", description = "For the soups. Default: one for each core.")
    private int threads = EngineOptions.defaults().threads();

    @Override
    public int run(Console console) {
        checkOptions();
        Reporter reporter = new Reporter(console, json);
        if (soups == null) {
            return reporter.each(files, file -> {
                World world = inputs.read(file, console).world();
                return new CensusReport(Census.of(world, BuiltInNames.NAMES, console.progress("Settling " + file)));
            });
        }
        SoupCensus.Series series =
                new SoupCensus.Series(rule(console), seed == null ? BoardOptions.newSeed() : seed, soups);
        reporter.print(new SoupReport(
                series, SoupCensus.of(series, threads, BuiltInNames.NAMES, console.progress("Settling soups"))));
        return OK;
    }

    private void checkOptions() {
        if (files.isEmpty() == (soups == null)) {
            throw new UsageException("Give either FILE or --soups N.");
        }
        if (soups == null && seed != null) {
            throw new UsageException("--seed goes with --soups.");
        }
        if (soups != null && soups < 1) {
            throw new UsageException("--soups must be at least 1.");
        }
        Values.checkThreads(threads);
        inputs.check(files);
    }

    private Rule rule(Console console) {
        World empty = inputs.changed(World.of(Rule.LIFE, Topology.PLANE, Cells.EMPTY), "--rule", console)
                .unmarked();
        Optional<String> refusal = empty.topology() instanceof Topology.Plane
                ? PatternRunner.whyNoObjects(empty)
                : Optional.of("Soups run on the plane, so --rule takes no grid.");
        if (refusal.isPresent()) {
            throw new UsageException(refusal.get());
        }
        return empty.rule();
    }
}
