package org.lifestudio.ui;

import java.io.File;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import org.lifestudio.storage.FolderOwner;

/**
 * What the app is asked to open from outside: by a later launch, or on macOS by a double click or a drop on the Dock. A
 * request may come before there is a window, and then waits for it.
 */
final class Inbox {
    private final List<FolderOwner.Request> waiting = new ArrayList<>();
    private @Nullable Consumer<FolderOwner.Request> opener;

    /** Takes the Finder's requests through AWT, since JavaFX has no public way to. Call it before JavaFX starts. */
    void listenToFinder() {
        if (java.awt.Desktop.isDesktopSupported()
                && java.awt.Desktop.getDesktop().isSupported(java.awt.Desktop.Action.APP_OPEN_FILE)) {
            java.awt.Desktop.getDesktop().setOpenFileHandler(event -> receiveFromFinder(event.getFiles()));
        }
    }

    /** Passes on the files that exist. macOS may repeat the command's arguments here, and one such as "glider" is no file. */
    void receiveFromFinder(List<File> files) {
        receive(new FolderOwner.Request(
                files.stream().filter(File::isFile).map(File::getPath).toList(), InputStream.nullInputStream()));
    }

    /** Any thread may call this. */
    synchronized void receive(FolderOwner.Request request) {
        waiting.add(request);
        deliver();
    }

    /** Sets what gets the requests on the FX thread, starting with those that have been waiting. */
    synchronized void openWith(Consumer<FolderOwner.Request> newOpener) {
        opener = newOpener;
        deliver();
    }

    private void deliver() {
        Consumer<FolderOwner.Request> open = opener;
        if (open != null) {
            waiting.forEach(request -> Platform.runLater(() -> open.accept(request)));
            waiting.clear();
        }
    }
}
