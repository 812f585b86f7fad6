package org.lifestudio.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.Grid;
import org.lifestudio.core.LifeException;
import org.lifestudio.core.Rule;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.engine.EngineKind;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.format.Description;
import org.lifestudio.format.Document;
import org.lifestudio.format.GridSuffix;
import org.lifestudio.format.PatternOutput;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code life run}: advances patterns, reports on them and converts them. */
final class RunCommand implements Action {

    @Parameters(paramLabel = "FILE", description = "Each is " + Inputs.HELP)
    private List<String> files = new ArrayList<>();

    @Option(
            names = {"-g", "--generations"},
            paramLabel = "N",
            converter = Values.Generations.class,
            description = "How far to advance, such as 1000 or 2^40. Default: 0.")
    private long generations;

    @Option(
            names = "--rule",
            paramLabel = "R",
            description = "Run under this rule, such as B36/S23, or rule and grid, such as B3/S23:T64,64.")
    private @Nullable String ruleText;

    @Option(names = "--engine", paramLabel = "E", description = "For the plane: auto (the default), tiles or hashlife.")
    private EngineKind engineKind = EngineKind.AUTO;

    @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
    private int threads = EngineOptions.defaults().threads();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "Write the result to a .rle, .cells, .lif or .mc file, with .gz to compress it.")
    private @Nullable Path output;

    @Option(names = "--json", description = "Print one JSON object for each input.")
    private boolean json;

    @Option(names = "--random", paramLabel = "WxH", description = "Start from a random torus, in place of files.")
    private @Nullable String randomSize;

    @Option(
            names = "--density",
            paramLabel = "D",
            converter = Values.Density.class,
            description = "The share of it that is alive. Default: 0.3.")
    private @Nullable Double density;

    @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same random torus.")
    private @Nullable Long seed;

    private @Nullable Rule rule;
    private @Nullable Topology topology;

    @Override
    public int run(Console console) {
        checkCall();
        Reporter reporter = new Reporter(console, json);
        if (randomSize == null) {
            return reporter.each(files, file -> run(file, Inputs.read(file, console), console));
        }
        Grid grid = Values.torus(randomSize);
        seed = seed == null ? Boards.newSeed() : seed;
        World soup = Boards.random(grid, density == null ? Boards.DENSITY : density, seed);
        return reporter.each(List.of(randomSize), size -> run(size, new Document(soup, Description.NONE), console));
    }

    private void checkCall() {
        if (files.isEmpty() == (randomSize == null)) {
            throw new WrongCall("Give either FILE or --random WxH.");
        }
        if (randomSize == null && (density != null || seed != null)) {
            throw new WrongCall("--density and --seed go with --random.");
        }
        if (output != null && files.size() > 1) {
            throw new WrongCall("-o takes the result of one FILE, and there are " + files.size() + ".");
        }
        Values.checkThreads(threads);
        try {
            readRule();
            if (output != null) {
                PatternOutput.formatOf(output);
            }
        } catch (LifeException refusal) {
            throw new WrongCall(refusal);
        }
        Path folder = output == null ? null : output.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            throw new LifeException(output + " cannot be saved: there is no folder " + folder + ".");
        }
    }

    private void readRule() {
        if (ruleText != null) {
            int colon = ruleText.indexOf(':');
            rule = colon == 0 ? null : Rule.parse(colon < 0 ? ruleText : ruleText.substring(0, colon));
            topology = colon < 0 ? null : GridSuffix.parse(ruleText);
        }
    }

    private Report run(String input, Document document, Console console) {
        World start = rule == null ? document.world() : document.world().with(rule);
        start = topology == null ? start : Boards.moved(start, topology, input, console);
        EngineOptions options = EngineOptions.defaults().withKind(engineKind).withThreads(threads);
        Advance run = Advance.of(start, generations, options, console.progress("Running " + input));
        RunReport report = new RunReport(run.world(), run.engine(), seed);
        if (output != null) {
            Document result = new Document(report.world(), document.description());
            for (String warning : PatternOutput.save(result, output, console.progress("Writing " + output))) {
                console.warn(output.toString(), warning);
            }
        }
        return report;
    }
}
