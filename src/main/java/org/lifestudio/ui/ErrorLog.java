package org.lifestudio.ui;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.function.Consumer;
import org.lifestudio.core.feedback.LifeException;

/** Writes an unexpected error to a file and tells the user. A refusal is expected, and is only told. */
public record ErrorLog(Path file, Consumer<String> notices) implements Thread.UncaughtExceptionHandler {
    private static final long MOST_BYTES = 1 << 20;

    @Override
    public synchronized void uncaughtException(Thread thread, Throwable error) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            if (cause instanceof LifeException refusal) {
                notices.accept(refusal.getMessage());
                return;
            }
        }
        StringWriter trace = new StringWriter();
        error.printStackTrace(new PrintWriter(trace));
        String what =
                error instanceof OutOfMemoryError ? "There was not enough memory for that." : "Something went wrong.";
        try {
            if (file.toFile().length() > MOST_BYTES) {
                Files.move(file, Path.of(file + ".old"), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.writeString(
                    file,
                    Instant.now() + " in " + thread.getName() + "\n" + trace + "\n",
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
            notices.accept(what + " Your board is kept. The details are in " + file + ".");
        } catch (IOException unwritable) {
            System.err.print(trace);
            notices.accept(what + " Your board is kept. The error was " + error + ".");
        }
    }
}
