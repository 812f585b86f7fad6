package org.lifestudio.cli.command;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifestudio.cli.console.Command;
import org.lifestudio.cli.console.Console;
import org.lifestudio.cli.console.Inputs;
import org.lifestudio.cli.console.OutputFile;
import org.lifestudio.cli.console.UsageException;
import org.lifestudio.cli.report.ParentReport;
import org.lifestudio.cli.report.Report;
import org.lifestudio.cli.report.Reporter;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.format.Description;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.Reading;
import org.lifestudio.library.CellFont;
import org.lifestudio.search.parent.ParentAnswer;
import org.lifestudio.search.parent.ParentAnswer.Found;
import org.lifestudio.search.parent.ParentQuestion;
import org.lifestudio.search.parent.ParentSearch;
import org.lifestudio.search.parent.Pins;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code life parent}: finds a pattern that becomes the given one. */
public final class ParentCommand implements Command {
    @Parameters(paramLabel = "FILE", description = "Each is " + Inputs.HELP)
    private List<String> files = new ArrayList<>();

    @Option(names = "--text", paramLabel = "WORDS", description = "Write these in cells, in place of a file.")
    private @Nullable String text;

    @Option(
            names = {"-g", "--generations"},
            paramLabel = "N",
            description = "How far to go back, up to " + ParentQuestion.MAX_GENERATIONS + ". Default: 1.")
    private int generations = 1;

    @Option(
            names = "--margin",
            paramLabel = "M",
            description = "How far the parent may reach beyond the pattern, which itself may be up to "
                    + ParentQuestion.MAX_SIDE + " cells a side. Default: N + 2.")
    private @Nullable Integer margin;

    @Option(
            names = "--timeout",
            paramLabel = "S",
            description = "Give up after so many seconds. Default: " + ParentSearch.DEFAULT_SECONDS + ".")
    private double seconds = ParentSearch.DEFAULT_SECONDS;

    @Option(
            names = "--fewer",
            description = "Go on to parents with fewer cells, until there is none or the time is up.")
    private boolean fewer;

    @Mixin
    private Inputs inputs = new Inputs();

    @Mixin
    private OutputFile output = new OutputFile();

    @Option(names = "--json", description = "Print one JSON object for each input.")
    private boolean json;

    @Override
    public int run(Console console) {
        checkCall();
        Reporter reporter = new Reporter(console, json);
        if (text == null) {
            return reporter.each(files, file -> search(file, inputs.readAsItIs(file, console), console));
        }
        return reporter.each(List.of(text), words -> {
            World written = World.of(Rule.LIFE, Topology.PLANE, CellFont.write(words));
            return search(words, Reading.exact(new PatternFile(written, Description.NONE)), console);
        });
    }

    private void checkCall() {
        if (files.isEmpty() == (text == null)) {
            throw new UsageException("Give either FILE or --text WORDS.");
        }

        if (!(seconds > 0 && seconds <= ParentSearch.MAX_SECONDS)) {
            throw new UsageException("--timeout must be more than 0 and at most "
                    + Counts.exact(ParentSearch.MAX_SECONDS) + " seconds.");
        }
        inputs.check(files);
        try {
            // If even an empty board is refused, the fault is in the options.
            ask(World.of(Rule.LIFE, Topology.PLANE, Pattern.EMPTY));
        } catch (LifeException refusal) {
            throw new UsageException(refusal);
        }
        output.check(files);
    }

    private ParentQuestion ask(World target) {
        return new ParentQuestion(
                target, generations, margin == null ? ParentQuestion.defaultMargin(generations) : margin, Pins.NONE);
    }

    private Report search(String input, Reading source, Console console) {
        World target = inputs.changed(source.document().world(), input, console);
        ParentQuestion question = ask(target);
        output.expect(new PatternFile(target, Description.NONE), input, source, console);
        if (hasNotesOrMarks(source.document())) {
            output.refuseIfInput(input, "A parent has none of its notes or marks.");
        }
        ParentSearch search = new ParentSearch(
                question,
                Duration.ofMillis((long) (seconds * 1000)),
                EngineOptions.defaults().memoryBudget(),
                console.progress("Seeking a parent of " + input));
        ParentAnswer answer = search.first();
        for (ParentAnswer next = answer;
                fewer && next instanceof Found found;
                next = search.fewer(found.parent().pattern())) {
            answer = found;
        }
        if (answer instanceof Found found) {
            output.save(new PatternFile(found.parent(), Description.NONE), console);
        }
        return new ParentReport(question, answer, output.isGiven());
    }

    private static boolean hasNotesOrMarks(PatternFile document) {
        return !document.description().equals(Description.NONE)
                || !document.world().cells().planes().isEmpty();
    }
}
