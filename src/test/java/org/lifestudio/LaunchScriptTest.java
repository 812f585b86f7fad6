package org.lifestudio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs {@code bin/life} beside a stand-in for Java, which prints its character set and its last two arguments. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Elsewhere the locale does not decide how Java reads file names")
class LaunchScriptTest {
    @TempDir
    Path bin;

    @ParameterizedTest
    @ValueSource(strings = {"LANG=C", "LANG=C.UTF-8", "LANG=xx_XX.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_XX", "LC_ALL=POSIX"})
    void javaGetsEveryFileAndALocaleThatCanSpellItsName(String variables) throws IOException, InterruptedException {
        Path script = Files.copy(Path.of("src/package/image/life"), bin.resolve("life"));
        Path java = Files.writeString(bin.resolve("java"), """
                #!/bin/sh
                locale charmap
                shift $(($# - 2))
                printf '%s\\n' "$@"
                """);
        Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));
        List<String> command = new ArrayList<>(List.of("env", "-i", "PATH=" + System.getenv("PATH")));
        command.addAll(List.of(variables.split(" ")));
        command.addAll(List.of("sh", script.toString(), "a b.rle", "c.rle"));

        Process life = new ProcessBuilder(command).redirectErrorStream(true).start();

        assertThat(life.inputReader().lines()).containsExactly("UTF-8", "a b.rle", "c.rle");
        assertThat(life.waitFor()).isZero();
    }
}
