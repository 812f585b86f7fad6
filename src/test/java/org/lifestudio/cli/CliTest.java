package org.lifestudio.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifestudio.cli.console.Console;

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

    @ParameterizedTest
    @ValueSource(
            strings = {"play block -g 0 --delay 1,000", "parent block --timeout 2**6", "run block --engine HashLife"})
    void everyOptionTakesTheUsualSpellings(String call) {
        assertThat(Outcome.of((Object[]) call.split(" ")).status()).isZero();
    }

    /** The words come from the names of constants, so renaming one of those would break a user's command. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        run block --engine x           | auto, tiles, hashlife
        collide glider block --only x  | any, nothing, target-survives, ship-survives, unsettled
        catalyse glider --only x       | any, survives, glider, herschel, nothing
        """)
    void aWrongChoiceListsTheRightOnes(String call, String words) {
        assertThat(Outcome.of((Object[]) call.split(" ")).err()).contains("takes one of " + words + ", and not x.");
    }

    @ParameterizedTest
    @CsvSource({"render glider -o a.png --next 2 --size 64, --size", "check puzzles/block --tasks docs, --tasks"})
    void anOptionThatWouldBeIgnoredIsRefused(String call, String option) {
        Outcome outcome = Outcome.of((Object[]) call.split(" "));

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(option + " goes with");
    }

    @Test
    void aMissingFolderIsNoticedBeforeTheInputIsRead() {
        assertThat(Outcome.of("render", "gone.rle", "-o", "nowhere/a.gif").err())
                .contains("there is no folder");
    }

    /** On Windows this is so for a wildcard that matches nothing. */
    @ParameterizedTest
    @ValueSource(strings = {"script \0.lua", "check \0.lifework", "census --merge \0.json"})
    void aNameThatNoFileCanHaveIsReported(String call) {
        Outcome outcome = Outcome.of((Object[]) call.split(" "));

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("cannot be a file's name");
    }

    @Test
    void aLackOfMemoryIsReportedInOneLine() {
        InputStream tooLarge = new InputStream() {
            @Override
            public int read() {
                throw new OutOfMemoryError();
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(tooLarge, System.out, new PrintStream(err, true, UTF_8), () -> false);

        assertThat(Cli.run(new String[] {"play", "-"}, console)).isEqualTo(1);
        assertThat(err.toString(UTF_8)).hasLineCount(1).contains("memory");
    }
}
