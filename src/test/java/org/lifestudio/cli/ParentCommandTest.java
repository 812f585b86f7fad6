package org.lifestudio.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParentCommandTest {
    @TempDir
    Path folder;

    @Test
    void theSavedParentBecomesThePatternInPlace() throws IOException {
        Path target =
                Files.writeString(folder.resolve("target.lif"), "#Life 1.06\n-20 7\n-19 7\n-18 7\n-18 6\n-19 5\n");
        Path parent = folder.resolve("parent.rle");
        assertThat(Outcome.of("parent", target, "-g", 2, "-o", parent, "--json").out())
                .contains("\"result\":\"found\",\"generations\":2,\"margin\":4,\"population\":");
        Path child = folder.resolve("child.lif");
        Outcome.of("run", parent, "-g", 2, "-o", child);
        assertThat(Files.readAllLines(child)).containsExactlyInAnyOrderElementsOf(Files.readAllLines(target));
    }

    @Test
    void withNoOutputFileTheParentIsPrinted() {
        assertThat(Outcome.of("parent", "block", "--fewer").out())
                .startsWith("block: found a parent of 3 cells, 1 generation back\n")
                .contains("x = 2, y = 2, rule = B3/S23");
        assertThat(Outcome.of("parent", "--text", "Hi").out()).startsWith("Hi: found a parent");
    }

    @ParameterizedTest
    @CsvSource({
        "block --rule B/S0, garden of eden",
        "blinker --margin 0, none within margin",
        "pulsar -g 9 --timeout 0.0001, timeout"
    })
    void everyAnswerIsASuccessAndOnlyAParentIsWritten(String arguments, String result) {
        Path output = folder.resolve("parent.rle");
        Outcome outcome =
                Outcome.of(Stream.concat(Stream.of(("parent --json " + arguments).split(" ")), Stream.of("-o", output))
                        .toArray());
        assertThat(outcome.status()).isZero();
        assertThat(outcome.out()).contains("\"result\":\"" + result + "\"");
        assertThat(output).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "-g 1, 2, Give either",
        "glider -g 0, 2, from 1 to 16",
        "glider --margin 33, 2, from 0 to 32",
        "glider --timeout NaN, 2, --timeout must",
        "glider -o parent.doc, 2, does not give a format",
        "glider --rule B2/S/C3, 1, two states",
        "--text WWWWWWWWWWWWWWWWWWWWWW, 1, 128 by 128"
    })
    void aRefusalNamesItsCause(String arguments, int status, String cause) {
        Outcome outcome = Outcome.of((Object[]) ("parent " + arguments).split(" "));
        assertThat(outcome.status()).isEqualTo(status);
        assertThat(outcome.err()).contains(cause);
    }
}
