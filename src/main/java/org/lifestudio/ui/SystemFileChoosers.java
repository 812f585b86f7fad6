package org.lifestudio.ui;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.lifestudio.script.FileRequest;
import org.lifestudio.ui.control.OwnerBlock;
import org.lifestudio.workspace.user.FileChoosers;

/** The platform's own file dialogs, each starting where the last one ended. */
public final class SystemFileChoosers implements FileChoosers {
    private final Stage owner;
    private @Nullable File folder;

    public SystemFileChoosers(Stage owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> chooseToOpen(String title, FileType type) {
        return chosen(show(chooserToOpen(title, type)::showOpenDialog));
    }

    @Override
    public List<Path> chooseSeveral(String title, FileType type) {
        List<File> files = show(chooserToOpen(title, type)::showOpenMultipleDialog);
        return files == null
                ? List.of()
                : files.stream().flatMap(file -> chosen(file).stream()).toList();
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        return Optional.ofNullable(show(chooser::showDialog)).map(File::toPath);
    }

    @Override
    public Optional<Path> choose(FileRequest request) {
        if (request.kind() == FileRequest.Kind.FOLDER) {
            return chooseFolder(request.title());
        }
        folder = request.folder().toFile();
        FileChooser chooser = request.extensions().isEmpty()
                ? chooser(request.title(), List.of())
                : chooserToOpen(
                        request.title(), new FileType(String.join(", ", request.extensions()), request.extensions()));
        chooser.setInitialFileName(request.name());
        return chosen(
                show(request.kind() == FileRequest.Kind.SAVE ? chooser::showSaveDialog : chooser::showOpenDialog));
    }

    @Override
    public Optional<Path> chooseToSave(String title, String suggestedName, List<FileType> types) {
        FileChooser chooser = chooser(title, types);
        // GTK leaves the name alone when the filter changes, so with a choice of types it starts with no extension.
        chooser.setInitialFileName(
                types.size() > 1 ? suggestedName : types.get(0).named(suggestedName));
        while (true) {
            Path typed = chosen(show(chooser::showSaveDialog)).orElse(null);
            if (typed == null) {
                return Optional.empty();
            }
            int filter = Math.max(0, chooser.getExtensionFilters().indexOf(chooser.getSelectedExtensionFilter()));
            Path file = Path.of(agreeing(typed.toString(), types, filter));
            if (file.equals(typed) || !Files.exists(file)) {
                return Optional.of(file);
            }
            // The dialog has not asked about overwriting that name, so it is shown again with it.
            chooser.setInitialDirectory(folder);
            chooser.setInitialFileName(String.valueOf(file.getFileName()));
        }
    }

    /**
     * Returns the name with the extension of the filter that the user picked. The first filter may not have been picked, so
     * under it an extension that was typed stays.
     */
    static String agreeing(String name, List<FileType> types, int filter) {
        Optional<String> stem =
                types.stream().flatMap(type -> type.stemOf(name).stream()).findFirst();
        boolean agrees = types.get(filter).stemOf(name).isPresent() || filter == 0 && stem.isPresent();
        return agrees ? name : types.get(filter).named(stem.orElse(name));
    }

    /** Returns the glob for every file. macOS and Windows know only {@code *.*}, which to GTK means names with a dot. */
    static String everyFile(String osName) {
        return osName.startsWith("Mac") || osName.startsWith("Windows") ? "*.*" : "*";
    }

    /** Shows a dialog. On GTK that un-maximises its owner, so a maximised window leaves that role to one of a single pixel. */
    private <T> @Nullable T show(Function<Window, @Nullable T> dialog) {
        if (!owner.isMaximized() && !owner.isFullScreen()) {
            return dialog.apply(owner);
        }
        Stage pixel = new Stage(StageStyle.UNDECORATED);
        pixel.setAlwaysOnTop(true); // With an owner of its own, that one would be un-maximised.
        pixel.getIcons().setAll(owner.getIcons());
        pixel.setScene(new Scene(new Group(), 1, 1));
        pixel.setX(owner.getX() + owner.getWidth() / 2);
        pixel.setY(owner.getY() + owner.getHeight() / 2);
        pixel.show();
        OwnerBlock block = new OwnerBlock(owner);
        try (block) {
            return dialog.apply(pixel);
        } finally {
            pixel.close();
            owner.requestFocus();
        }
    }

    private FileChooser chooserToOpen(String title, FileType type) {
        FileChooser chooser = chooser(title, List.of(type));
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter("All files", everyFile(System.getProperty("os.name"))));
        return chooser;
    }

    private FileChooser chooser(String title, List<FileType> types) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(folder != null && folder.isDirectory() ? folder : null);
        for (FileType type : types) {
            List<String> globs = type.extensions().stream()
                    .flatMap(extension -> Stream.of("*." + extension, "*." + extension.toUpperCase(Locale.ROOT)))
                    .toList();
            chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(type.title(), globs));
        }
        return chooser;
    }

    private Optional<Path> chosen(@Nullable File file) {
        folder = file == null ? folder : file.getParentFile();
        return Optional.ofNullable(file).map(File::toPath);
    }
}
