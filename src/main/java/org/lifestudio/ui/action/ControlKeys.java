package org.lifestudio.ui.action;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextArea;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.lifestudio.ui.control.Nodes;

/** The keys that people expect of a control that has the focus, where JavaFX does something else. */
final class ControlKeys {
    private ControlKeys() {}

    static Optional<Runnable> handlerOf(KeyEvent event, @Nullable Node focused) {
        KeyCode code = event.getCode();
        if (focused instanceof TextArea && code == KeyCode.TAB && !event.isControlDown()) {
            return Optional.of(() -> Nodes.tabFrom(focused, event.isShiftDown()));
        }
        if (focused instanceof ComboBox<?> box
                && box.isFocusVisible()
                && (code == KeyCode.SPACE || code == KeyCode.F4 || code.isArrowKey() && event.isAltDown())) {
            return Optional.of(box::show);
        }
        if (focused instanceof ToggleButton choice
                && choice.isFocusVisible()
                && choice.getToggleGroup() != null
                && code.isArrowKey()
                && !event.isAltDown()) {
            return Optional.of(() -> chooseNeighbour(choice, code == KeyCode.LEFT || code == KeyCode.UP));
        }
        return Optional.empty();
    }

    /** Presses the next button of a group, and moves the focus to it. JavaFX would only light it, and lose the focus ring. */
    private static void chooseNeighbour(ToggleButton choice, boolean backwards) {
        List<Toggle> group = choice.getToggleGroup().getToggles();
        int index = group.indexOf(choice) + (backwards ? -1 : 1);
        if (index >= 0 && index < group.size()) {
            ((ToggleButton) group.get(index)).fire();
            Nodes.tabFrom(choice, backwards);
        }
    }
}
