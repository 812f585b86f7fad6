package org.lifestudio.ui.action;

import javafx.beans.property.ObjectProperty;

/** Actions that turn a setting on or off, or pick one of several values. */
final class ToggleActions {
    private ToggleActions() {}

    static Action flag(String id, String name, ObjectProperty<Boolean> flag) {
        return new Action(id, name, () -> flag.set(!flag.get())).selected(flag);
    }

    static <T> Action choice(String id, String name, ObjectProperty<T> property, T value) {
        return new Action(id, name, () -> property.set(value)).selected(property.map(value::equals));
    }
}
