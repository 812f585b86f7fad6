package org.lifestudio.script.api;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.script.ScriptEnd;
import org.lifestudio.script.ScriptMessage;

/** The functions that talk to the user, read keys and clicks, tell the time and end the script. */
final class UserFunctions {
    /** Searches poll for a key after every trial, so once the host has no event it is not asked again for this long. */
    private static final long QUIET_NANOS = 5_000_000;

    /** A sleeping script looks for a stop this often. */
    private static final long NAP_NANOS = 10_000_000;

    private final ScriptSession session;
    private final long started = System.nanoTime();
    private long quietUntil = started;

    UserFunctions(ScriptSession session) {
        this.session = session;
    }

    void addTo(FunctionTable table) {
        table.action("show", call -> session.show(call.text(0)));
        table.action("settitle", call -> session.show(call.text(0)));
        table.action("error", call -> session.host().complain(call.text(0)));
        table.action("note", this::tell);
        table.action("warn", this::tell);
        table.query(
                "getstring",
                call -> session.ask(host -> host.askText(call.text(2, ""), call.text(0), call.text(1, ""))));
        table.query(
                "savechanges",
                call -> choose(call, List.of("Yes", "No", "Cancel")).toLowerCase(Locale.ROOT));
        table.query(
                "query",
                call -> choose(call, List.of(call.text(2, "Yes"), call.text(3, "No"), call.text(4, "Cancel"))));
        table.query("getclipstr", call -> session.host().clipboard());
        table.action("setclipstr", call -> session.host().setClipboard(call.text(0)));
        table.query("getevent", call -> call.flag(0, true) ? nextEvent() : releaseEvents());
        table.action("doevent", call -> handle(call.text(0)));
        table.query("getkey", call -> character(nextEvent()));
        table.action("dokey", call -> handle(call.text(0).isBlank() ? "" : "key " + call.text(0) + " none"));
        table.query("getxy", call -> session.host().pointer());
        table.query("os", call -> system());
        table.query("millisecs", call -> (System.nanoTime() - started) / 1e6);
        table.action("sleep", call -> sleep(call.number(0)));
        // In Golly this puts off events and Esc. Here a script has its own boards, and can always be stopped.
        table.action("check", call -> {});
        table.action("continue", call -> {
            if (!call.text(0, "").isEmpty()) {
                session.endWith(ScriptEnd.failed(call.text(0)));
            }
        });
        table.action("exit", call -> {
            session.endWith(new ScriptEnd(ScriptEnd.Kind.DONE, call.text(0, "")));
            throw new CancellationException();
        });
        table.lacking("help", "Life Studio has no help window for scripts.");
        table.lacking("sound", "Life Studio plays no sounds.");
    }

    private void tell(ScriptCall call) {
        session.ask(host -> host.choose(new ScriptMessage(call.text(0), List.of("OK"), call.flag(1, true))));
    }

    private String choose(ScriptCall call, List<String> labels) {
        String text = (call.text(0) + "\n\n" + call.text(1, "")).strip();
        List<String> buttons = labels.stream().filter(label -> !label.isEmpty()).toList();
        if (buttons.isEmpty()) {
            throw new LifeException("At least one button needs a label.");
        }
        return session.ask(host -> host.choose(new ScriptMessage(text, buttons, false)));
    }

    private String nextEvent() {
        if (System.nanoTime() - quietUntil < 0) {
            return "";
        }
        String event = session.host().nextEvent();
        quietUntil = System.nanoTime() + (event.isEmpty() ? QUIET_NANOS : 0);
        return event;
    }

    private String releaseEvents() {
        session.host().releaseEvents();
        quietUntil = System.nanoTime();
        return "";
    }

    private void handle(String event) {
        if (!event.isEmpty()) {
            session.host().handleEvent(event);
        }
    }

    /** Returns the character that an event types, or an empty string. */
    private static String character(String event) {
        String[] words = event.split(" ", -1);
        if (!words[0].equals("key")) {
            return "";
        }
        String typed = Map.of("space", " ", "return", "\r", "tab", "\t")
                .getOrDefault(words[1], words[1].length() == 1 ? words[1] : "");
        return event.endsWith("shift") ? typed.toUpperCase(Locale.ROOT) : typed;
    }

    private static String system() {
        String name = System.getProperty("os.name");
        return name.startsWith("Windows") ? "Windows" : name.startsWith("Mac") ? "Mac" : "Linux";
    }

    private void sleep(double millis) {
        long from = System.nanoTime();
        long nanos = (long) (millis * 1e6);
        for (long left = nanos; left > 0 && !session.isStopping(); left = nanos - (System.nanoTime() - from)) {
            LockSupport.parkNanos(Math.min(left, NAP_NANOS));
        }
    }
}
