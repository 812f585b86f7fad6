package org.lifestudio.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import org.lifestudio.cli.console.Console;

/** What a call of {@code life} did, with pipes for its streams. */
public record Outcome(int status, String out, String err) {
    public static Outcome of(Object... args) {
        return withInput("", args);
    }

    static Outcome withInput(String input, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                () -> false);
        int status = Cli.run(Arrays.stream(args).map(String::valueOf).toArray(String[]::new), console);
        return new Outcome(status, text(out), text(err));
    }

    private static String text(ByteArrayOutputStream stream) {
        return stream.toString(UTF_8).replace(System.lineSeparator(), "\n");
    }
}
