package org.lifestudio.format.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.lifestudio.ChildJvm;

class TemporaryFilesTest {
    @TempDir
    Path folder;

    private final List<Process> children = new ArrayList<>();

    @AfterEach
    void endTheChildren() throws InterruptedException {
        for (Process child : children) {
            child.destroyForcibly().waitFor();
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no SIGTERM")
    void sigtermLeavesTheOldFileAndNothingElse() throws IOException, InterruptedException {
        Process child = halfwayThroughSaving();

        child.toHandle().destroy();

        assertThat(child.waitFor()).isEqualTo(128 + 15);
        assertThat(folder.toFile().list()).containsExactly("slow.rle");
        assertThat(folder.resolve("slow.rle")).hasContent("old");
    }

    @Test
    void theNextSaveRemovesWhatAKillLeft() throws IOException, InterruptedException {
        Process child = halfwayThroughSaving();
        child.toHandle().destroyForcibly();
        child.waitFor();
        assertThat(folder.toFile().list()).hasSize(2);

        save("other.rle");

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("slow.rle", "other.rle");
        assertThat(folder.resolve("slow.rle")).hasContent("old");
    }

    @Test
    void aSaveThatAnotherProcessIsMakingIsLeftAlone() throws IOException, InterruptedException {
        Process child = halfwayThroughSaving();

        save("other.rle");
        child.getOutputStream().close();

        assertThat(child.waitFor()).isZero();
        assertThat(folder.resolve("slow.rle")).hasContent("half, and the rest");
    }

    @Test
    void aSaveThatAnotherThreadIsMakingIsLeftAlone() {
        SafeFile.write(folder.resolve("slow.rle"), output -> {
            output.write('o');
            output.flush();
            CompletableFuture.runAsync(() -> save("other.rle")).join();
        });

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("slow.rle", "other.rle");
    }

    @Test
    void anEmptyFileIsRemovedOnlyOnceItIsOldAndOtherFilesNever() throws IOException {
        Files.createFile(folder.resolve(".life-new.tmp"));
        Files.setLastModifiedTime(Files.createFile(folder.resolve(".life-old.tmp")), FileTime.fromMillis(0));
        Files.writeString(folder.resolve("life-notes.tmp"), "mine");

        save("other.rle");

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(".life-new.tmp", "life-notes.tmp", "other.rle");
    }

    private void save(String name) {
        SafeFile.write(folder.resolve(name), output -> output.write('o'));
    }

    private Process halfwayThroughSaving() throws IOException {
        Process child = ChildJvm.start(SlowSave.class, 32, Files.writeString(folder.resolve("slow.rle"), "old"));
        children.add(child);
        assertThat(child.inputReader().readLine()).isEqualTo("halfway");
        assertThat(folder.toFile().list()).hasSize(2);
        return child;
    }

    /** Stops in the middle of a save until its standard input is closed. */
    static final class SlowSave {
        public static void main(String[] args) {
            SafeFile.write(Path.of(args[0]), output -> {
                output.write("half".getBytes(UTF_8));
                output.flush();
                System.out.println("halfway");
                System.in.readAllBytes();
                output.write(", and the rest".getBytes(UTF_8));
            });
        }
    }
}
