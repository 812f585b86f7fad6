package org.lifestudio.cli;

import java.util.ArrayList;
import java.util.List;
import org.lifestudio.analysis.Identity;
import org.lifestudio.core.World;
import org.lifestudio.simulation.BuiltInNames;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code life identify}: says what each pattern is. */
final class IdentifyCommand implements Action {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Each is " + Inputs.HELP)
    private List<String> files = new ArrayList<>();

    @Option(names = "--json", description = "Print one JSON object for each input.")
    private boolean json;

    @Override
    public int run(Console console) {
        return new Reporter(console, json).each(files, file -> {
            World world = Inputs.read(file, console).world();
            return new IdentityReport(Identity.of(world, BuiltInNames.NAMES, console.progress("Identifying " + file)));
        });
    }
}
