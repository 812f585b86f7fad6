package org.lifestudio.cli.console;

import java.io.File;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.feedback.Progress;

/**
 * The standard streams. Lines printed through its methods have no control characters, so a file or its name cannot send
 * commands to the terminal.
 */
public final class Console {
    static final boolean ON_WINDOWS = File.separatorChar == '\\';
    private final InputStream in;
    private final PrintStream out;
    private final PrintStream err;
    private final ProgressLine progressLine;

    public Console(InputStream in, PrintStream out, PrintStream err, BooleanSupplier errIsTerminal) {
        this.in = in;
        this.out = out;
        this.err = err;
        progressLine = new ProgressLine(err, errIsTerminal, System::nanoTime);
    }

    public static Console system() {
        if (ON_WINDOWS) {
            WindowsOutput.install();
            // Wherever TERM is set, as in Git Bash, picocli would colour its help even in a file.
            System.setProperty("picocli.ansi", "false");
        }
        return new Console(System.in, System.out, System.err, Terminals::isErrorTerminal);
    }

    /** Replaces each control character, line breaks included, by a question mark. */
    static String plain(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            characters[i] = Character.isISOControl(characters[i]) ? '?' : characters[i];
        }
        return new String(characters);
    }

    /** Whether a person is at the other end, with a keyboard and a screen. */
    public boolean isInteractive() {
        return in == System.in && out == System.out && Terminals.isInteractive();
    }

    /**
     * Waits for a line from the keyboard, and returns null at the end of the input. Call it only if {@link #isInteractive}.
     * The JDK's console knows the keyboard's encoding, which on Windows is not that of the program.
     */
    public @Nullable String readLine() {
        out().flush();
        return Objects.requireNonNull(System.console()).readLine();
    }

    public InputStream in() {
        return in;
    }

    public PrintStream out() {
        progressLine.clear();
        return out;
    }

    public PrintStream err() {
        progressLine.clear();
        return err;
    }

    /** Prints one line of results. */
    public void println(String line) {
        out().println(plain(line));
    }

    public void warn(String source, String warning) {
        err().println(plain("life: warning: " + source + ": " + warning));
    }

    /** Prints one line that is for the user, and not a result. */
    public void note(String line) {
        err().println(plain(line));
    }

    public void error(String message) {
        err().println(plain("life: " + message));
    }

    /** Returns a progress for the task. It shows only on a terminal, after a second, and the next output wipes it. */
    public Progress progress(String task) {
        return progressLine.start(plain(task));
    }
}
