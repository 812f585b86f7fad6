package org.lifestudio.ui.action;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.simulation.Takeover;
import org.lifestudio.workspace.edit.Pointer;
import org.lifestudio.workspace.edit.Tool;
import org.lifestudio.workspace.script.ScriptEvents;
import org.lifestudio.workspace.script.Scripts;
import org.lifestudio.workspace.tab.ActiveTab;
import org.lifestudio.workspace.tab.Camera;
import org.lifestudio.workspace.user.Notices;

/** Gives the keys and clicks on the board to a script that has asked for them, and handles those that it hands back. */
public final class ScriptInput {
    /** A script may hand back the keys of these actions, which change no board. */
    private static final Set<String> HARMLESS =
            Set.of("zoomIn", "zoomOut", "fit", "follow", "gridLines", "labels", "fullScreen", "faster", "slower");

    private static final int PAN_PIXELS = 48;

    private static final Map<KeyCode, String> NAMED_KEYS = Map.ofEntries(
            Map.entry(KeyCode.SPACE, "space"),
            Map.entry(KeyCode.HOME, "home"),
            Map.entry(KeyCode.END, "end"),
            Map.entry(KeyCode.PAGE_UP, "pageup"),
            Map.entry(KeyCode.PAGE_DOWN, "pagedown"),
            Map.entry(KeyCode.HELP, "help"),
            Map.entry(KeyCode.INSERT, "insert"),
            Map.entry(KeyCode.DELETE, "delete"),
            Map.entry(KeyCode.BACK_SPACE, "delete"),
            Map.entry(KeyCode.TAB, "tab"),
            Map.entry(KeyCode.ENTER, "return"),
            Map.entry(KeyCode.LEFT, "left"),
            Map.entry(KeyCode.RIGHT, "right"),
            Map.entry(KeyCode.UP, "up"),
            Map.entry(KeyCode.DOWN, "down"));

    private final ActiveTab active;
    private final Pointer pointer;
    private final Actions actions;
    private final Notices notices;
    private boolean tookPress;

    public ScriptInput(ActiveTab active, Pointer pointer, Actions actions, Notices notices) {
        this.pointer = pointer;
        this.notices = notices;
        this.active = active;
        this.actions = actions;
    }

    /** Listens on the scene, so that a script comes before the window's own keys. */
    public void install(Scene scene, Node board, Scripts scripts, BooleanSupplier stopScript) {
        ScriptEvents events = scripts.events();
        scene.addEventFilter(KeyEvent.ANY, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                consumeIf(event.getEventType() == KeyEvent.KEY_PRESSED && stopScript.getAsBoolean(), event);
            } else if (events.areWanted() && board.equals(scene.getFocusOwner())) {
                event.consume();
                offer(event, events);
            }
        });
        board.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            Camera camera = active.camera();
            Cell cell =
                    camera.viewport().cellAt(event.getX() * camera.pixelRatio(), event.getY() * camera.pixelRatio());
            board.requestFocus();
            tookPress = events.mousePressed(
                    cell,
                    button(event),
                    modifiers(event.isAltDown(), event.isControlDown(), event.isMetaDown(), event.isShiftDown()));
            boolean refused = !tookPress
                    && event.isPrimaryButtonDown()
                    && pointer.tool().get() != Tool.PAN
                    && scripts.worksOnFront().get();
            if (refused) {
                notices.tell(Takeover.REFUSAL);
            }
            consumeIf(tookPress || refused, event);
        });
        board.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (tookPress) {
                events.mouseReleased(button(event));
                event.consume();
            }
        });
        board.addEventFilter(ScrollEvent.SCROLL, event -> {
            double ratio = active.camera().pixelRatio();
            consumeIf(
                    event.getDeltaY() != 0
                            && events.wheelTurned(
                                    event.getDeltaY() > 0, (int) (event.getX() * ratio), (int) (event.getY() * ratio)),
                    event);
        });
    }

    /** Zooms or pans for an event that a script has no use for, or runs its key's action if that changes no board. */
    void handle(String event) {
        List<String> words = List.of(event.strip().split("\\s+"));
        if (event.matches("zoom(in|out) -?\\d{1,9} -?\\d{1,9}")) {
            active.camera()
                    .zoomOneNotch(
                            event.startsWith("zoomin"), Integer.parseInt(words.get(1)), Integer.parseInt(words.get(2)));
        } else if (words.size() == 3 && words.get(0).equals("key")) {
            String key = words.get(1);
            switch (key) {
                case "left", "right" -> active.camera().drag(key.equals("left") ? PAN_PIXELS : -PAN_PIXELS, 0);
                case "up", "down" -> active.camera().drag(0, key.equals("up") ? PAN_PIXELS : -PAN_PIXELS);
                default ->
                    actions.withKey(keys -> words.get(2).equals("none")
                                    && Keymap.text(keys).equalsIgnoreCase(key))
                            .filter(action -> HARMLESS.contains(action.id()))
                            .ifPresent(Action::run);
            }
        }
    }

    /** A sign such as > is known only once it has been typed. Every other key is known by its code. */
    private static void offer(KeyEvent event, ScriptEvents events) {
        KeyCode code = event.getCode();
        if (event.getEventType() == KeyEvent.KEY_TYPED) {
            if (event.getCharacter().matches("[!-~&&[^a-zA-Z]]")) {
                events.keyPressed(
                        event.getCharacter(),
                        modifiers(event.isAltDown(), event.isControlDown(), event.isMetaDown(), false));
            }
            return;
        }
        Optional<String> name = code.isLetterKey() || code.isFunctionKey()
                ? Optional.of(code.getName().toLowerCase(Locale.ROOT))
                : Optional.ofNullable(NAMED_KEYS.get(code));
        if (event.getEventType() == KeyEvent.KEY_PRESSED) {
            name.ifPresent(key -> events.keyPressed(
                    key, modifiers(event.isAltDown(), event.isControlDown(), event.isMetaDown(), event.isShiftDown())));
        } else {
            name.or(() -> Optional.of(event.getText()).filter(text -> text.matches("[!-~]")))
                    .ifPresent(events::keyReleased);
        }
    }

    private static Set<ScriptEvents.Modifier> modifiers(boolean alt, boolean control, boolean command, boolean shift) {
        return Map.of(
                        ScriptEvents.Modifier.ALT,
                        alt,
                        ScriptEvents.Modifier.CTRL,
                        control,
                        ScriptEvents.Modifier.CMD,
                        command,
                        ScriptEvents.Modifier.SHIFT,
                        shift)
                .entrySet()
                .stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    private static ScriptEvents.Button button(MouseEvent event) {
        return switch (event.getButton()) {
            case SECONDARY -> ScriptEvents.Button.RIGHT;
            case MIDDLE -> ScriptEvents.Button.MIDDLE;
            default -> ScriptEvents.Button.LEFT;
        };
    }

    private static void consumeIf(boolean taken, Event event) {
        if (taken) {
            event.consume();
        }
    }
}
