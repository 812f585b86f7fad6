package org.lifestudio.storage;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.HeapShare;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Revision;

/**
 * One tab's place on disk. The tab offers each new board and state, from any thread and at no cost, and autosave writes
 * them later. A board stays in memory only until it has been written.
 */
public final class RecoverySlot {
    static final String BOARD = ".board";
    static final String LOCK = BOARD + ".lock";
    private static final String STATE = ".tab";
    private static final long NANOS_WHILE_RUNNING = Duration.ofSeconds(30).toNanos();

    /** Stands for a board without holding its cells. */
    private record Fingerprint(Revision revision, Origin origin, BigInteger generation) {
        static Fingerprint of(Snapshot snapshot) {
            return new Fingerprint(
                    snapshot.revision(), snapshot.origin(), snapshot.world().generation());
        }

        boolean hasSameEdits(Fingerprint other) {
            return revision.equals(other.revision) && origin.equals(other.origin);
        }
    }

    private final Path folder;
    private final String id;
    private final StoredFiles files;
    private final AtomicReference<@Nullable Snapshot> unwritten = new AtomicReference<>();
    private volatile TabState state;
    private volatile boolean discarded;
    private volatile @Nullable Fingerprint writtenBoard;
    private @Nullable TabState writtenState;
    private long writtenAt;
    private @Nullable RecoveryLock lock;

    RecoverySlot(Path folder, String id, StoredFiles files, TabState state) {
        this.folder = folder;
        this.id = id;
        this.files = files;
        this.state = state;
    }

    public TabState state() {
        return state;
    }

    public void offer(TabState newState) {
        state = newState;
    }

    public void offer(Snapshot snapshot) {
        unwritten.set(snapshot);
    }

    /** Spares a write when a snapshot's board has just been read from here. */
    public void readAs(Snapshot snapshot) {
        if (unwritten.get() == null) {
            writtenBoard = Fingerprint.of(snapshot);
        }
    }

    /** Its files go at the next autosave. */
    public void discard() {
        discarded = true;
    }

    /** The newest board. Reading can be slow, and throws a {@link LifeException} if the board is too large. */
    public synchronized Optional<StoredBoard> read() {
        Snapshot snapshot = unwritten.get();
        return snapshot == null
                ? files.read(file(BOARD), input -> BoardFormat.read(input, HeapShare.RESTORED_BOARD.bytes()))
                : Optional.of(new StoredBoard(snapshot.world(), snapshot.origin()));
    }

    /** Whether it holds edits that are in no file, its own included. */
    public boolean isAtRisk() {
        Snapshot snapshot = unwritten.get();
        return !discarded
                && snapshot != null
                && snapshot.origin().modified()
                && !Fingerprint.of(snapshot).equals(writtenBoard);
    }

    public String id() {
        return id;
    }

    boolean isDiscarded() {
        return discarded;
    }

    /** False if another window has it. In a folder that cannot be written it is still taken, so that it can be read. */
    synchronized boolean claim() {
        try {
            return takeLock();
        } catch (IOException readOnly) {
            return true;
        }
    }

    /** False if there is none, as with a board from version 1. */
    synchronized boolean readState() {
        writtenState = files.read(file(STATE), input -> TabState.of(Settings.read(input)))
                .orElse(null);
        state = writtenState == null ? state : writtenState;
        return writtenState != null;
    }

    boolean hasBoard() {
        return Files.exists(file(BOARD));
    }

    /** A run with no edits is written only now and then, unless this is the last chance. */
    synchronized void write(long nanos, boolean lastChance) throws IOException {
        Snapshot snapshot = unwritten.get();
        TabState now = state;
        if (snapshot == null && writtenState == null && !hasBoard()) {
            return; // Its document was never shown.
        }
        boolean boardChanged = snapshot != null && !Fingerprint.of(snapshot).equals(writtenBoard);
        if ((boardChanged || !now.equals(writtenState)) && !takeLock()) {
            throw new IOException("Another window has taken this tab");
        }
        if (!now.equals(writtenState)) {
            files.write(file(STATE), now.toSettings()::write);
            writtenState = now;
        }
        if (snapshot != null && boardChanged) {
            if (!lastChance && !isDue(snapshot, nanos)) {
                return;
            }
            files.write(
                    file(BOARD), out -> BoardFormat.write(new StoredBoard(snapshot.world(), snapshot.origin()), out));
            writtenBoard = Fingerprint.of(snapshot);
            writtenAt = nanos;
        }
        unwritten.compareAndSet(snapshot, null);
    }

    synchronized void delete() throws IOException {
        for (String suffix : List.of(BOARD, STATE, LOCK)) {
            if (Files.exists(file(suffix))) {
                Files.delete(file(suffix));
            }
        }
        release();
    }

    synchronized void release() throws IOException {
        if (lock != null) {
            lock.close();
            lock = null;
        }
    }

    private boolean isDue(Snapshot snapshot, long nanos) {
        Fingerprint written = writtenBoard;
        return snapshot.run().status() == Snapshot.Status.PAUSED
                || written == null
                || !written.hasSameEdits(Fingerprint.of(snapshot))
                || nanos - writtenAt >= NANOS_WHILE_RUNNING;
    }

    private boolean takeLock() throws IOException {
        if (lock == null) {
            Files.createDirectories(folder);
            lock = RecoveryLock.tryToTake(file(LOCK)).orElse(null);
        }
        return lock != null;
    }

    private Path file(String suffix) {
        return folder.resolve(id + suffix);
    }
}
