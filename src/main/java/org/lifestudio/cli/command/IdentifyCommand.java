package org.lifestudio.cli.command;

import java.util.ArrayList;
import java.util.List;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.analysis.identify.ForumPost;
import org.lifestudio.analysis.identify.Identity;
import org.lifestudio.cli.console.Command;
import org.lifestudio.cli.console.Console;
import org.lifestudio.cli.console.Inputs;
import org.lifestudio.cli.report.IdentityReport;
import org.lifestudio.cli.report.PostReport;
import org.lifestudio.cli.report.Reporter;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.Progress;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code life identify}: says what each pattern is. */
public final class IdentifyCommand implements Command {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Each is " + Inputs.HELP)
    private List<String> files = new ArrayList<>();

    @Option(names = "--json", description = "Print one JSON object for each input.")
    private boolean json;

    @Option(names = "--post", description = "Print it for a forum, with the RLE and a link to Catagolue.")
    private boolean post;

    @Mixin
    private Inputs inputs = new Inputs();

    @Override
    public int run(Console console) {
        inputs.check(files);
        return new Reporter(console, json).each(files, file -> {
            World world = inputs.read(file, console).world();
            Progress progress = console.progress("Identifying " + file);
            Identity identity = Identity.of(world, BuiltInNames.NAMES, progress);
            return post
                    ? new PostReport(identity, ForumPost.of(identity, world, progress))
                    : new IdentityReport(identity);
        });
    }
}
