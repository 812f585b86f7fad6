package org.lifestudio.ui.service;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The platform's own file dialogs, each starting where the last one ended. */
public final class SystemFileChoosers implements FileChoosers {
    private final Window owner;
    private @Nullable File folder;

    public SystemFileChoosers(Window owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> chooseToOpen(String title, FileType type) {
        return chosen(chooserToOpen(title, type).showOpenDialog(owner));
    }

    @Override
    public List<Path> chooseSeveral(String title, FileType type) {
        List<File> files = chooserToOpen(title, type).showOpenMultipleDialog(owner);
        return files == null
                ? List.of()
                : files.stream().flatMap(file -> chosen(file).stream()).toList();
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
    }

    @Override
    public Optional<Path> chooseToSave(String title, String suggestedName, List<FileType> types) {
        FileChooser chooser = chooser(title, types);
        // GTK leaves the name alone when the filter changes, so with a choice of types it starts with no extension.
        chooser.setInitialFileName(
                types.size() > 1 ? suggestedName : types.get(0).named(suggestedName));
        while (true) {
            Path typed = chosen(chooser.showSaveDialog(owner)).orElse(null);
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

    /** A filter that the user picked decides the extension. Under the first, which they did not pick, a typed one does. */
    static String agreeing(String name, List<FileType> types, int filter) {
        Optional<String> stem =
                types.stream().flatMap(type -> type.stemOf(name).stream()).findFirst();
        boolean agrees = types.get(filter).stemOf(name).isPresent() || filter == 0 && stem.isPresent();
        return agrees ? name : types.get(filter).named(stem.orElse(name));
    }

    private FileChooser chooserToOpen(String title, FileType type) {
        FileChooser chooser = chooser(title, List.of(type));
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("All files", "*", "*.*"));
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
