package org.lifestudio.cli;

import java.nio.file.InvalidPathException;
import java.util.Arrays;
import java.util.Optional;
import org.lifestudio.cli.console.Command;
import org.lifestudio.cli.console.Console;
import org.lifestudio.cli.console.Inputs;
import org.lifestudio.cli.console.Terminals;
import org.lifestudio.cli.console.UsageException;
import org.lifestudio.cli.report.Reporter;
import org.lifestudio.core.feedback.AppVersion;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.library.Sources;

/**
 * Runs a command line, and turns its failures into messages and exit statuses. It loads picocli only once a subcommand
 * is called.
 */
public final class Cli {
    private Cli() {}

    /**
     * Whether the arguments are for a command. They are not in {@code life} and {@code life FILE...}, which open the
     * window. A first word that is neither a command nor a FILE is taken for a mistyped command, which {@link #run}
     * reports.
     */
    public static boolean handles(String[] args) {
        if (args.length == 0) {
            return false;
        }
        return Subcommand.called(args[0]).isPresent()
                || args[0].equals("help")
                || Arrays.stream(args).anyMatch(Cli::isOption)
                || Sources.isUnknownName(args[0]);
    }

    private static boolean isOption(String argument) {
        return argument.startsWith("-") && !argument.equals("-");
    }

    /** Carries out a command line on the process's own streams, and returns the exit status. */
    public static int run(String[] args) {
        return run(args, Console.system());
    }

    static int run(String[] args, Console console) {
        String word = args.length == 0 ? "help" : args[0];
        Optional<Subcommand> subcommand = Subcommand.called(word);
        try {
            int status = subcommand.isPresent()
                    ? Parser.run(subcommand.get(), Arrays.copyOfRange(args, 1, args.length), console)
                    : runBuiltIn(word, args, console);
            if (console.out().checkError() && !Terminals.isPipeClosed()) {
                throw new LifeException("Standard output could not be written to.");
            }
            return status;
        } catch (UsageException wrong) {
            console.error(String.valueOf(wrong.getMessage()));
            console.err().println("Try: life " + (subcommand.isPresent() ? word + " " : "") + "--help");
            return Command.BAD_USAGE;
        } catch (LifeException refusal) {
            console.error(refusal.getMessage());
        } catch (InvalidPathException fault) {
            console.error(describe(fault));
        } catch (OutOfMemoryError full) {
            console.error(Reporter.outOfMemory());
        }
        return Command.BAD_INPUT;
    }

    static String describe(InvalidPathException fault) {
        return fault.getInput() + " cannot be a file's name. " + fault.getReason() + ".";
    }

    private static int runBuiltIn(String word, String[] args, Console console) {
        if (word.equals("help")
                && args.length == 2
                && Subcommand.called(args[1]).isPresent()) {
            return run(new String[] {args[1], "--help"}, console);
        }
        switch (word) {
            case "help", "--help", "-h" -> printHelp(console);
            case "--version", "-V" -> console.println("Life Studio " + AppVersion.text());
            default -> throw new UsageException(unknown(word));
        }
        return Command.OK;
    }

    private static String unknown(String word) {
        if (isOption(word)) {
            return "There is no command or option " + word + ".";
        }
        return Sources.isUnknownName(word)
                ? "There is no command, file or built-in pattern called " + word + "."
                : "There is no command " + word + ". Options need one, as in: life run " + word + " -g 4";
    }

    private static void printHelp(Console console) {
        console.println("Life Studio: Conway's Game of Life.");
        console.println("");
        console.println("  life [FILE...]   Open the window, with a tab for each FILE");
        for (Subcommand each : Subcommand.values()) {
            console.println(String.format("  life %-11s %s", each.word(), each.summary()));
        }
        console.println("  life --version   Print the version");
        console.println("");
        console.println("FILE: " + Inputs.HELP);
        console.println("life COMMAND --help lists a command's options.");
    }
}
