package org.lifestudio.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.lifestudio.format.file.SafeFile;

/** Reads and writes the app's own files. One that cannot be read is set aside, and never overwritten. */
final class StoredFiles {
    interface Parser<T> {
        T parse(InputStream input) throws IOException;
    }

    private final Consumer<String> notices;
    private final Set<Path> leftAlone = ConcurrentHashMap.newKeySet();

    StoredFiles(Consumer<String> notices) {
        this.notices = notices;
    }

    void write(Path file, SafeFile.Content content) {
        if (!leftAlone.contains(file)) {
            SafeFile.write(file, content);
        }
    }

    /** @throws BoardTooLargeException if there is not the memory for it; the file stays as it is */
    <T> Optional<T> read(Path file, Parser<T> parser) {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try (InputStream input = Files.newInputStream(file)) {
            return Optional.of(parser.parse(input));
        } catch (BoardTooLargeException | OutOfMemoryError full) {
            throw new BoardTooLargeException();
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
            leftAlone.add(file);
            notices.accept(file + " " + why + ", and is left as it is.");
        }
    }
}
