package org.lifestudio.ui;

import java.awt.Desktop;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/**
 * The files that macOS asks the app to open, after a double click or a drop on the Dock. They come as events, not as
 * arguments, and the first may come before there is a window.
 */
final class FinderFiles {
    private final List<Path> waiting = new ArrayList<>();
    private @Nullable Consumer<Path> opener;

    /** JavaFX has no public way to these events, and AWT gets them only if it starts first. */
    void listen() {
        if (Desktop.isDesktopSupported() && Desktop.getDesktop().isSupported(Desktop.Action.APP_OPEN_FILE)) {
            Desktop.getDesktop().setOpenFileHandler(event -> receive(event.getFiles()));
        }
    }

    /** From any thread. macOS may repeat the command's arguments here, and one such as "glider" is no file. */
    synchronized void receive(List<File> files) {
        files.stream().filter(File::isFile).map(File::toPath).forEach(waiting::add);
        deliver();
    }

    /** The opener runs on the FX thread, first for the files that have been waiting. */
    synchronized void openWith(Consumer<Path> newOpener) {
        opener = newOpener;
        deliver();
    }

    private void deliver() {
        Consumer<Path> open = opener;
        if (open != null) {
            waiting.forEach(file -> Platform.runLater(() -> open.accept(file)));
            waiting.clear();
        }
    }
}
