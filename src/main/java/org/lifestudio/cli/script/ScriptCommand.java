package org.lifestudio.cli.script;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifestudio.cli.console.Command;
import org.lifestudio.cli.console.Console;
import org.lifestudio.cli.console.Inputs;
import org.lifestudio.cli.console.OutputFile;
import org.lifestudio.cli.console.Values;
import org.lifestudio.cli.report.Report;
import org.lifestudio.cli.report.Reporter;
import org.lifestudio.cli.report.RunReport;
import org.lifestudio.cli.report.ScriptReport;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Description;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.Reading;
import org.lifestudio.script.OpenedLayer;
import org.lifestudio.script.ScriptEnd;
import org.lifestudio.script.ScriptSetup;
import org.lifestudio.script.ScriptView;
import org.lifestudio.script.process.ScriptRun;
import org.lifestudio.storage.DataDirectory;
import org.lifestudio.storage.Setting;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code life script}: runs a script with no window, and reports on the board that it leaves. */
public final class ScriptCommand implements Command {
    @Parameters(paramLabel = "SCRIPT", description = "A .lua or .py file, written for Golly.")
    private String script = "";

    @Option(names = "--on", paramLabel = "FILE", description = "Start from " + Inputs.HELP)
    private @Nullable String input;

    @Option(
            names = "--select",
            paramLabel = "X,Y,W,H",
            converter = Values.Rectangle.class,
            description = "Start with this selection.")
    private @Nullable Box selection;

    @Option(
            names = "--answer",
            paramLabel = "TEXT",
            description = "The reply to the script's next question. It may be repeated.")
    private List<String> answers = new ArrayList<>();

    @Mixin
    private Inputs inputs = new Inputs();

    @Mixin
    private OutputFile output = new OutputFile();

    @Option(names = "--json", description = "End with a line that holds one JSON object.")
    private boolean json;

    @Option(
            names = "--python",
            paramLabel = "PROGRAM",
            description = "The Python 3 to use. Default: the one in the settings, or else on the PATH.")
    private String python = "";

    @Override
    public int run(Console console) {
        inputs.check(List.of(input == null ? script : input));
        inputs.keepMarks();
        output.check(List.of(script));
        return new Reporter(console, json).each(List.of(script), name -> report(console));
    }

    private Report report(Console console) {
        Reading source = input == null
                ? Reading.exact(new PatternFile(World.of(Rule.LIFE, Topology.PLANE, Cells.EMPTY), Description.NONE))
                : inputs.readAsItIs(input, console);
        OpenedLayer layer = firstLayer(source.document(), console);
        expect(new PatternFile(layer.world(), layer.description()), source, console);
        TerminalHost host = new TerminalHost(layer, answers, console);
        runScript(layer, host, console);
        PatternFile result = host.result();
        expect(result, source, console);
        output.save(result, console);
        return new ScriptReport(RunReport.of(result.world(), "auto", null), host.shown(), host.clipboardIfSet());
    }

    /** Refuses to replace the input with less. The script may change the rule, so this is asked both before and after it. */
    private void expect(PatternFile board, Reading source, Console console) {
        if (input != null) {
            output.expect(board, input, source, console);
        }
    }

    private OpenedLayer firstLayer(PatternFile document, Console console) {
        World world = inputs.changed(document.world(), script, console);
        if (selection != null && !world.topology().box().contains(selection)) {
            throw new LifeException("--select reaches outside the grid.");
        }
        String path = input != null && new File(input).isFile() ? new File(input).getAbsolutePath() : "";
        ScriptView view =
                world.pattern().bounds().map(ScriptView.DEFAULT::fitting).orElse(ScriptView.DEFAULT);
        return new OpenedLayer(world, world, document.description(), path, selection, view);
    }

    private void runScript(OpenedLayer layer, TerminalHost host, Console console) {
        ScriptSetup setup = new ScriptSetup(
                Path.of(script),
                python.isEmpty()
                        ? DataDirectory.peekAtSettings(DataDirectory.locate()).get(Setting.PYTHON)
                        : python,
                inputs.ruleFolders(),
                ScriptSetup.dataFolderBeside(Inputs.ownRules()),
                List.of(layer.description().name()),
                0,
                false);
        ScriptEnd end;
        try (PrintedText printed = new PrintedText(console.out());
                PrintedText complained = new PrintedText(console.err())) {
            end = new ScriptRun(setup, host, new ScriptRun.Streams(printed, complained, console.in() == System.in))
                    .run();
        }
        switch (end.kind()) {
            case DONE -> host.complain(end.message());
            case STOPPED -> throw new LifeException("The script was stopped.");
            case FAILED -> throw new LifeException(end.message().replaceAll("\\R\\s*", " "));
        }
    }
}
