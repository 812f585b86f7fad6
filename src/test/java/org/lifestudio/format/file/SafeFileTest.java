package org.lifestudio.format.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.lifestudio.core.feedback.LifeException;

class SafeFileTest {
    private static final SafeFile.Content NEW = output -> output.write("new".getBytes(UTF_8));

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeTheOldFile() throws IOException {
        file = Files.writeString(folder.resolve("a.rle"), "old");
    }

    @Test
    void theOldFileStandsUntilTheNewOneIsWhole() {
        SafeFile.write(file, output -> {
            NEW.writeTo(output);
            output.close();
            assertThat(file).hasContent("old");
        });

        assertThat(file).hasContent("new");
        assertThat(folder.toFile().list()).containsExactly("a.rle");
    }

    @Test
    void aFullDiskIsNamedAndLeavesTheOldFile() {
        assertThatThrownBy(() -> SafeFile.write(file, output -> {
                    NEW.writeTo(output);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(LifeException.class)
                .hasMessage(file + " was not saved: No space left on device.");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.rle");
    }

    @Test
    void cancellingLeavesTheOldFile() {
        assertThatThrownBy(() -> SafeFile.write(file, output -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.rle");
    }

    @Test
    void aPlaceThatCannotHoldAFileIsNamed() {
        assertThatThrownBy(() -> SafeFile.write(folder.resolve("no/b.rle"), NEW))
                .hasMessageContaining("no such");
        assertThatThrownBy(() -> SafeFile.write(folder, NEW)).hasMessageContaining("folder");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no POSIX permissions, and links need a privilege")
    void permissionsAndLinksAreKept() throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.rle"), file.getFileName());

        SafeFile.write(link, NEW);

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-r-----"));
    }
}
