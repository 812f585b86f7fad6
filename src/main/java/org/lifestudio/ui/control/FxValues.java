package org.lifestudio.ui.control;

import javafx.beans.value.ObservableValue;
import org.lifestudio.workspace.value.Value;

/** Lets the workspace's values be computed from JavaFX's. */
public final class FxValues {
    private FxValues() {}

    /** Returns a workspace value that follows a JavaFX one, which must never hold null. */
    public static <T> Value<T> of(ObservableValue<T> value) {
        return Value.of(value::getValue, listener -> value.subscribe((was, now) -> listener.run())::unsubscribe);
    }
}
