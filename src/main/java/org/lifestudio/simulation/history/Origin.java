package org.lifestudio.simulation.history;

import java.math.BigInteger;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lifestudio.format.Description;

/**
 * What the board is called and where it is kept.
 *
 * @param file where Save writes; null if it has not been opened from or saved to a file
 * @param modified whether it has been edited since then; running it does not count
 */
public record Origin(Description description, @Nullable FileLink file, boolean modified) {
    public static final Origin UNTITLED = new Origin(Description.NONE, null, false);

    private static final int LONGEST_NAME = 120;

    public static Origin named(String name) {
        return new Origin(Description.named(name), null, false);
    }

    /**
     * Returns the origin at a generation. A generation before the file's own is not in the file, so it counts as
     * modified.
     */
    public Origin at(BigInteger generation) {
        return file != null && generation.compareTo(file.generation()) < 0 ? new Origin(description, file, true) : this;
    }

    /** Returns a name that is short enough for a title, whatever the file holds. */
    public String name() {
        String name = description.name().strip();
        if (name.isEmpty()) {
            return file == null ? "Untitled" : file.name();
        }
        return name.codePoints()
                .limit(LONGEST_NAME)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }
}
