package org.lifestudio.cli;

import java.math.BigInteger;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Function;
import org.lifestudio.cli.console.Command;
import org.lifestudio.cli.console.Console;
import org.lifestudio.cli.console.UsageException;
import org.lifestudio.core.feedback.Counts;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;

/** Fills a subcommand from its arguments and runs it, or prints its help. */
final class Parser {
    /** One lambda of picocli's own interface would keep all its converters out of the start-up cache, so this wraps each. */
    private record Converter<T>(Function<String, T> parser) implements ITypeConverter<T> {
        @Override
        public T convert(String text) {
            return parser.apply(text);
        }
    }

    private Parser() {}

    static int run(Subcommand subcommand, String[] args, Console console) {
        // picocli would otherwise load the JDK's date and database classes, to convert options that nothing here has.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        Command action = subcommand.create();
        CommandLine line = new CommandLine(action)
                .setCommandName("life " + subcommand.word())
                .setExpandAtFiles(false);
        ITypeConverter<Integer> toInt =
                new Converter<>(text -> wholeNumber(text, Integer.SIZE).intValue());
        ITypeConverter<Long> toLong =
                new Converter<>(text -> wholeNumber(text, Long.SIZE).longValue());
        line.registerConverter(int.class, toInt)
                .registerConverter(Integer.class, toInt)
                .registerConverter(long.class, toLong)
                .registerConverter(Long.class, toLong)
                .registerConverter(double.class, new Converter<>(Parser::number))
                .registerConverter(Path.class, new Converter<>(Parser::path));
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

    private static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException fault) {
            throw new TypeConversionException(Cli.describe(fault));
        }
    }

    /** Reads a number that is written as a count such as 2**10, or as a fraction such as 0.5. */
    private static double number(String text) {
        try {
            return Counts.parse(text).map(BigInteger::doubleValue).orElseGet(() -> Double.parseDouble(text));
        } catch (NumberFormatException notOne) {
            throw new TypeConversionException(text + " is not a number.");
        }
    }

    /** Reads a number that fits in that many bits, written plainly with any sign or as a count such as 2**10. */
    private static BigInteger wholeNumber(String text, int bits) {
        BigInteger number = text.matches("[+-]?[0-9]+")
                ? new BigInteger(text)
                : Counts.parse(text).orElseThrow(() -> new TypeConversionException(text + " is not a whole number."));
        if (number.bitLength() >= bits) {
            throw new TypeConversionException(text + " is past the limit of 2^" + (bits - 1) + " - 1.");
        }
        return number;
    }
}
