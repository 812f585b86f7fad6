package org.lifestudio.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lifestudio.format.Limits;
import org.lifestudio.storage.launch.LaunchSocket;

/**
 * Makes one process the owner of a data folder. The owner holds a lock, which the system drops even after kill -9, and
 * listens on a {@link LaunchSocket}. A later launch sends its request there, and exits.
 */
public final class FolderOwner implements Closeable {
    /** What a launch asks for: its command-line arguments, and standard input if one of them is "-". */
    public record Request(List<String> arguments, InputStream input) {}

    private static final Duration PATIENCE = Duration.ofSeconds(8);
    private static final Duration BETWEEN_TRIES = Duration.ofMillis(100);

    private final Path folder;
    private final Deque<Closeable> held = new ArrayDeque<>();
    /** What this process wrote to the file "owner", which is its socket's address. */
    private @Nullable String signature;

    private volatile boolean quitting;

    private FolderOwner(Path folder) {
        this.folder = folder;
    }

    /**
     * Returns the ownership of the folder, or nothing if another process owns it and has taken the request. If that process
     * does not answer for several seconds, this one takes over.
     *
     * @param request is asked for only if another process owns the folder
     * @param requests gets the requests of later launches, on a thread of its own
     */
    public static Optional<FolderOwner> claim(Path folder, Supplier<Request> request, Consumer<Request> requests) {
        return claim(folder, request, requests, PATIENCE);
    }

    static Optional<FolderOwner> claim(
            Path folder, Supplier<Request> request, Consumer<Request> requests, Duration patience) {
        FolderOwner owner = new FolderOwner(folder);
        try {
            Files.createDirectories(folder);
            if (!owner.lock() && owner.handOver(encode(request.get()), patience)) {
                return Optional.empty();
            }
            owner.listen(requests);
        } catch (IOException unwritable) {
            // The app starts all the same, and autosave tells the user what is wrong with the folder.
        }
        return Optional.of(owner);
    }

    public Path folder() {
        return folder;
    }

    /** Makes later launches wait for this process to exit. */
    public void quit() {
        quitting = true;
    }

    /** Returns whether a later launch has taken over, as it does while this process is frozen. */
    boolean isReplaced() {
        return signature != null
                && readSignature().filter(now -> !now.equals(signature)).isPresent();
    }

    @Override
    public synchronized void close() throws IOException {
        while (!held.isEmpty()) {
            held.pop().close();
        }
    }

    private boolean lock() throws IOException {
        FileChannel channel =
                FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            if (channel.tryLock() != null) {
                held.push(channel);
                return true;
            }
        } catch (OverlappingFileLockException heldInThisProcess) {
            // Another owner in this process has the lock, and is asked like any other.
        }
        channel.close();
        return false;
    }

    /** Returns true once the owner has taken the request, and false once this process has the lock instead. */
    private boolean handOver(byte[] request, Duration patience) throws IOException {
        long heardAt = System.nanoTime();
        do {
            LaunchSocket.Reply reply = LaunchSocket.send(readSignature().orElse(""), request, patience);
            if (reply == LaunchSocket.Reply.TAKEN) {
                return true;
            } else if (reply == LaunchSocket.Reply.REFUSED) {
                heardAt = System.nanoTime(); // The owner is storing its tabs, and is about to exit.
            } else if (System.nanoTime() - heardAt >= patience.toNanos()) {
                discardLock();
                heardAt = System.nanoTime();
            }
            LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
        } while (!lock());
        return false;
    }

    /**
     * Deletes the file that a silent owner has locked. It is renamed first, because on Windows a deleted file keeps its name
     * for as long as it is open.
     */
    private void discardLock() throws IOException {
        try {
            Files.delete(Files.move(folder.resolve("lock"), folder.resolve("lock-" + UUID.randomUUID())));
        } catch (NoSuchFileException alreadyGone) {
            // Another launch has just done the same.
        }
    }

    private void listen(Consumer<Request> requests) throws IOException {
        LaunchSocket socket = LaunchSocket.at(folder.toAbsolutePath().resolve("socket"));
        held.push(socket);
        Files.writeString(folder.resolve("owner"), socket.address());
        signature = socket.address();
        held.push(() -> {
            if (!isReplaced()) {
                socket.removeFile();
            }
        });
        socket.serve(() -> !quitting, request -> requests.accept(decode(request)));
    }

    private Optional<String> readSignature() {
        try {
            return Optional.of(Files.readString(folder.resolve("owner")));
        } catch (IOException none) {
            return Optional.empty();
        }
    }

    private static byte[] encode(Request request) throws IOException {
        byte[] arguments = String.join("\0", request.arguments).getBytes(UTF_8);
        // If the owner never takes the request, this process reads the input itself.
        request.input.mark(Integer.MAX_VALUE);
        byte[] input = request.input.readNBytes(Limits.BYTES + 1);
        if (request.input.markSupported()) {
            request.input.reset();
        }
        return ByteBuffer.allocate(Integer.BYTES + arguments.length + input.length)
                .putInt(arguments.length)
                .put(arguments)
                .put(input)
                .array();
    }

    private static Request decode(byte[] bytes) {
        int length = ByteBuffer.wrap(bytes).getInt();
        String arguments = new String(bytes, Integer.BYTES, length, UTF_8);
        int start = Integer.BYTES + length;
        return new Request(
                arguments.isEmpty() ? List.of() : List.of(arguments.split("\0", -1)),
                new ByteArrayInputStream(bytes, start, bytes.length - start));
    }
}
