package org.lifestudio.storage;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** One window's recovery file. The system drops its lock when the process ends, even on kill -9. */
final class RecoveryLock implements AutoCloseable {
    private static final String BOARD = ".board";

    /** Closing any channel to a file drops the whole process's lock on it, so our own are never probed. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path board;
    private final FileChannel lock;

    private RecoveryLock(Path board, FileChannel lock) {
        this.board = board;
        this.lock = lock;
    }

    /** The most recently written one that no window holds, or else a new one. */
    static RecoveryLock claim(Path folder) throws IOException {
        Files.createDirectories(folder);
        List<Path> written = boardsIn(folder);
        for (int i = 0; ; i++) {
            Path board = i < written.size() ? written.get(i) : folder.resolve(i - written.size() + 1 + BOARD);
            Optional<RecoveryLock> slot = tryToClaim(board);
            if (slot.isPresent()) {
                return slot.get();
            }
        }
    }

    /** Newest first. */
    static List<Path> boardsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(BOARD))
                    .sorted(Comparator.comparingLong(
                                    (Path file) -> file.toFile().lastModified())
                            .reversed())
                    .toList();
        }
    }

    static Optional<RecoveryLock> tryToClaim(Path board) throws IOException {
        if (!HELD.add(board)) {
            return Optional.empty();
        }
        RecoveryLock slot = new RecoveryLock(board, FileChannel.open(Path.of(board + ".lock"), CREATE, WRITE));
        if (slot.lock.tryLock() == null) {
            slot.close();
            return Optional.empty();
        }
        return Optional.of(slot);
    }

    Path board() {
        return board;
    }

    @Override
    public void close() throws IOException {
        lock.close();
        HELD.remove(board);
    }
}
