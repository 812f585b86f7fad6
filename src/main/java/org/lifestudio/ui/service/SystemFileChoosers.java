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
        chooser.setInitialFileName(
                suggestedName + "." + types.get(0).extensions().get(0));
        while (true) {
            Path file = chosen(chooser.showSaveDialog(owner)).orElse(null);
            if (file == null
                    || types.stream()
                            .flatMap(type -> type.extensions().stream())
                            .anyMatch(extension ->
                                    file.toString().toLowerCase(Locale.ROOT).endsWith("." + extension))) {
                return Optional.ofNullable(file);
            }
            int picked = Math.max(0, chooser.getExtensionFilters().indexOf(chooser.getSelectedExtensionFilter()));
            Path completed = Path.of(file + "." + types.get(picked).extensions().get(0));
            if (!Files.exists(completed)) {
                return Optional.of(completed);
            }
            // The dialog has not asked about overwriting that name, so it is shown again with it.
            chooser.setInitialDirectory(folder);
            chooser.setInitialFileName(String.valueOf(completed.getFileName()));
        }
    }

    private FileChooser chooserToOpen(String title, FileType type) {
        FileChooser chooser = chooser(title, List.of(type));
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("All files", "*"));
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
