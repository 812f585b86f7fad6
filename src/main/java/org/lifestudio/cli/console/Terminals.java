package org.lifestudio.cli.console;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/** What the process's standard streams are joined to. */
public final class Terminals {
    private static final String PROVIDER = "jni";

    private Terminals() {}

    static boolean isErrorTerminal() {
        return isTerminal(SystemStream.Error);
    }

    /** Whether there is a keyboard, and a screen on which the cursor can move. */
    static boolean isInteractive() {
        return !"dumb".equals(System.getenv("TERM"))
                && isTerminal(SystemStream.Input)
                && isTerminal(SystemStream.Output);
    }

    public static Terminal open() throws IOException {
        // JLine would draw the frame in the VT100's line characters, which some UTF-8 terminals show as letters.
        System.setProperty(TerminalBuilder.PROP_DISABLE_ALTERNATE_CHARSET, "true");
        return TerminalBuilder.builder()
                .system(true)
                .provider(PROVIDER)
                .graphemeCluster(false)
                .build();
    }

    /** Once standard output has failed: whether its reader has merely left, as {@code head} does. */
    public static boolean isPipeClosed() {
        try {
            // System.out hides the cause, so the write is tried again.
            new FileOutputStream(FileDescriptor.out).write('\n');
            return false;
        } catch (IOException fault) {
            return String.valueOf(fault.getMessage()).contains("pipe");
        }
    }

    /**
     * With no JDK console there is no terminal, which saves loading JLine. Newer JDKs always have one, so JLine
     * decides.
     */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isTerminal(SystemStream stream) {
        try {
            return System.console() != null && TerminalProvider.load(PROVIDER).isSystemStream(stream);
        } catch (IOException | LinkageError unavailable) {
            return false;
        }
    }
}
