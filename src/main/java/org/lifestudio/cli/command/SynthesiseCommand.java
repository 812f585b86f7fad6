package org.lifestudio.cli.command;

import java.util.ArrayList;
import java.util.List;
import org.lifestudio.cli.console.Command;
import org.lifestudio.cli.console.Console;
import org.lifestudio.cli.console.Inputs;
import org.lifestudio.cli.console.OutputFile;
import org.lifestudio.cli.console.Threads;
import org.lifestudio.cli.console.UsageException;
import org.lifestudio.cli.console.Values;
import org.lifestudio.cli.report.Report;
import org.lifestudio.cli.report.Reporter;
import org.lifestudio.cli.report.SynthesisReport;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Description;
import org.lifestudio.format.PatternFile;
import org.lifestudio.search.synthesis.SalvoTable;
import org.lifestudio.search.synthesis.Synthesis;
import org.lifestudio.search.synthesis.SynthesisSearch;
import org.lifestudio.storage.DataDirectory;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code life synthesise}: finds gliders that collide into an object. */
public final class SynthesiseCommand implements Command {
    private static final int DEFAULT_SECONDS = 600;

    @Parameters(
            arity = "1..*",
            paramLabel = "OBJECT",
            description = "A still life, an oscillator, a spaceship or a constellation. Each is " + Inputs.HELP)
    private List<String> objects = new ArrayList<>();

    @Option(
            names = "--gliders",
            paramLabel = "N",
            description = "Use at most so many gliders, from 1 to " + SynthesisSearch.MAX_GLIDERS + ". Default: "
                    + SynthesisSearch.MAX_GLIDERS + ".")
    private int gliders = SynthesisSearch.MAX_GLIDERS;

    @Option(names = "--all", description = "List every synthesis, and not only the best.")
    private boolean all;

    @Option(
            names = "--timeout",
            paramLabel = "S",
            description = "Give up after so many seconds. Default: " + DEFAULT_SECONDS + ".")
    private double seconds = DEFAULT_SECONDS;

    @Mixin
    private OutputFile output = new OutputFile();

    @Option(names = "--json", description = "Print one JSON object for each input.")
    private boolean json;

    @Mixin
    private Inputs inputs = new Inputs();

    @Mixin
    private Threads threads = new Threads();

    /** Ends a search whose time is up. */
    private static final class OutOfTime extends RuntimeException {}

    @Override
    public int run(Console console) {
        Values.checkRange("--gliders", gliders, SynthesisSearch.MAX_GLIDERS);
        threads.check();
        if (!(seconds > 0)) {
            throw new UsageException("--timeout must be more than 0 seconds.");
        }

        inputs.check(objects);
        output.check(objects);
        SalvoTable table = new SalvoTable(DataDirectory.cacheIn(DataDirectory.locate()));
        return new Reporter(console, json).each(objects, input -> search(input, table, console));
    }

    private Report search(String input, SalvoTable table, Console console) {
        World world = inputs.read(input, console).world();
        output.refuseIfInput(input, "The gliders would take the object's place.");
        Progress progress = console.progress("Colliding gliders for " + input);
        SynthesisSearch search = new SynthesisSearch(world, progress);
        List<Synthesis> found;
        try {
            found = all
                    ? search.all(gliders, table, threads.count(), timed(progress))
                    : search.cheapest(gliders, table, threads.count(), timed(progress));
        } catch (OutOfTime late) {
            return new SynthesisReport.Timeout();
        }
        if (found.isEmpty()) {
            return new SynthesisReport.NoneFound(gliders);
        }
        output.save(new PatternFile(found.get(0).start(), Description.NONE), console);
        return new SynthesisReport.Found(found.get(0), all ? found : List.of(), output.isGiven());
    }

    private Progress timed(Progress progress) {
        long start = System.nanoTime();
        return fraction -> {
            if ((double) (System.nanoTime() - start) > seconds * 1e9) {
                throw new OutOfTime();
            }
            progress.at(fraction);
        };
    }
}
