package org.lifestudio.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifestudio.analysis.Census;
import org.lifestudio.analysis.SoupCensus;
import org.lifestudio.core.LifeException;
import org.lifestudio.core.Rule;
import org.lifestudio.core.World;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.simulation.BuiltInNames;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code life census}: lists the objects that patterns, or many random soups, settle into. */
final class CensusCommand implements Action {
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

    @Option(names = "--rule", paramLabel = "R", description = "The rule for the soups. Default: B3/S23.")
    private @Nullable String rule;

    @Option(names = "--threads", paramLabel = "N", description = "For the soups. Default: one for each core.")
    private int threads = EngineOptions.defaults().threads();

    @Override
    public int run(Console console) {
        checkCall();
        Reporter reporter = new Reporter(console, json);
        if (soups == null) {
            return reporter.each(files, file -> {
                World world = Inputs.read(file, console).world();
                return new CensusReport(Census.of(world, BuiltInNames.NAMES, console.progress("Settling " + file)));
            });
        }
        SoupCensus.Series series = new SoupCensus.Series(rule(), seed == null ? Boards.newSeed() : seed, soups);
        reporter.print(new SoupReport(
                series, SoupCensus.of(series, threads, BuiltInNames.NAMES, console.progress("Settling soups"))));
        return OK;
    }

    private void checkCall() {
        if (files.isEmpty() == (soups == null)) {
            throw new WrongCall("Give either FILE or --soups N.");
        }
        if (soups == null && (seed != null || rule != null)) {
            throw new WrongCall("--seed and --rule go with --soups.");
        }
        if (soups != null && soups < 1) {
            throw new WrongCall("--soups must be at least 1.");
        }
        Values.checkThreads(threads);
    }

    private Rule rule() {
        try {
            return rule == null ? Rule.LIFE : Rule.parse(rule);
        } catch (LifeException refusal) {
            throw new WrongCall(refusal);
        }
    }
}
