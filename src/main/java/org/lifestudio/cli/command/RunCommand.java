package org.lifestudio.cli.command;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifestudio.cli.console.BoardOptions;
import org.lifestudio.cli.console.Command;
import org.lifestudio.cli.console.Console;
import org.lifestudio.cli.console.Inputs;
import org.lifestudio.cli.console.OutputFile;
import org.lifestudio.cli.console.Threads;
import org.lifestudio.cli.console.UsageException;
import org.lifestudio.cli.console.Values;
import org.lifestudio.cli.report.Report;
import org.lifestudio.cli.report.Reporter;
import org.lifestudio.cli.report.RunReport;
import org.lifestudio.core.Grid;
import org.lifestudio.core.World;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.engine.EngineKind;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.format.Description;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.Reading;
import org.lifestudio.format.viewer.ViewerEdits;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code life run}: advances patterns, reports on them and converts them. */
public final class RunCommand implements Command {

    @Parameters(paramLabel = "FILE", description = "Each is " + Inputs.HELP)
    private List<String> files = new ArrayList<>();

    @Option(
            names = {"-g", "--generations"},
            paramLabel = "N",
            converter = Values.Count.class,
            description = "How far to advance, such as 1000 or 2**40. Default: 0.")
    private long generations;

    @Mixin
    private Inputs inputs = new Inputs();

    @Option(names = "--engine", paramLabel = "E", description = "For the plane: auto (the default), tiles or hashlife.")
    private String engine = "auto";

    @Mixin
    private Threads threads = new Threads();

    @Mixin
    private OutputFile output = new OutputFile();

    @Option(names = "--no-marks", description = "Write only the live cells of a History or Super board to OUT.")
    private boolean noMarks;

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

    @Override
    public int run(Console console) {
        EngineKind kind = Values.choice("--engine", engine, EngineKind.values());
        checkCall();
        EngineOptions options = EngineOptions.defaults().withKind(kind).withThreads(threads.count());
        Reporter reporter = new Reporter(console, json);
        if (randomSize == null) {
            return reporter.each(files, file -> run(file, inputs.readAsItIs(file, console), options, console));
        }
        Grid grid = Values.torus(randomSize);
        seed = seed == null ? BoardOptions.newSeed() : seed;
        World soup = BoardOptions.random(grid, density == null ? BoardOptions.DENSITY : density, seed);
        return reporter.each(
                List.of(randomSize),
                size -> run(size, Reading.exact(new PatternFile(soup, Description.NONE)), options, console));
    }

    private void checkCall() {
        if (files.isEmpty() == (randomSize == null)) {
            throw new UsageException("Give either FILE or --random WxH.");
        }
        if (randomSize == null && (density != null || seed != null)) {
            throw new UsageException("--density and --seed go with --random.");
        }

        if (!output.isGiven() && noMarks) {
            throw new UsageException("--no-marks goes with -o.");
        }
        threads.check();
        inputs.check(files);
        output.check(files);
    }

    private Report run(String input, Reading source, EngineOptions options, Console console) {
        PatternFile document = source.document();
        World start = !output.isGiven() || noMarks
                ? inputs.changed(document.world(), input, console)
                : inputs.changedKeepingMarks(document.world(), input, console);
        if (output.isGiven()) {
            BigInteger end = start.generation().add(BigInteger.valueOf(generations));
            output.expect(toWrite(start.at(end), document.description()), input, source, console);
            if (noMarks && start.unmarkedUnlessWalled().rule() instanceof MarkedRule) {
                output.warn(
                        "--no-marks leaves out the walls, without which the pattern may have another future.", console);
            }
        }

        try (Advance advance = new Advance(start, options)) {
            advance.by(generations, console.progress("Running " + input));
            if (output.isGiven()) {
                World result = advance.world();
                output.save(toWrite(result, ViewerEdits.moved(document.description(), start, result)), console);
            }
            return start.rule() instanceof BinaryRule
                    ? advance.report(seed)
                    : RunReport.of(inputs.shown(advance.world()), advance.engineName(), seed);
        }
    }

    private PatternFile toWrite(World world, Description description) {
        return new PatternFile(noMarks ? world.unmarked() : world, description);
    }
}
