package org.lifestudio.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.file.FileFault;
import org.lifestudio.format.file.OpenElsewhere;
import org.lifestudio.format.file.SafeFile;
import org.lifestudio.storage.encoding.BoardTooLargeException;
import org.lifestudio.storage.encoding.NewerVersionException;

/** Reads and writes the app's own files. One that cannot be read is set aside, and never overwritten. */
final class StoredFiles {
    interface Parser<T> {
        T parse(InputStream input) throws IOException;
    }

    private final FolderOwner owner;
    private final Consumer<String> notices;
    private final Set<Path> leftAlone = ConcurrentHashMap.newKeySet();

    StoredFiles(FolderOwner owner, Consumer<String> notices) {
        this.owner = owner;
        this.notices = notices;
    }

    void write(Path file, SafeFile.Content content) {
        requireOwnership();
        if (!leftAlone.contains(file)) {
            file.toFile().getParentFile().mkdirs(); // If this fails, the write says why.
            SafeFile.write(file, content);
        }
    }

    void delete(Path file) {
        requireOwnership();
        try {
            if (!leftAlone.contains(file) && Files.exists(file)) {
                OpenElsewhere.patiently(() -> Files.deleteIfExists(file));
            }
        } catch (IOException fault) {
            throw new LifeException(file + " could not be deleted. " + FileFault.describe(fault), fault);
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

    private void requireOwnership() {
        if (owner.isReplaced()) {
            throw new LifeException(
                    "This window did not answer for a while, so another now keeps the tabs and settings.");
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
