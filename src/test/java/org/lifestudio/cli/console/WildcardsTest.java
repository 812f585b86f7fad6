package org.lifestudio.cli.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WildcardsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void fillTheFolder() throws IOException {
        for (String name : List.of("b (2).rle", "A.RLE", "c.mc", "._b.rle", "2040")) {
            Files.createFile(folder.resolve(name));
        }
    }

    @Test
    void aWildcardStandsForTheVisibleFilesThatMatchInAnyCase() {
        assertThat(Wildcards.expanded(in("*.rle"))).containsExactly(in("A.RLE"), in("b (2).rle"));
        assertThat(Wildcards.expanded(in("b (?).*"))).containsExactly(in("b (2).rle"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2**40", "*.cells", "missing/*", "c.mc"})
    void anythingElseIsLeftAsItIs(String name) {
        assertThat(Wildcards.expanded(in(name))).containsExactly(in(name));
    }

    @Test
    void aTextIsNoFile() {
        assertThat(Wildcards.expanded("--answer", in("*.mc"), "--on", in("*.mc")))
                .containsExactly("--answer", in("*.mc"), "--on", in("c.mc"));
    }

    private String in(String name) {
        return folder + File.separator + name;
    }
}
