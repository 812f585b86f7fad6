package org.lifestudio.workspace.tab;

import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.lifestudio.simulation.HistoryChange;
import org.lifestudio.simulation.history.Recording;
import org.lifestudio.storage.Bookmark;
import org.lifestudio.storage.RecoveryFolder;
import org.lifestudio.storage.RecoverySlot;
import org.lifestudio.storage.TabRecord;
import org.lifestudio.workspace.job.Scheduler;
import org.lifestudio.workspace.value.ListVariable;
import org.lifestudio.workspace.value.Value;

/** The tabs that can be brought back. Only their slots are kept, so their boards leave the memory. */
public final class ClosedTabs {
    private static final int MOST_UNSAVED = 100;
    private static final int MOST_OTHERS = 10;

    private final RecoveryFolder recovery;
    private final Scheduler scheduler;
    private final ListVariable<RecoverySlot> slots = new ListVariable<>();
    /** The copies of boards that open tabs have replaced, by the id of their last edit. */
    private final Map<Long, RecoverySlot> replaced = new HashMap<>();

    public ClosedTabs(List<RecoverySlot> found, RecoveryFolder recovery, Scheduler scheduler) {
        this.recovery = recovery;
        this.scheduler = scheduler;
        slots.set(found);
    }

    /** Returns the closed tabs, oldest first. */
    public Value<List<RecoverySlot>> slots() {
        return slots;
    }

    /** Returns the bookmarks of the last closed tab that had that file and any bookmarks. */
    List<Bookmark> bookmarksIn(Path file) {
        return slots.get().stream()
                .filter(slot -> slot.title().file().equals(Optional.of(file)))
                .map(RecoverySlot::bookmarks)
                .filter(bookmarks -> !bookmarks.isEmpty())
                .reduce((earlier, later) -> later)
                .orElse(List.of());
    }

    void add(RecoverySlot slot) {
        slot.offer(slot.tab().at(new TabRecord.Closed(Instant.now(), "")));
        slots.add(slot);
    }

    void remove(RecoverySlot slot) {
        slots.remove(slot);
        replaced.values().remove(slot);
    }

    /** Deletes a tab's files, unless it has been reopened. */
    void discard(RecoverySlot slot) {
        if (slots.contains(slot)) {
            remove(slot);
            slot.discard();
        }
    }

    /** Discards the oldest tabs past the limits. Each kind has its own, so that many Clears cannot push a closed tab out. */
    void trim() {
        Predicate<RecoverySlot> closed = slot -> slot.tab().replacedBy().isEmpty();
        Predicate<RecoverySlot> unsaved = RecoverySlot::holdsWork;
        discardBeyond(MOST_UNSAVED, closed.negate());
        discardBeyond(MOST_UNSAVED, closed.and(unsaved));
        discardBeyond(MOST_OTHERS, closed.and(unsaved.negate()));
    }

    /**
     * Keeps the unsaved board that a tab has just left, as by Clear, and drops the copy of one that it has gone back to, as by
     * Undo. The tab's controller calls this from its own thread.
     */
    void follow(HistoryChange change, RecoverySlot from) {
        Recording left = change.left();
        RecoverySlot copy =
                left != null && left.holdsUnsavedWork() ? recovery.keepReplaced(left, change.cause(), from) : null;
        long before = change.lastBefore();
        long after = change.lastAfter();
        scheduler.execute(() -> {
            Optional.ofNullable(replaced.get(after)).ifPresent(this::discard);
            if (copy != null) {
                replaced.put(before, copy);
                slots.add(copy);
                trim();
            }
        });
    }

    private void discardBeyond(int most, Predicate<RecoverySlot> kind) {
        List<RecoverySlot> alike = slots.get().stream().filter(kind).toList();
        alike.subList(0, Math.max(0, alike.size() - most)).forEach(this::discard);
    }
}
