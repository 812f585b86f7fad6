package org.lifestudio.cli.command;

import java.util.ArrayList;
import java.util.List;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.analysis.identify.Identity;
import org.lifestudio.cli.console.Command;
import org.lifestudio.cli.console.Console;
import org.lifestudio.cli.console.Inputs;
import org.lifestudio.cli.report.IdentityReport;
import org.lifestudio.cli.report.Reporter;
import org.lifestudio.core.World;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code life identify}: says what each pattern is. */
public final class IdentifyCommand implements Command {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Each is " + Inputs.HELP)
    private List<String> files = new ArrayList<>();

    @Option(names = "--json", description = "Print one JSON object for each input.")
    private boolean json;

    @Mixin
    private Inputs inputs = new Inputs();

    @Override
    public int run(Console console) {
        inputs.check(files);
        return new Reporter(console, json).each(files, file -> {
            World world = inputs.read(file, console).world();
            return new IdentityReport(Identity.of(world, BuiltInNames.NAMES, console.progress("Identifying " + file)));
        });
    }
}
