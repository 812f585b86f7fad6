package org.lifestudio.ui.action;

import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** On AZERTY the row of digits gives symbols, and digits only with Shift. Either way it works the shortcuts. */
final class DigitRow {
    private static final String AZERTY = "à&é\"'(";

    private DigitRow() {}

    /** The same press as it would come from a QWERTY keyboard. */
    static Optional<KeyEvent> asDigit(KeyEvent event) {
        String text = event.getText();
        int digit = text.length() != 1 ? -1 : (event.isShiftDown() ? "012345" : AZERTY).indexOf(text);
        return digit < 0 || !event.isShortcutDown()
                ? Optional.empty()
                : Optional.of(new KeyEvent(
                        KeyEvent.KEY_PRESSED,
                        "",
                        "",
                        KeyCode.valueOf("DIGIT" + digit),
                        false,
                        event.isControlDown(),
                        event.isAltDown(),
                        event.isMetaDown()));
    }
}
