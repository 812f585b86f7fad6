package org.lifestudio.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CliTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"", "a.rle", "a.rle b.cells", "glider acorn", "xq4_153 -", "- a.rle", "docs/a b", "LICENSE a"})
    void filesAloneAreForTheWindow(String call) {
        assertThat(Cli.handles(call.isEmpty() ? new String[0] : call.split(" ")))
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "run a.rle", "help", "--version"})
    void commandsAndOptionsAreNot(String call) {
        assertThat(Cli.handles(call.split(" "))).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"rnu a.rle, rnu", "pley, pley", "idnetify glider --json, idnetify", "a.rle -g 4, a.rle"})
    void aMistypedOrMissingCommandIsReported(String call, String word) {
        String[] args = call.split(" ");

        Outcome outcome = Outcome.of((Object[]) args);

        assertThat(Cli.handles(args)).isTrue();
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("There is no command", word, "life --help");
    }
}
