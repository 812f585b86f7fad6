package org.lifestudio.cli;

import java.io.IOException;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/** Tells terminals from pipes and files. */
final class Terminals {
    private Terminals() {}

    static boolean isErrorTerminal() {
        return isTerminal(SystemStream.Error);
    }

    /** The JDK's console spares most pipes the loading of JLine, but on some versions there always is one. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isTerminal(SystemStream stream) {
        try {
            return System.console() != null && TerminalProvider.load("jni").isSystemStream(stream);
        } catch (IOException | LinkageError unavailable) {
            return false;
        }
    }
}
