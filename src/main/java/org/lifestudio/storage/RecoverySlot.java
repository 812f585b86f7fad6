package org.lifestudio.storage;

import java.lang.ref.WeakReference;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.HeapShare;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.simulation.history.Course;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Recording;
import org.lifestudio.storage.encoding.BoardFormat;
import org.lifestudio.storage.encoding.BoardTooLargeException;

/**
 * One tab's place on disk. The tab offers each new recording and view, from any thread and at no cost, and autosave writes
 * them later. A recording stays in memory only until it has been written.
 */
public final class RecoverySlot {
    static final String BOARD = ".board";
    private static final String TAB = ".tab";
    private static final long NANOS_WHILE_RUNNING = Duration.ofSeconds(30).toNanos();

    private record Offered(Recording recording, boolean running) {}

    /** Recognises a recording without keeping its cells in memory. A history gives one course object until it is edited. */
    private record Fingerprint(WeakReference<Course> course, Origin origin, BigInteger generation, boolean computed) {
        static Fingerprint of(Recording recording) {
            return new Fingerprint(
                    new WeakReference<>(recording.course()),
                    recording.origin(),
                    recording.generation(),
                    recording.shown() != null);
        }

        boolean hasEditsOf(Recording other) {
            return course.refersTo(other.course()) && origin.equals(other.origin());
        }

        boolean matches(Recording other) {
            return hasEditsOf(other) && generation.equals(other.generation()) && computed == (other.shown() != null);
        }
    }

    private final Path folder;
    private final String id;
    private final StoredFiles files;
    private final AtomicReference<@Nullable Offered> unwritten = new AtomicReference<>();
    /** The slots of boards that this tab has replaced, which must be on disk before its own board is overwritten. */
    private final Queue<RecoverySlot> writtenFirst = new ConcurrentLinkedQueue<>();

    private volatile TabRecord tab;
    private volatile TabTitle title = TabTitle.UNKNOWN;
    private volatile TabLabel label = TabLabel.NONE;
    private volatile List<Bookmark> bookmarks = List.of();
    private volatile boolean discarded;
    private volatile @Nullable Fingerprint writtenBoard;
    private @Nullable Settings writtenTab;
    private long writtenAt;

    RecoverySlot(Path folder, String id, StoredFiles files, TabRecord tab) {
        this.folder = folder;
        this.id = id;
        this.files = files;
        this.tab = tab;
    }

    public String id() {
        return id;
    }

    public TabRecord tab() {
        return tab;
    }

    public TabTitle title() {
        return title;
    }

    public TabLabel label() {
        return label;
    }

    /** Returns what the tab is called, which tells it from the other open ones. */
    public String name() {
        return label.name(title);
    }

    public List<Bookmark> bookmarks() {
        return bookmarks;
    }

    /** Returns whether the tab has anything that is in no file: edits, a start or bookmarks. */
    public boolean holdsWork() {
        return title.holdsUnsavedWork() || !bookmarks.isEmpty();
    }

    public void offer(TabLabel newLabel) {
        label = newLabel;
    }

    public void offer(List<Bookmark> newBookmarks) {
        bookmarks = newBookmarks;
    }

    public void offer(TabRecord newTab) {
        tab = newTab;
    }

    /** @param running whether later generations are about to follow, so that it need not be written at once */
    public void offer(Recording recording, boolean running) {
        title = TabTitle.of(recording);
        unwritten.set(new Offered(recording, running));
    }

    /** Marks the slot, so that the next autosave deletes its files. */
    public void discard() {
        discarded = true;
    }

    /**
     * Returns the newest recording, or nothing if its file is damaged. Reading can be slow.
     *
     * @throws LifeException if the board is too large for the memory
     */
    public synchronized Optional<Recording> read() {
        Offered offered = unwritten.get();
        return offered == null ? readFile().map(BoardFormat.Contents::recording) : Optional.of(offered.recording);
    }

    /** Writes the recording now, so that it leaves the memory. If that fails, autosave tries again and reports it. */
    public void flush() {
        try {
            write(System.nanoTime(), true);
        } catch (LifeException reportedByAutosave) {
            // The recording stays in memory until it can be written.
        }
    }

    /** Returns whether it holds work that is in no file, its own included. */
    boolean isAtRisk() {
        Offered offered = unwritten.get();
        return !discarded && offered != null && offered.recording.holdsUnsavedWork() && !isWritten(offered);
    }

    boolean isDiscarded() {
        return discarded;
    }

    void writeFirst(RecoverySlot other) {
        writtenFirst.add(other);
    }

    /** Reads the tab's own small file. What an earlier release did not store there is taken from the board, once. */
    synchronized void readTab(Settings settings) {
        writtenTab = files.read(file(TAB), input -> {
                    Settings stored = Settings.read(input);
                    tab = TabRecord.of(stored);
                    title = TabTitle.of(stored);
                    label = TabLabel.of(stored);
                    bookmarks = Bookmark.allIn(stored);
                    return stored;
                })
                .orElse(null);
        if (writtenTab == null || tab.place() instanceof TabRecord.Open && !TabTitle.isComplete(writtenTab)) {
            try {
                readFile().ifPresent(contents -> {
                    title = TabTitle.of(contents.recording());
                    tab = writtenTab == null ? TabRecord.ofVersion1(contents.viewOfVersion1(), settings) : tab;
                });
            } catch (BoardTooLargeException tooLarge) {
                // The user is told when the tab is shown.
            }
        }
    }

    boolean hasBoard() {
        return Files.exists(file(BOARD));
    }

    /** Writes what has changed. A run with no edits is written only now and then, unless this is the last chance. */
    synchronized void write(long nanos, boolean lastChance) {
        Offered offered = unwritten.get();
        if (discarded || offered == null && !hasBoard()) {
            return;
        }
        while (!writtenFirst.isEmpty()) {
            writtenFirst.element().write(nanos, true);
            writtenFirst.remove();
        }
        Settings now = Bookmark.addedTo(label.addedTo(title.addedTo(tab.toSettings())), bookmarks);
        if (!now.equals(writtenTab)) {
            files.write(file(TAB), now::write);
            writtenTab = now;
        }
        if (offered != null && !isWritten(offered)) {
            if (!lastChance && !isDue(offered, nanos)) {
                return;
            }
            files.write(file(BOARD), output -> BoardFormat.write(offered.recording, output));
            writtenBoard = Fingerprint.of(offered.recording);
            writtenAt = nanos;
        }
        unwritten.compareAndSet(offered, null);
    }

    synchronized void delete() {
        files.delete(file(BOARD));
        files.delete(file(TAB));
    }

    private Optional<BoardFormat.Contents> readFile() {
        Optional<BoardFormat.Contents> contents =
                files.read(file(BOARD), input -> BoardFormat.read(input, HeapShare.RESTORED_BOARD.bytes()));
        writtenBoard = contents.map(read -> Fingerprint.of(read.recording())).orElse(null);
        return contents;
    }

    private boolean isWritten(Offered offered) {
        Fingerprint written = writtenBoard;
        return written != null && written.matches(offered.recording);
    }

    private boolean isDue(Offered offered, long nanos) {
        Fingerprint written = writtenBoard;
        return !offered.running
                || written == null
                || !written.hasEditsOf(offered.recording)
                || nanos - writtenAt >= NANOS_WHILE_RUNNING;
    }

    private Path file(String suffix) {
        return folder.resolve(id + suffix);
    }
}
