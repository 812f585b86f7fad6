package org.lifestudio.cli;

import java.lang.module.ModuleDescriptor;
import java.util.Arrays;
import java.util.Optional;
import org.lifestudio.cli.console.Command;
import org.lifestudio.cli.console.Console;
import org.lifestudio.cli.console.Inputs;
import org.lifestudio.cli.console.Terminals;
import org.lifestudio.cli.console.UsageException;
import org.lifestudio.core.feedback.LifeException;

/** The command line's front door. It loads picocli only once a subcommand is called. */
public final class Cli {
    private Cli() {}

    /** False for {@code life} and {@code life FILE}, which open the window. */
    public static boolean handles(String[] args) {
        return args.length > 1
                || args.length == 1
                        && (Subcommand.called(args[0]).isPresent()
                                || args[0].equals("help")
                                || args[0].startsWith("-") && args[0].length() > 1);
    }

    /** Returns the exit status. */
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
            return Command.WRONG_CALL;
        } catch (LifeException refusal) {
            console.error(refusal.getMessage());
            return Command.BAD_INPUT;
        }
    }

    private static int runBuiltIn(String word, String[] args, Console console) {
        if (word.equals("help")
                && args.length == 2
                && Subcommand.called(args[1]).isPresent()) {
            return run(new String[] {args[1], "--help"}, console);
        }
        switch (word) {
            case "help", "--help", "-h" -> printHelp(console);
            case "--version", "-V" -> console.println("Life Studio " + version());
            default -> throw new UsageException("There is no command or option " + word + ".");
        }
        return Command.OK;
    }

    private static void printHelp(Console console) {
        console.println("Life Studio: Conway's Game of Life.");
        console.println("");
        console.println("  life [FILE]      Open the window");
        for (Subcommand each : Subcommand.values()) {
            console.println(String.format("  life %-11s %s", each.word(), each.summary()));
        }
        console.println("  life --version   Print the version");
        console.println("");
        console.println("FILE: " + Inputs.HELP);
        console.println("life COMMAND --help lists a command's options.");
    }

    private static String version() {
        return Optional.ofNullable(Cli.class.getModule().getDescriptor())
                .flatMap(ModuleDescriptor::rawVersion)
                .orElse("(development build)");
    }
}
