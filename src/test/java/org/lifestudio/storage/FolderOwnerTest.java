package org.lifestudio.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderOwnerTest {
    private static final Duration PATIENCE = Duration.ofMillis(300);

    private final BlockingQueue<FolderOwner.Request> received = new LinkedBlockingQueue<>();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 150})
    void aSecondLaunchHandsOverItsRequestHoweverLongTheFoldersName(int letters) throws Exception {
        Path home = folder.resolve("h".repeat(letters));
        FolderOwner first = claim(home, Duration.ofSeconds(30)).orElseThrow();
        assertThat(claim(home, Duration.ofSeconds(30))).isEmpty();
        FolderOwner.Request request = received.poll(30, TimeUnit.SECONDS);
        assertThat(request.arguments()).containsExactly("été 1.rle", "-");
        assertThat(request.input()).hasContent("3o!");
        first.close();
        assertThat(home.resolve("socket")).doesNotExist();
    }

    @Test
    void aLaunchWaitsForAnOwnerThatIsQuittingAndThenOwnsTheFolder() throws Exception {
        FolderOwner first = claim(folder, PATIENCE).orElseThrow();
        first.quit();
        CompletableFuture<Optional<FolderOwner>> second =
                CompletableFuture.supplyAsync(() -> claim(folder, Duration.ofSeconds(30)));
        assertThat(second).failsWithin(PATIENCE);
        assertThat(first.isReplaced()).isFalse();
        first.close();
        second.get(30, TimeUnit.SECONDS).orElseThrow().close();
        assertThat(received).isEmpty();
    }

    @Test
    void aLaunchTakesOverFromAnOwnerThatDoesNotAnswerWhichThenWritesNothing() throws IOException {
        try (FolderOwner silent = claim(folder, PATIENCE).orElseThrow()) {
            Files.delete(folder.resolve("socket"));
            try (FolderOwner second = claim(folder, PATIENCE).orElseThrow()) {
                new DataDirectory(second, notice -> {}).save(Settings.INITIAL.with(Setting.DELAY, 7L));
                DataDirectory old = new DataDirectory(silent, notice -> {});
                assertThatThrownBy(() -> old.save(Settings.INITIAL)).hasMessageContaining("another now keeps");
                assertThat(old.settings().get(Setting.DELAY)).isEqualTo(7);
                assertThat(claim(folder, Duration.ofSeconds(30))).isEmpty();
            }
        }
    }

    @Test
    void aLaunchThatTakesOverStillHasItsStandardInput() throws IOException {
        InputStream input = new ByteArrayInputStream("3o!".getBytes(UTF_8));
        try (FolderOwner silent = claim(folder, PATIENCE).orElseThrow()) {
            Files.delete(folder.resolve("socket"));

            FolderOwner.claim(folder, () -> new FolderOwner.Request(List.of("-"), input), received::add, PATIENCE)
                    .orElseThrow()
                    .close();

            assertThat(silent.isReplaced()).isTrue();
            assertThat(input).hasContent("3o!");
        }
    }

    @Test
    void aFolderThatCannotBeMadeDoesNotStopTheLaunch() throws IOException {
        assertThat(claim(Files.createFile(folder.resolve("file")).resolve("home"), PATIENCE))
                .isPresent();
    }

    private Optional<FolderOwner> claim(Path home, Duration patience) {
        return FolderOwner.claim(
                home,
                () -> new FolderOwner.Request(
                        List.of("été 1.rle", "-"), new ByteArrayInputStream("3o!".getBytes(UTF_8))),
                received::add,
                patience);
    }
}
