package org.lifestudio.ui.window;

import java.util.Optional;
import java.util.function.Consumer;

/** Writes all that autosave keeps, and then gives the reason if quitting would lose edits. */
public interface LastSave {
    void run(Consumer<Optional<String>> then);
}
