package org.lifestudio.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifestudio.format.file.FileFault;
import org.lifestudio.format.file.SafeFile;

/** The folder that holds settings, recovery files and the log. No trouble with it stops the app from starting. */
public final class DataDirectory implements AutoCloseable {
    private interface Reader<T> {
        T read(InputStream input) throws IOException;
    }

    private final Path folder;
    private final Consumer<String> notices;
    private final List<Path> untouchable = new ArrayList<>();
    private @Nullable RecoveryLock slot;

    public DataDirectory(Path folder, Consumer<String> notices) {
        this.folder = folder;
        this.notices = notices;
        try {
            slot = RecoveryLock.claim(recoveryFolder());
        } catch (IOException fault) {
            notices.accept(
                    "The board cannot be kept for the next launch in " + folder + ": " + FileFault.describe(fault));
        }
    }

    /** {@code $LIFE_STUDIO_HOME}, or else where this system keeps an application's data. */
    public static Path locate(Map<String, String> environment, String system, Path userHome) {
        String name = system.toLowerCase(Locale.ROOT);
        return variable(environment, "LIFE_STUDIO_HOME").orElseGet(() -> {
            if (name.startsWith("windows")) {
                return variable(environment, "APPDATA")
                        .orElse(userHome.resolve("AppData/Roaming"))
                        .resolve("Life Studio");
            }
            return name.startsWith("mac")
                    ? userHome.resolve("Library/Application Support/Life Studio")
                    : variable(environment, "XDG_DATA_HOME")
                            .orElse(userHome.resolve(".local/share"))
                            .resolve("life-studio");
        });
    }

    public Path log() {
        return folder.resolve("errors.log");
    }

    public Settings settings() {
        return read(settingsFile(), Settings::read).orElse(Settings.INITIAL);
    }

    public Optional<Recovery> recovery() {
        return slot == null ? Optional.empty() : read(slot.board(), RecoveryFormat::read);
    }

    /** The recovery files of windows that were open beside this one and are now closed. */
    public List<Path> otherBoards() {
        List<Path> free = new ArrayList<>();
        try {
            for (Path board : slot == null ? List.<Path>of() : RecoveryLock.boardsIn(recoveryFolder())) {
                Optional<RecoveryLock> other = RecoveryLock.tryToClaim(board);
                if (other.isPresent()) {
                    other.get().close();
                    free.add(board);
                }
            }
        } catch (IOException fault) {
            notices.accept("The boards of other windows cannot be listed: " + FileFault.describe(fault));
        }
        return free;
    }

    public Optional<Recovery> recovery(Path otherBoard) {
        return read(otherBoard, RecoveryFormat::read);
    }

    void save(Settings settings) {
        write(settingsFile(), settings::write);
    }

    void save(Recovery recovery) {
        if (slot != null) {
            write(slot.board(), output -> RecoveryFormat.write(recovery, output));
        }
    }

    @Override
    public void close() throws IOException {
        if (slot != null) {
            slot.close();
        }
    }

    private void write(Path file, SafeFile.Content content) {
        if (slot != null && !untouchable.contains(file)) {
            SafeFile.write(file, content);
        }
    }

    private <T> Optional<T> read(Path file, Reader<T> reader) {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try (InputStream input = Files.newInputStream(file)) {
            return Optional.of(reader.read(input));
        } catch (IOException | RuntimeException fault) {
            setAside(
                    file, fault instanceof NewerVersionException ? "is from a newer Life Studio" : "could not be read");
            return Optional.empty();
        }
    }

    private void setAside(Path file, String why) {
        Path aside = file;
        for (int number = 1; Files.exists(aside); number++) {
            aside = Path.of(file + ".set-aside-" + number);
        }
        try {
            Files.move(file, aside);
            notices.accept(file.getFileName() + " " + why + ". It has been kept as " + aside + ".");
        } catch (IOException fault) {
            untouchable.add(file);
            notices.accept(file + " " + why + ", and is left as it is.");
        }
    }

    private Path settingsFile() {
        return folder.resolve("settings.properties");
    }

    private Path recoveryFolder() {
        return folder.resolve("recovery");
    }

    private static Optional<Path> variable(Map<String, String> environment, String name) {
        return Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }
}
