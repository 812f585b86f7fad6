package org.lifestudio.ui.action;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCharacterCombination;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.PopupWindow;
import javafx.stage.Window;

/**
 * Sends each key to a control or to an action. A text field keeps what it types and edits with; a control reached by Tab
 * keeps the keys that work it; a control that was only clicked keeps nothing.
 */
public final class Keyboard {
    /** The style class of an answer to a question. The arrow keys lead to the first, and it then keeps them. */
    public static final String CHOICE = "task-choice";

    private static final Set<KeyCode> TEXT_SHORTCUTS =
            EnumSet.of(KeyCode.A, KeyCode.C, KeyCode.V, KeyCode.X, KeyCode.SPACE, KeyCode.BACK_SPACE);

    private final Scene scene;
    private final Actions actions;
    private final Node board;
    private final ArrowKeys arrows;
    /**
     * Whether a popup is open. It stays true to the end of the event that closes one, so that Esc does not also stop
     * the run.
     */
    private boolean popupOpen;

    /** Whether the last key event was the press of a letter with Alt. */
    private boolean altLetterDown;

    private Keyboard(Scene scene, Actions actions, ArrowKeys arrows, Node board) {
        this.scene = scene;
        this.actions = actions;
        this.board = board;
        this.arrows = arrows;
    }

    /** Takes over the keys of a scene that has its window. */
    public static void install(Scene scene, Actions actions, ArrowKeys arrows, Node board) {
        Keyboard keyboard = new Keyboard(scene, actions, arrows, board);
        InvalidationListener popups = windows -> keyboard.watchPopups();
        scene.getProperties().put(Keyboard.class, popups);
        Window.getWindows().addListener(new WeakInvalidationListener(popups));
        // The filters are on the root, so that the menu bar, which listens on the scene, gets the keys first after F10.
        scene.getRoot().addEventFilter(KeyEvent.KEY_PRESSED, keyboard::pressed);
        scene.getRoot().addEventFilter(KeyEvent.KEY_TYPED, keyboard::typed);
        scene.addEventHandler(KeyEvent.KEY_PRESSED, keyboard::keepFromMenus);
        scene.getWindow().addEventFilter(KeyEvent.ANY, keyboard::keepMenuOpen);
        scene.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> Platform.runLater(keyboard::returnFocus));
    }

    private void watchPopups() {
        // A tooltip would otherwise consume the Esc that closes it.
        Window.getWindows().forEach(window -> {
            if (window instanceof Tooltip tooltip) {
                tooltip.setConsumeAutoHidingEvents(false);
            }
        });
        popupOpen |= isPopupOpen();
        Platform.runLater(() -> {
            boolean closed = popupOpen && !isPopupOpen();
            popupOpen = isPopupOpen();
            if (closed && !isReachedByKeyboard()) {
                returnFocus();
            }
        });
    }

    private void pressed(KeyEvent event) {
        KeyCode code = event.getCode();
        if (popupOpen) {
            return;
        }
        if (code == KeyCode.ESCAPE && !board.isFocused()) {
            Platform.runLater(board::requestFocus); // This waits, so that a field can first drop what was typed.
            if (isTyping()) {
                return;
            }
        }
        ControlKeys.handlerOf(event, scene.getFocusOwner())
                .or(() -> isKept(event) ? Optional.empty() : handlerOf(event))
                .ifPresent(handler -> run(handler, event));
    }

    private Optional<Runnable> handlerOf(KeyEvent event) {
        KeyCode code = event.getCode();
        if (code.isArrowKey() && !event.isAltDown()) {
            return Optional.of(() -> arrows.press(event));
        }
        return actionOf(event)
                .or(() -> DigitRow.asDigit(event).flatMap(this::actionOf))
                .map(action -> action::run);
    }

    private Optional<Action> actionOf(KeyEvent event) {
        return actions.withKey(keys -> keys instanceof KeyCodeCombination && keys.match(event));
    }

    private void typed(KeyEvent event) {
        // Ctrl with + changes the text size, so it is not a typed +. AltGr, which types ] on many keyboards, arrives as
        // Ctrl with Alt.
        boolean shortcut = event.isShortcutDown() && !event.isAltDown();
        if (!isTyping() && !isPopupOpen() && !shortcut) {
            actions.withKey(keys -> keys instanceof KeyCharacterCombination typed
                            && typed.getCharacter().equals(event.getCharacter()))
                    .ifPresent(action -> run(action::run, event));
        }
    }

    /** Stops a shortcut from firing a menu item. Menu items have accelerators only to display them. */
    private void keepFromMenus(KeyEvent event) {
        actions.withKey(keys -> keys.match(event)).ifPresent(action -> event.consume());
    }

    /** Hides a release of Alt that comes while the F of Alt+F is still down, at which JavaFX would close the menu again. */
    private void keepMenuOpen(KeyEvent event) {
        if (altLetterDown && event.getCode() == KeyCode.ALT) {
            event.consume();
        }
        if (event.getEventType() != KeyEvent.KEY_TYPED) {
            altLetterDown = event.getEventType() == KeyEvent.KEY_PRESSED
                    && event.isAltDown()
                    && event.getCode().isLetterKey();
        }
    }

    private static void run(Runnable handler, KeyEvent event) {
        event.consume();
        handler.run();
    }

    private boolean isKept(KeyEvent event) {
        KeyCode code = event.getCode();
        if (scene.getFocusOwner() instanceof TextInputControl field) {
            if (code == KeyCode.TAB) {
                return field instanceof TextArea || !event.isControlDown(); // Ctrl+Tab is the way out of a text area.
            }
            boolean undoes = (code == KeyCode.Z || code == KeyCode.Y) && (field.isUndoable() || field.isRedoable());
            return event.isShortcutDown()
                    ? undoes || TEXT_SHORTCUTS.contains(code) || code.isArrowKey()
                    : !code.isFunctionKey() && !(event.isAltDown() && (code == KeyCode.UP || code == KeyCode.DOWN));
        }
        boolean presses = (code == KeyCode.ENTER || code == KeyCode.SPACE) && !event.isShortcutDown();
        boolean travels = code == KeyCode.TAB && !event.isControlDown() && !board.isFocused();
        return travels || isReachedByKeyboard() && (code.isArrowKey() && !event.isAltDown() || presses);
    }

    private boolean isReachedByKeyboard() {
        Node owner = scene.getFocusOwner();
        return owner != null
                && !owner.equals(board)
                && (owner.isFocusVisible()
                        || owner instanceof ListView
                        || owner.getStyleClass().contains(CHOICE));
    }

    private boolean isTyping() {
        return scene.getFocusOwner() instanceof TextInputControl;
    }

    private static boolean isPopupOpen() {
        return Window.getWindows().stream()
                .anyMatch(window -> window instanceof PopupWindow && !(window instanceof Tooltip));
    }

    private void returnFocus() {
        if (!isTyping() && !isPopupOpen() && !(scene.getFocusOwner() instanceof ListView)) {
            board.requestFocus();
        }
    }
}
