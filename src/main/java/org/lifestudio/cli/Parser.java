package org.lifestudio.cli;

import org.lifestudio.cli.console.Command;
import org.lifestudio.cli.console.Console;
import org.lifestudio.cli.console.UsageException;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** Fills a subcommand from its arguments and runs it, or prints its help. */
final class Parser {
    private Parser() {}

    static int run(Subcommand subcommand, String[] args, Console console) {
        // picocli would otherwise load the JDK's date and database classes, to convert options that nothing here has.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        Command action = subcommand.create();
        CommandLine line = new CommandLine(action)
                .setCommandName("life " + subcommand.word())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true);
        line.getCommandSpec()
                .addOption(OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .description("Show this help.")
                        .build());
        try {
            if (line.parseArgs(args).isUsageHelpRequested()) {
                line.getCommandSpec()
                        .usageMessage()
                        .header(subcommand.summary() + ".")
                        .sortOptions(false);
                line.usage(console.out());
                return Command.OK;
            }
        } catch (ParameterException wrong) {
            throw new UsageException(wrong);
        }
        return action.run(console);
    }
}
