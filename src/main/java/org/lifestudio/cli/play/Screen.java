package org.lifestudio.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.Display;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.NonBlockingReader;
import org.lifestudio.simulation.Pace;
import org.lifestudio.simulation.Snapshot;

/** A game in a terminal: it redraws in place, takes keys, and leaves the terminal as it found it. */
final class Screen {
    private static final int FRAME_MILLIS = 30;
    private static final int CTRL_C = 3;
    private static final int CTRL_D = 4;
    private static final int DELETE = 127;

    private final Terminal terminal;
    private final Game game;
    private final TextFrames frames = new TextFrames();
    private final Display display;
    private volatile boolean quit;
    private Size size = Size.of(0, 0);

    Screen(Terminal terminal, Game game) {
        this.terminal = terminal;
        this.game = game;
        display = new Display(terminal, false);
    }

    void play() throws IOException, InterruptedException {
        Attributes original = terminal.enterRawMode();
        Thread onKill = new Thread(() -> restore(original));
        Runtime.getRuntime().addShutdownHook(onKill);
        terminal.handle(Terminal.Signal.INT, signal -> quit = true);
        terminal.puts(Capability.cursor_invisible);
        terminal.puts(Capability.carriage_return);
        terminal.puts(Capability.clr_eol);
        try {
            animate();
        } finally {
            restore(original);
            Runtime.getRuntime().removeShutdownHook(onKill);
        }
    }

    private void animate() throws IOException, InterruptedException {
        Snapshot shown = game.await(0);
        draw(shown, "");
        Optional<String> ending = game.ending(shown);
        if (ending.isEmpty()) {
            // Play takes its first step at once, so wait one delay to let the start be seen.
            int key = terminal.reader().read(game.pace().delayMillis() + 1L);
            game.play();
            handleKey(key, true);
            draw(shown, keys(shown));
        }
        while (!quit && ending.isEmpty()) {
            Pace pace = game.pace();
            handleKey(terminal.reader().read(FRAME_MILLIS), shown.isRunning());
            Snapshot snapshot = game.await(0);
            boolean same = snapshot.sample().equals(shown.sample())
                    && snapshot.isRunning() == shown.isRunning()
                    && game.pace().equals(pace);
            shown = snapshot;
            if (!same || !size.equals(terminal.getSize())) {
                draw(shown, keys(shown));
            }
            ending = game.ending(shown);
        }
        draw(shown, ending.map(reason -> "Finished: " + reason + ".").orElse("Stopped."));
    }

    /** Acts on a key. The keys are the window's, and P and S stand in for Enter and Space. */
    private void handleKey(int key, boolean running) {
        switch (Character.toLowerCase(key)) {
            case '\r', '\n', 'p' -> {
                if (running) {
                    game.pause();
                } else {
                    game.play();
                }
            }
            case ' ', 's' -> game.step();
            case '\b', DELETE -> game.stepBack();
            case '+', '=' -> game.setDelay(game.pace().faster().delayMillis());
            case '-' -> game.setDelay(game.pace().slower().delayMillis());
            case 'q', CTRL_C, CTRL_D, NonBlockingReader.EOF -> quit = true;
            default -> {}
        }
    }

    private String keys(Snapshot snapshot) {
        return "Enter " + (snapshot.isRunning() ? "pause" : "play ") + "   Space step   Backspace back   +/- "
                + game.pace().delayMillis() + " ms   Q quit";
    }

    private void draw(Snapshot snapshot, String footer) {
        Size now = terminal.getSize();
        int columns = now.getColumns() > 1 ? now.getColumns() : 80;
        int rows = now.getRows() > 0 ? now.getRows() : 24;
        if (!now.equals(size) && size.getRows() > 0) {
            terminal.puts(Capability.clear_screen);
            display.reset();
        }
        size = now;
        display.resize(Size.of(columns, rows));
        // The last column and the last row stay free: writing there would wrap or scroll.
        List<String> lines = frames.fitted(
                snapshot, columns - 1, rows - 2, terminal.encoding().equals(UTF_8));
        lines.add(footer);
        List<AttributedString> screen = new ArrayList<>();
        for (String line : lines) {
            screen.add(new AttributedString(line.substring(0, Math.min(line.length(), columns - 1)) + "\n"));
        }
        display.update(screen, lines.size() * (columns + 1));
    }

    private void restore(Attributes original) {
        terminal.puts(Capability.cursor_normal);
        terminal.flush();
        terminal.setAttributes(original);
    }
}
