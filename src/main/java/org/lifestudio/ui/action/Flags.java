package org.lifestudio.ui.action;

import javafx.beans.property.ObjectProperty;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.model.Studio;

/** Actions that turn a setting on or off, or pick one of several values. */
final class Flags {
    private Flags() {}

    static Action action(Studio studio, String id, String name, Setting<Boolean> setting) {
        ObjectProperty<Boolean> flag = studio.preferences().property(setting);
        return new Action(id, name, () -> flag.set(!flag.get())).selected(flag);
    }

    static <T> Action choice(String id, String name, ObjectProperty<T> property, T value) {
        return new Action(id, name, () -> property.set(value)).selected(property.map(value::equals));
    }
}
