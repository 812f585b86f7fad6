package org.lifestudio.workspace.script;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;
import org.lifestudio.core.cells.Cell;

/**
 * The keys and clicks that go to a script once it has called {@code getevent}. The window offers each one here first, except
 * Esc. Each method says whether a script took the event, in which case the window does nothing more with it.
 */
public final class ScriptEvents {
    /** A script that has stopped asking gets no more than this many waiting events. */
    private static final int MOST_WAITING = 1000;

    /** The modifier keys, in the order in which Golly lists them. */
    public enum Modifier {
        ALT,
        CMD,
        CTRL,

        SHIFT
    }

    public enum Button {
        LEFT,
        MIDDLE,
        RIGHT
    }

    private final Queue<String> waiting = new LinkedBlockingQueue<>(MOST_WAITING);
    private volatile boolean wanted;

    ScriptEvents() {}

    /**
     * @param key a character from ! to ~ with letters in lower case, or one of space, home, end, pageup, pagedown, help,
     *     insert, delete, tab, return, left, right, up, down and f1 to f24
     */
    public boolean keyPressed(String key, Set<Modifier> modifiers) {
        return offer("key " + key + " " + words(modifiers));
    }

    public boolean keyReleased(String key) {
        return offer("kup " + key);
    }

    public boolean mousePressed(Cell cell, Button button, Set<Modifier> modifiers) {
        return offer("click " + cell.x() + " " + cell.y() + " " + word(button) + " " + words(modifiers));
    }

    public boolean mouseReleased(Button button) {
        return offer("mup " + word(button));
    }

    /** Offers a turn of the wheel at a pixel of the board. */
    public boolean wheelTurned(boolean zoomsIn, int x, int y) {
        return offer((zoomsIn ? "zoomin " : "zoomout ") + x + " " + y);
    }

    public boolean fileDropped(Path file) {
        return offer("file " + file.toAbsolutePath());
    }

    /** Returns whether a script takes the events now. */
    public boolean areWanted() {
        return wanted;
    }

    /** Returns the oldest event or an empty string, and takes every event from now on. */
    String next() {
        wanted = true;
        return Objects.requireNonNullElse(waiting.poll(), "");
    }

    void release() {
        wanted = false;
        waiting.clear();
    }

    private boolean offer(String event) {
        return wanted && waiting.offer(event);
    }

    private static String words(Set<Modifier> modifiers) {
        return modifiers.isEmpty()
                ? "none"
                : modifiers.stream().sorted().map(ScriptEvents::word).collect(Collectors.joining());
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
