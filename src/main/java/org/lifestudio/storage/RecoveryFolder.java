package org.lifestudio.storage;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.Description;
import org.lifestudio.format.file.FileFault;
import org.lifestudio.simulation.history.Origin;

/** The slots that this window owns, in a folder that it shares with any others. */
public final class RecoveryFolder implements Closeable {
    /** A tab that was open, with its board. */
    public record Restored(RecoverySlot slot, StoredBoard board) {}

    /** What a launch finds: the open tabs in their order, and the closed ones, oldest first. */
    public record Found(List<Restored> open, List<RecoverySlot> closed) {}

    private final Path folder;
    private final StoredFiles files;
    private final Consumer<String> notices;
    private final List<RecoverySlot> slots = new CopyOnWriteArrayList<>();

    RecoveryFolder(Path folder, StoredFiles files, Consumer<String> notices) {
        this.folder = folder;
        this.files = files;
        this.notices = notices;
    }

    /** Touches no file yet. */
    public RecoverySlot newSlot(TabState state) {
        RecoverySlot slot = new RecoverySlot(folder, UUID.randomUUID().toString(), files, state);
        slots.add(slot);
        return slot;
    }

    /** Takes over every tab that no running window has. A board that is too large to read comes back as closed. */
    public Found restore(Settings settings) {
        List<Restored> open = new ArrayList<>();
        List<RecoverySlot> closed = new ArrayList<>();
        for (RecoverySlot slot : claimFree(settings)) {
            try {
                if (slot.state().place() instanceof TabState.Closed) {
                    closed.add(slot);
                } else {
                    slot.read().ifPresentOrElse(board -> open.add(new Restored(slot, board)), slot::discard);
                }
            } catch (BoardTooLargeException tooLarge) {
                notices.accept("“" + slot.state().title().name() + "” did not come back. " + tooLarge.getMessage()
                        + " It is kept as a closed tab, under File, Open recent.");
                slot.offer(slot.state().at(new TabState.Closed(Instant.now())));
                closed.add(slot);
            }
        }
        open.sort(Comparator.comparingLong(
                tab -> ((TabState.Open) tab.slot.state().place()).index()));
        closed.sort(Comparator.comparing(slot -> ((TabState.Closed) slot.state().place()).at()));
        return new Found(open, closed);
    }

    /** Takes over the tabs of windows that have ended, oldest first. */
    public synchronized List<RecoverySlot> claimFree(Settings settings) {
        List<RecoverySlot> claimed = new ArrayList<>();
        for (String id : unownedIds()) {
            RecoverySlot slot = new RecoverySlot(
                    folder, id, files, TabState.initial(new Origin(Description.NONE, null, true), settings.pace()));
            if (slot.claim()) {
                if (!slot.readState()) {
                    migrate(slot, settings);
                }
                if (slot.hasBoard()) {
                    claimed.add(slot);
                } else {
                    slot.discard();
                }
                slots.add(slot);
            }
        }
        return claimed;
    }

    /** Whether any tab, open or closed, has edits that are in no file. */
    public boolean isAnyAtRisk() {
        return slots.stream().anyMatch(RecoverySlot::isAtRisk);
    }

    @Override
    public void close() throws IOException {
        for (RecoverySlot slot : slots) {
            slot.release();
        }
    }

    List<RecoverySlot> slots() {
        return slots;
    }

    void write(RecoverySlot slot, long nanos, boolean lastChance) {
        try {
            if (slot.isDiscarded()) {
                slot.delete();
                slots.remove(slot);
            } else {
                slot.write(nanos, lastChance);
            }
        } catch (IOException fault) {
            throw new LifeException(folder + " cannot be written: " + FileFault.describe(fault), fault);
        }
    }

    private static void migrate(RecoverySlot slot, Settings settings) {
        try {
            slot.read().ifPresent(board -> slot.offer(TabState.ofVersion1(board, settings)));
        } catch (BoardTooLargeException tooLarge) {
            // It keeps the state of a new tab, and whoever reads its board is told.
        }
    }

    private List<String> unownedIds() {
        Set<String> owned = slots.stream().map(RecoverySlot::id).collect(Collectors.toSet());
        File[] found = Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0]);
        return Arrays.stream(found)
                .sorted(Comparator.comparingLong(File::lastModified))
                .map(File::getName)
                .filter(name -> name.endsWith(RecoverySlot.BOARD) || name.endsWith(RecoverySlot.LOCK))
                .map(name -> name.substring(0, name.lastIndexOf(RecoverySlot.BOARD)))
                .distinct()
                .filter(id -> !owned.contains(id))
                .toList();
    }
}
