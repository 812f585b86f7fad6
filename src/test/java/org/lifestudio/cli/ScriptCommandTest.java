package org.lifestudio.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptCommandTest {
    @TempDir
    Path folder;

    @Test
    void aScriptGetsItsBoardSelectionAndAnswersAndWorksInItsOwnFolder() throws IOException {
        Path start = Files.writeString(folder.resolve("start.rle"), "x = 3, y = 1, rule = WireWorld\nABC!");
        Path script = Files.writeString(folder.resolve("edit.lua"), """
                local g = golly()
                g.clear(0)
                g.setgen(g.getstring("Which generation?"))
                g.note("noted") g.show("shown") g.setclipstr("copied")
                io.open("log.txt", "w"):write("left open")
                io.write("no line end")
                os.exit(0)
                """);

        Outcome outcome = Outcome.of(
                "script",
                script,
                "--on",
                start,
                "--select=0,0,1,1",
                "--answer=7",
                "--json",
                "-o",
                folder.resolve("out.rle"));

        assertThat(outcome.status()).isZero();
        assertThat(outcome.out())
                .startsWith("no line end\n{")
                .contains("\"rule\":\"WireWorld\"", "\"generation\":7", "\"states\":{\"2\":1,\"3\":1}")
                .endsWith("\"shown\":\"shown\",\"clipboard\":\"copied\"}\n");
        assertThat(outcome.err()).isEqualTo("noted\n");
        assertThat(folder.resolve("log.txt")).hasContent("left open");
        assertThat(folder.resolve("out.rle")).content().contains("BC!");
    }

    @Test
    void aQuestionWithNoAnswerFailsSavesNothingAndLeavesNoProgramRunning() throws IOException {
        Path script = Files.writeString(folder.resolve("asks.py"), """
                import golly, subprocess, sys
                print(subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"]).pid)
                golly.getstring("How many?")
                """);

        Outcome outcome = Outcome.of("script", script, "-o", folder.resolve("out.rle"));

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("asks.py, line 3", "How many?");
        assertThat(folder.resolve("out.rle")).doesNotExist();
        // A killed process may stay listed until the system collects it, but it no longer has a command.
        assertThat(ProcessHandle.of(Long.parseLong(outcome.out().strip()))
                        .flatMap(child -> child.info().command()))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        plot.lua | local g = golly();local function draw() g.overlay("a") end;g.continue(select(2, xpcall(draw, debug.traceback)))
        plot.py  | import golly;def draw(): golly.overlay("a");draw()
        """)
    void aMissingOverlayIsOneSentenceWithNoTrace(String name, String lines) throws IOException {
        Outcome outcome = Outcome.of("script", Files.writeString(folder.resolve(name), lines.replace(';', '\n')));

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).hasLineCount(1).contains("2: overlay: Life Studio has no overlay");
    }

    @Test
    void aFileThatIsNoScriptIsRefused() {
        assertThat(Outcome.of("script", "glider.rle").err()).contains("does not end in .lua or .py");
        assertThat(Outcome.of("script", folder.resolve("gone.lua")).err()).contains("There is no file");
        assertThat(Outcome.of("script", "a.lua", "--select=1,2,0,4").status()).isEqualTo(2);
    }

    @Test
    void aPowerMayBeWrittenWithTwoStarsWhereverANumberIsTaken() {
        assertThat(Outcome.of("run", "block", "-g", "2**40", "--threads", "2**1")
                        .out())
                .contains("generation 1099511627776");
        assertThat(Outcome.of("run", "--random", "8x8", "--seed", "2**5").out()).contains("seed 32");
        assertThat(Outcome.of("run", "block", "--threads", "2**31").err()).contains("past the limit");
    }
}
