package org.lifestudio.cli.script;

import java.io.File;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.lifestudio.cli.console.Console;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.PatternFile;
import org.lifestudio.script.FileRequest;
import org.lifestudio.script.LayerUpdate;
import org.lifestudio.script.OpenedLayer;
import org.lifestudio.script.ScriptHost;
import org.lifestudio.script.ScriptMessage;

/** Stands in for the window: it keeps the layers and a clipboard of its own, prints messages and answers questions. */
final class TerminalHost implements ScriptHost {
    private final OpenedLayer first;
    private final Queue<String> answers;
    private final Console console;

    private final Map<Integer, PatternFile> layers = new HashMap<>();
    private int current;
    private String shown = "";
    private @Nullable String clipboard;
    private boolean warnedOfEvents;

    TerminalHost(OpenedLayer first, List<String> answers, Console console) {
        this.first = first;
        this.answers = new ArrayDeque<>(answers);
        this.console = console;

        layers.put(0, new PatternFile(first.world(), first.description()));
    }

    /** Returns the board of the layer that the script ended on. */
    PatternFile result() {
        return Objects.requireNonNull(layers.get(current));
    }

    String shown() {
        return shown;
    }

    @Nullable
    String clipboardIfSet() {
        return clipboard;
    }

    @Override
    public OpenedLayer open(int id) {
        return first;
    }

    @Override
    public void update(LayerUpdate update) {
        update.changed().forEach(layer -> layers.put(layer.id(), new PatternFile(layer.now(), layer.description())));
        current = update.current();
    }

    @Override
    public void show(String message) {
        shown = message;
    }

    @Override
    public void complain(String message) {
        message.lines().forEach(console::note);
    }

    @Override
    public String choose(ScriptMessage message) {
        List<String> buttons = message.buttons();
        if (buttons.size() == 1) {
            complain(message.text());
            return buttons.get(0);
        }
        String answer = askText("", message.text() + " (" + String.join(", ", buttons) + ")", buttons.get(0));
        return buttons.stream()
                .filter(answer::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new LifeException(
                        "The answer must be one of " + String.join(", ", buttons) + ", and not " + answer + "."));
    }

    @Override
    public String askText(String title, String question, String suggestion) {
        if (!answers.isEmpty()) {
            return answers.remove();
        }
        if (!console.isInteractive()) {
            throw new LifeException("No --answer is left for the question \"" + question.strip() + "\"");
        }
        complain(question + (suggestion.isEmpty() ? "" : " [" + suggestion + "]"));
        String line = console.readLine();
        if (line == null) {
            throw new CancellationException();
        }
        return line.isEmpty() ? suggestion : line;
    }

    /** A relative answer starts in the folder in which the user typed it, and not in the script's. */
    @Override
    public String chooseFile(FileRequest request) {
        String answer = askText("", request.title(), request.name());
        return answer.isEmpty() ? "" : new File(answer).getAbsolutePath();
    }

    @Override
    public String clipboard() {
        return Objects.requireNonNullElse(clipboard, "");
    }

    @Override
    public void setClipboard(String text) {
        clipboard = text;
    }

    @Override
    public String nextEvent() {
        if (!warnedOfEvents) {
            console.warn("getevent", "There is no window, so no key or click will come. Ctrl+C stops the script.");
            warnedOfEvents = true;
        }
        return "";
    }

    @Override
    public void releaseEvents() {
        // No events were taken.
    }

    @Override
    public void handleEvent(String event) {
        // An event only works the window's controls, and there are none.
    }

    @Override
    public String pointer() {
        throw new LifeException("There is no window, and so no mouse. Run this script in the window.");
    }
}
