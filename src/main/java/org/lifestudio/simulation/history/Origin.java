package org.lifestudio.simulation.history;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.lifestudio.format.Description;

/**
 * What the board is called and where it is kept.
 *
 * @param file where Save writes; null if it has not been opened from or saved to a file
 * @param modified whether it has been edited since then; running it does not count
 */
public record Origin(Description description, @Nullable Path file, boolean modified) {
    public static final Origin UNTITLED = new Origin(Description.NONE, null, false);

    public static Origin named(String name) {
        return new Origin(Description.named(name), null, false);
    }

    public String name() {
        if (!description.name().isBlank()) {
            return description.name().strip();
        }
        return file == null ? "Untitled" : String.valueOf(file.getFileName());
    }
}
