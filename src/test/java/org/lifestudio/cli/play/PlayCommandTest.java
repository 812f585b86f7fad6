package org.lifestudio.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.core.Pictures.GLIDER;
import static org.lifestudio.core.Pictures.torus;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.Size;
import org.jline.terminal.impl.LineDisciplineTerminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.lifestudio.cli.Outcome;
import org.lifestudio.cli.console.Console;
import org.lifestudio.cli.console.ProgressLine;
import org.lifestudio.cli.console.Values;
import org.lifestudio.cli.play.TextPicture.Glyphs;
import org.lifestudio.core.Grid;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;

@Timeout(60)
class PlayCommandTest {
    private static final List<Glyphs> UNICODE = List.of(Glyphs.BLOCKS, Glyphs.HALF_BLOCKS, Glyphs.BRAILLE);

    @Test
    void aPipeGetsEveryGenerationAsAPlainFrame() {
        assertThat(Outcome.of("play", "blinker", "--size", "5x5", "-g", 1)).isEqualTo(new Outcome(0, """
                ! Generation 0   Alive 3 (12.0%)   +0 -0
                .....
                .....
                ..OOO
                .....
                .....
                ! Generation 1   Alive 3 (12.0%)   +2 -2
                .....
                ...O.
                ...O.
                ...O.
                .....
                ! Finished: it has played the generations that were asked for.
                """, ""));
    }

    @Test
    void itEndsByItselfAndSaysWhy() {
        assertThat(Outcome.of("play", "block", "--delay", 0).out()).endsWith("no longer changes.\n");
        assertThat(Outcome.of("play", "diehard", "--delay", 0).out().lines())
                .endsWith("! Finished: every cell has died.")
                .filteredOn(line -> line.startsWith("! Generation"))
                .hasSize(131);
    }

    @Test
    void aSeedRepeatsTheGame() {
        assertThat(Outcome.of("play", "--seed", 3, "-g", 5)).isEqualTo(Outcome.of("play", "--seed", 3, "-g", 5));
    }

    @Test
    void aQuestionIsAskedUntilTheAnswerWillDo() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Console console =
                new Console(InputStream.nullInputStream(), new PrintStream(out, true, UTF_8), System.err, () -> false);
        Supplier<String> keyboard = List.of("big", " 9 x 7", "").iterator()::next;

        assertThat(PlayCommand.ask("Size", "4x3", Values::torus, keyboard, console))
                .isEqualTo(Grid.torus(9, 7));
        assertThat(PlayCommand.ask("Size", "4x3", Values::torus, keyboard, console))
                .isEqualTo(Grid.torus(4, 3));
        assertThat(out.toString(UTF_8)).startsWith("Size [4x3]: big is not a size");
    }

    @Test
    void aBoardIsDrawnAsLargeAsFits() {
        Box area = new Box(0, 0, 3, 3);

        assertThat(TextPicture.fitting(area, 6, 3, UNICODE).draw(GLIDER)).containsExactly("  ██  ", "    ██", "██████");
        assertThat(TextPicture.fitting(area, 5, 3, UNICODE).draw(GLIDER)).containsExactly(" ▀▄", "▀▀▀");
        assertThat(TextPicture.fitting(area, 2, 1, UNICODE).draw(GLIDER)).containsExactly("⠬⠆");
    }

    @Test
    void aBoardLargerThanTheTerminalIsScaledDownWithoutBeingExpanded() {
        long side = 1L << 40;
        Pattern cells = Pattern.filled(new Box(0, 0, side, side)).union(GLIDER.moved(2 * side + 9, side + 9));

        assertThat(TextPicture.fitting(new Box(0, 0, 3 * side, 2 * side), 3, 2, List.of(Glyphs.ASCII))
                        .draw(cells))
                .containsExactly("O..", "..O");
    }

    @Test
    void keysPauseAndStepAndCtrlCRestoresTheTerminal() throws Exception {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        try (LineDisciplineTerminal terminal = new LineDisciplineTerminal("test", "xterm", screen, UTF_8);
                Game game = new Game(torus(".O...\n..O..\nOOO..\n.....\n....."), 5000, null)) {
            terminal.setSize(Size.of(80, 24));
            FutureTask<Void> playing = new FutureTask<>(() -> {
                new Screen(terminal, game).play();
                return null;
            });
            new Thread(playing).start();
            awaitText("Generation 0", screen);
            assertThat(terminal.getAttributes().getLocalFlag(LocalFlag.ECHO)).isFalse();

            type("p", terminal);
            awaitText("play", screen);
            long paused = game.await(0).world().generation().longValue();
            type("   ", terminal);
            while (game.await(10).world().generation().longValue() < paused + 3) {
                Thread.sleep(5);
            }
            type("\u0003", terminal);
            playing.get();

            assertThat(game.await(0).world().generation()).isEqualTo(paused + 3);
            assertThat(game.await(0).isRunning()).isFalse();
            assertThat(screen.toString(UTF_8)).contains("██", "Stopped.").endsWith("\u001b[?25h");
            assertThat(terminal.getAttributes().getLocalFlag(LocalFlag.ECHO)).isTrue();
        }
    }

    @Test
    void progressShowsAfterASecondOnATerminalAndIsWiped() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        AtomicLong clock = new AtomicLong();
        ProgressLine line = new ProgressLine(new PrintStream(err, true, UTF_8), () -> true, clock::get);
        Progress progress = line.start("Go");

        progress.at(0.1);
        clock.set(1_000_000_000);
        progress.at(0.5);
        line.clear();

        assertThat(err.toString(UTF_8)).isEqualTo("\rGo 50%\r      \r");
    }

    private static void type(String keys, LineDisciplineTerminal terminal) throws IOException {
        terminal.processInputBytes(keys.getBytes(UTF_8));
    }

    private static void awaitText(String text, ByteArrayOutputStream screen) throws InterruptedException {
        while (!screen.toString(UTF_8).contains(text)) {
            Thread.sleep(5);
        }
    }
}
