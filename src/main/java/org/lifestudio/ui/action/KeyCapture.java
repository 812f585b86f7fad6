package org.lifestudio.ui.action;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCharacterCombination;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.lifestudio.ui.control.Nodes;
import org.lifestudio.ui.control.Paragraph;
import org.lifestudio.workspace.value.Value;
import org.lifestudio.workspace.value.Variable;

/** The content of the dialog that takes a new key for an action, and says what else has that key. */
final class KeyCapture extends VBox {
    private final Action action;
    private final Keymap keymap;
    private final Variable<Optional<KeyCombination>> key = new Variable<>(Optional.empty());
    private final Button field = new Button("Press the new key");
    private final Label remark = Paragraph.of("", "key-remark");

    KeyCapture(Action action, Keymap keymap) {
        super(8);
        this.action = action;
        this.keymap = keymap;
        field.setId("keyField");
        field.setMnemonicParsing(false);
        field.setMaxWidth(Double.MAX_VALUE);
        Nodes.describe(field, "The new key", "While this has the focus, the key that you press is taken");
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        field.addEventFilter(KeyEvent.KEY_TYPED, this::typed);
        remark.setId("keyRemark");
        String now = keymap.text(action);
        getChildren()
                .addAll(
                        Dialogs.text("“" + action.plainName() + "” has " + (now.isEmpty() ? "no key" : now) + " now."),
                        field,
                        remark);
    }

    Value<Optional<KeyCombination>> key() {
        return key;
    }

    /** Waits for a key. Once one has been pressed and let go, the focus moves on, so that Enter and Tab work as usual. */
    void listen(Node next) {
        field.requestFocus();
        field.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            event.consume();
            if (key.get().isPresent() && !event.getCode().isModifierKey()) {
                next.requestFocus();
            }
        });
    }

    private void pressed(KeyEvent event) {
        event.consume();
        KeyCode code = event.getCode();
        if (code.isArrowKey() && !event.isAltDown() || code == KeyCode.F10) {
            key.set(Optional.empty());
            remark.setText(
                    code == KeyCode.F10
                            ? "F10 always opens the menus."
                            : "The arrows always move things. They can be used with Alt.");
        } else if (!code.isModifierKey() && code != KeyCode.UNDEFINED) {
            List<KeyCombination.Modifier> held = new ArrayList<>();
            if (event.isShortcutDown()) {
                held.add(KeyCombination.SHORTCUT_DOWN);
            } else if (event.isControlDown()) {
                held.add(KeyCombination.CONTROL_DOWN);
            }
            if (event.isAltDown()) {
                held.add(KeyCombination.ALT_DOWN);
            }
            if (event.isShiftDown()) {
                held.add(KeyCombination.SHIFT_DOWN);
            }
            take(new KeyCodeCombination(code, held.toArray(KeyCombination.Modifier[]::new)));
        }
    }

    /** Takes a sign such as ] as a character and not as a key, since keyboards put it on different keys. */
    private void typed(KeyEvent event) {
        event.consume();
        if (event.getCharacter().matches("[\\p{P}\\p{S}]") && event.isShortcutDown() == event.isAltDown()) {
            take(new KeyCharacterCombination(event.getCharacter()));
        }
    }

    private void take(KeyCombination pressed) {
        key.set(Optional.of(pressed));
        field.setText(Keymap.text(pressed));
        List<Action> others = keymap.conflicts(action, pressed);
        remark.setText(
                others.isEmpty()
                        ? "No other command has this key."
                        : "That is the key of "
                                + others.stream()
                                        .map(other -> "“" + other.plainName() + "”")
                                        .collect(Collectors.joining(" and "))
                                + ", which would lose it.");
        remark.pseudoClassStateChanged(PseudoClass.getPseudoClass("danger"), !others.isEmpty());
    }
}
