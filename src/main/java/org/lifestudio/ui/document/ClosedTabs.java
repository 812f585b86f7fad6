package org.lifestudio.ui.document;

import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.Description;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.storage.RecoveryFolder;
import org.lifestudio.storage.RecoverySlot;
import org.lifestudio.storage.Settings;
import org.lifestudio.storage.StoredBoard;
import org.lifestudio.storage.TabState;
import org.lifestudio.ui.service.Jobs;

/** Tabs that have been closed and can be brought back. Only their slots are kept, so their boards leave the memory. */
public final class ClosedTabs {
    private static final int MOST_UNSAVED = 100;
    private static final int MOST_OTHERS = 10;

    private final RecoveryFolder recovery;
    private final Jobs jobs;
    private final ObservableList<RecoverySlot> slots = FXCollections.observableArrayList();
    private CompletableFuture<Void> closing = CompletableFuture.completedFuture(null);

    public ClosedTabs(List<RecoverySlot> found, RecoveryFolder recovery, Jobs jobs) {
        this.recovery = recovery;
        this.jobs = jobs;
        slots.addAll(found);
    }

    /** Oldest first. */
    public ObservableList<RecoverySlot> slots() {
        return slots;
    }

    /** Adds the tabs of windows that have ended since this one began. */
    public void findOthers(Settings settings) {
        jobs.quietly(progress -> recovery.claimFree(settings), found -> slots.addAll(0, found), why -> {});
    }

    /** A save that is under way must still find the controller, so the tab ends after it. */
    void add(Document document) {
        RecoverySlot slot = document.slot();
        document.moveTo(new TabState.Closed(Instant.now()));
        document.controller().pause();
        slots.add(slot);
        closing = jobs.afterSaves(() -> {
            document.pauseAndWait();
            Snapshot last = document.controller().latest();
            document.board().end();
            Platform.runLater(() -> settle(slot, last));
        });
    }

    /** If the board cannot be read, the tab stays in the list. */
    <T> void read(RecoverySlot slot, Function<StoredBoard, T> prepare, Consumer<T> then) {
        CompletableFuture<Void> ended = closing;
        slots.remove(slot);
        jobs.open(
                "Reopening " + slot.state().title().name(),
                progress -> {
                    ended.join();
                    try {
                        return slot.read().map(prepare);
                    } catch (LifeException tooLarge) {
                        Platform.runLater(() -> slots.add(0, slot));
                        throw tooLarge;
                    }
                },
                read -> read.ifPresent(then));
    }

    private void settle(RecoverySlot slot, Snapshot last) {
        boolean blank = last.world().pattern().isEmpty()
                && last.origin().description().equals(Description.NONE)
                && last.origin().file() == null;
        if (blank && slots.remove(slot)) {
            slot.discard();
        }
        discardBeyond(MOST_UNSAVED, true);
        discardBeyond(MOST_OTHERS, false);
    }

    private void discardBeyond(int most, boolean modified) {
        List<RecoverySlot> alike = slots.stream()
                .filter(slot -> slot.state().title().modified() == modified)
                .toList();
        List<RecoverySlot> oldest = alike.subList(0, Math.max(0, alike.size() - most));
        oldest.forEach(RecoverySlot::discard);
        slots.removeAll(oldest);
    }
}
