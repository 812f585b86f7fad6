package org.lifestudio.simulation.history;

import java.nio.file.Path;
import org.lifestudio.format.Description;

/** The name and file of one board. All its moments share it, so undoing a stroke does not undo a rename or a save. */
public final class SaveState {
    private static final long NEVER = -1;

    private final long firstEra;
    private Origin origin;
    private long savedEra;

    SaveState(Origin origin, EditNode last) {
        this.origin = origin;
        firstEra = last.id();
        savedEra = origin.modified() ? NEVER : last.id();
    }

    public Origin origin(EditNode last) {
        return new Origin(origin.description(), origin.file(), savedEra != last.id());
    }

    public boolean covers(long era) {
        return era >= firstEra;
    }

    public void describe(Description description) {
        if (!description.equals(origin.description())) {
            origin = new Origin(description, origin.file(), true);
            savedEra = NEVER;
        }
    }

    public void saved(Path file, Description description, long era) {
        savedEra = description.equals(origin.description()) ? era : NEVER;
        origin = new Origin(origin.description(), file, false);
    }
}
