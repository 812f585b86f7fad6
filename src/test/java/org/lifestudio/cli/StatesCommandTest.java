package org.lifestudio.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatesCommandTest {

    private static final String MARKED_BLINKER = "x = 3, y = 1, rule = LifeHistory\nACA!";
    private static final String SPREAD = """
            @RULE Spread
            @TABLE
            n_states:3
            neighborhood:vonNeumann
            symmetries:rotate4
            0,1,0,0,0,2
            """;

    @TempDir
    Path folder;

    @Test
    void marksAreLeftOutUnlessAskedFor() {
        assertThat(Outcome.withInput(MARKED_BLINKER, "run", "-", "-g", 1, "--json")
                        .out())
                .contains("\"rule\":\"B3/S23\"", "\"population\":3")
                .doesNotContain("states");
        assertThat(Outcome.withInput(MARKED_BLINKER, "run", "-", "-g", 1, "--json", "--marks")
                        .out())
                .contains("\"rule\":\"LifeHistory\"", "\"population\":3", "\"states\":{\"1\":2,\"2\":2,\"3\":1}");
    }

    @Test
    void aWallKillsItsNeighboursWithOrWithoutMarks() {
        String blockBesideAWall = "x = 3, y = 2, rule = LifeHistory\n2AF$2A!";

        assertThat(Outcome.withInput(blockBesideAWall, "run", "-", "-g", 1, "--json")
                        .out())
                .contains("\"population\":2");
    }

    @Test
    void everyStateOfGenerationsCounts() {
        assertThat(Outcome.withInput("x = 2, y = 1, rule = /2/3\n2A!", "run", "-", "-g", 1, "--json")
                        .out())
                .contains("\"population\":6", "\"states\":{\"1\":4,\"2\":2}");
    }

    @Test
    void aRuleFileIsFoundInAFolderThatIsNamed() throws IOException {
        Files.writeString(folder.resolve("Spread.rule"), SPREAD);
        String seed = "x = 1, y = 1, rule = Spread\nA!";

        assertThat(Outcome.withInput(seed, "run", "-", "-g", 1, "--json", "--rules", folder)
                        .out())
                .contains("\"states\":{\"1\":1,\"2\":4}");
        Outcome without = Outcome.withInput(seed, "run", "-");
        assertThat(without.status()).isEqualTo(1);
        assertThat(without.err()).contains("there is no Spread.rule");
    }

    @Test
    void aFormatThatCannotHoldTheStatesSaysSo() {
        assertThat(Outcome.withInput(MARKED_BLINKER, "run", "-", "--marks", "-o", folder.resolve("a.cells"))
                        .err())
                .contains("cannot hold the marks");
    }
}
