package org.lifestudio.ui;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import org.lifestudio.storage.DataDirectory;
import org.lifestudio.storage.FolderOwner;
import org.lifestudio.workspace.file.Arguments;
import org.lifestudio.workspace.user.Preferences;

/** Starts JavaFX. It is a class of its own so that the subcommands never load any of it. */
public final class Launcher {
    private Launcher() {}

    /** Returns the exit status, once the window has closed or the app that is running already has taken the arguments. */
    public static int open(String[] args) {
        try {
            launch(args);
            return 0;
        } catch (RuntimeException failure) {
            String why = whatIsMissing(failure).orElseThrow(() -> failure);
            System.err.println("life: " + why + " To play in this terminal, try: life play");
            return 1;
        }
    }

    /**
     * Says what the system lacks, or returns nothing if the failure has another cause. JavaFX throws the same type for no GTK
     * as for no display, so its words decide.
     */
    static Optional<String> whatIsMissing(RuntimeException failure) {
        if (failure instanceof UnsupportedOperationException) {
            return Optional.of(
                    String.valueOf(failure.getMessage()).contains("GTK")
                            ? "The window needs GTK 3, which could not be loaded. On Debian and Ubuntu, install libgtk-3-0."
                            : "There is no display to open the window on.");
        }
        return failure.getCause() instanceof UnsatisfiedLinkError library
                ? Optional.of("The window needs a library that could not be loaded: " + library.getMessage() + ".")
                : Optional.empty();
    }

    /** Takes the {@link Tour} from a first launch, and reads what it stored as a later launch would. It returns false if there is no display. */
    public static boolean openBriefly() {
        try {
            Platform.startup(() -> new Tour().start());
        } catch (RuntimeException | LinkageError noDisplay) {
            return false;
        }
        launch();
        FolderOwner.claim(DataDirectory.locate(), () -> Arguments.toHandOver(List.of(), System.in), request -> {})
                .ifPresent(owner -> {
                    DataDirectory home = new DataDirectory(owner, System.err::println);
                    home.recovery().find(new Preferences(home.settings()).settings());
                });
        return true;
    }

    private static void launch(String... args) {
        Inbox inbox = new Inbox();
        Path folder = DataDirectory.locate();
        FolderOwner.claim(folder, () -> Arguments.toHandOver(List.of(args), System.in), inbox::receive)
                .ifPresent(owner -> {
                    WarmUp.painter();
                    if (System.getProperty("os.name").startsWith("Mac")) {
                        inbox.listenToFinder();
                    }
                    try (owner) {
                        LifeStudio.run(owner, inbox, args);
                    } catch (IOException fault) {
                        throw new UncheckedIOException(fault);
                    }
                });
    }
}
