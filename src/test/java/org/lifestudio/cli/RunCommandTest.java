package org.lifestudio.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandTest {
    @TempDir
    Path folder;

    @Test
    void itReportsInJsonWithNothingOnStandardError() {
        assertThat(Outcome.of("run", "glider", "-g", 4, "--engine", "tiles", "--json"))
                .isEqualTo(new Outcome(0, """
                {"file":"glider","rule":"B3/S23","engine":"tiles","generation":4,"population":5,\
                "bounds":{"x":1,"y":1,"width":3,"height":3}}
                """, ""));
    }

    @Test
    void itReportsInWords() {
        assertThat(Outcome.of("run", "block", "--engine", "hashlife").out())
                .isEqualTo("block: generation 0, population 4, 2x2 at (0,0), rule B3/S23, engine hashlife\n");
    }

    @Test
    void anEmptyPatternHasNullBounds() {
        assertThat(Outcome.of("run", "diehard", "-g", 130, "--json").out())
                .contains("\"population\":0,\"bounds\":null");
    }

    @Test
    void generationsAreExactAtAnySizeAndAddToTheFilesOwn() {
        String glider = "#CXRLE Pos=0,0 Gen=100000000000000000000\nx = 3, y = 3\nbo$2bo$3o!";

        assertThat(Outcome.withInput(glider, "run", "-", "-g", "2^60", "--json").out())
                .contains("\"generation\":101152921504606846976,", "\"x\":" + (1L << 58) + ",");
    }

    @Test
    void aBadInputDoesNotStopTheOthers() {
        Outcome outcome = Outcome.of("run", "--json", "xs4_33", "gone.rle", "Gosper glider gun");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out().lines())
                .satisfiesExactly(
                        first -> assertThat(first).contains("\"file\":\"xs4_33\"", "\"population\":4"),
                        second -> assertThat(second)
                                .isEqualTo(
                                        "{\"file\":\"gone.rle\",\"error\":\"gone.rle: There is no such file or folder.\"}"),
                        third -> assertThat(third).contains("\"population\":36"));
        assertThat(outcome.err()).isEqualTo("life: gone.rle: There is no such file or folder.\n");
    }

    @Test
    void aPathIsNeverTakenForABuiltInName() {
        assertThat(Outcome.of("run", "./glider").status()).isEqualTo(1);
    }

    @Test
    void itConvertsAndWarnsOfWhatIsLost() {
        Path file = folder.resolve("out.cells");

        Outcome outcome = Outcome.of("run", "xp2_7", "-g", 1, "-o", file);

        assertThat(outcome.status()).isZero();
        assertThat(file).hasContent("!Name: xp2_7\nOOO\n");
        assertThat(outcome.err()).contains("warning", "the generation");
    }

    @Test
    void aRefusalLeavesTheOutputAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("kept.rle"), "kept");

        assertThat(Outcome.withInput("x = 1, y = 1\no?!", "run", "-", "-o", file))
                .matches(outcome -> outcome.status() == 1 && outcome.err().startsWith("life: standard input, line 2"));
        assertThat(file).hasContent("kept");
    }

    @Test
    void aRuleKeepsTheFilesGridUnlessItBringsOne() {
        String torus = "x = 3, y = 1, rule = B3/S23:T8,8\n3o!";

        assertThat(Outcome.withInput(torus, "run", "-", "--rule", "HighLife").out())
                .contains("B36/S23:T8,8, engine grid");
        assertThat(Outcome.of("run", "gosper gun", "--rule", "Life:P40,10").out())
                .contains("population 36", "B3/S23:P40,10");
        assertThat(Outcome.of("run", "gosper gun", "--rule", "Life:P9,9").err()).contains("dropped");
    }

    @Test
    void aSeedRepeatsARandomTorus() {
        Outcome first = Outcome.of("run", "--random", "50x20", "--seed", 7, "-g", 9, "--json");

        assertThat(first.out()).contains("\"file\":\"50x20\"", "B3/S23:T50,20", "\"seed\":7");
        assertThat(Outcome.of("run", "--random", "50x20", "--seed", 7, "-g", 9, "--json"))
                .isEqualTo(first);
        assertThat(Outcome.of("run", "--random", "50x20", "--density", "100%").out())
                .contains("population 1000,");
    }

    @Test
    void aFileCannotSteerTheTerminal() {
        Outcome outcome = Outcome.withInput("x = 1, y = 1, rule = a\u001b[2Jb\no!", "run", "-", "--json");

        assertThat(outcome.err()).contains("a?[2Jb");
        assertThat(outcome.out()).contains("a\\u001B[2Jb");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run                             | FILE
            run glider --random 5x5         | either
            run glider --seed 1             | --random
            run glider block -o a.rle       | one input
            run glider --no-marks           | -o
            run glider -o a.txt             | .rle
            run glider -g -1                | whole number
            run glider -g 2^63              | limit
            run glider --rule B0/S/C3          | B0
            run glider --engine quick       | quick
            run glider --threads 0          | --threads
            run glider --fast               | --fast
            run --random 20000x1            | 16,384
            run --random 5x5 --density 30   | share
            play --delay 5001               | 5000
            play glider --seed 1            | --seed
            rnu glider                      | rnu
            """)
    void aWrongCallEndsWithStatusTwo(String call, String cause) {
        Outcome outcome = Outcome.of((Object[]) call.split(" "));

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains(cause, "--help");
    }

    @Test
    void helpListsTheCommandsAndEachOnesOptions() {
        for (Subcommand each : Subcommand.values()) {
            assertThat(Outcome.of("--help").out()).contains("life " + each.word());
            assertThat(Outcome.of("help", each.word()).out()).contains("Usage: life " + each.word());
        }
    }
}
