package org.lifestudio.format.read;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Limits;

/** Takes off a file's wrappings, gzip and wide encodings, and leaves text in which ASCII is one byte a character. */
final class RawText {
    private static final int FIRST_CHUNK = 1 << 12;
    private static final int LARGEST_CHUNK = 1 << 18;
    private static final int GZIP_LAYERS = 2;
    private static final int SAMPLE = 256;

    private RawText() {}

    static byte[] of(InputStream input, Progress progress) throws IOException {
        byte[] bytes = read(input, GZIP_LAYERS, progress);
        Optional<Charset> wide = wideEncoding(bytes);
        byte[] text = unpadded(wide.isPresent() ? new String(bytes, wide.get()).getBytes(UTF_8) : bytes);
        requireText(text);
        return text;
    }

    private static byte[] read(InputStream input, int gzipLayers, Progress progress) throws IOException {
        PushbackInputStream stream = new Lookahead(input);
        byte[] magic = stream.readNBytes(2);
        stream.unread(magic);
        if (gzipLayers == 0 || !startsWith(magic, 0x1F, 0x8B)) {
            return drain(stream, progress);
        }
        try (InputStream inflated = new GZIPInputStream(stream, 1 << 16)) {
            return read(inflated, gzipLayers - 1, progress);
        }
    }

    /** Gathers chunks, so that an endless stream is refused having cost no more than the limit. */
    private static byte[] drain(InputStream input, Progress progress) throws IOException {
        List<byte[]> chunks = new ArrayList<>();
        int total = 0;
        boolean more = true;
        while (more) {
            progress.at(Progress.UNKNOWN);
            byte[] chunk = new byte[Math.min(LARGEST_CHUNK, Math.max(FIRST_CHUNK, total))];
            int length = input.readNBytes(chunk, 0, chunk.length);
            chunks.add(chunk);
            total += length;
            more = length == chunk.length;
            Limits.requireBytes(total);
        }
        byte[] all = new byte[total];
        int at = 0;
        for (byte[] chunk : chunks) {
            System.arraycopy(chunk, 0, all, at, Math.min(chunk.length, total - at));
            at += chunk.length;
        }
        return all;
    }

    /** Goes by the byte-order mark, or without one by where the zeros of the first characters fall. */
    private static Optional<Charset> wideEncoding(byte[] bytes) {
        if (startsWith(bytes, 0xFF, 0xFE, 0, 0) || startsWith(bytes, 0, 0, 0xFE, 0xFF)) {
            return Optional.of(Charset.forName("UTF-32"));
        }
        boolean fourBytes = bytes.length >= 4;
        if (startsWith(bytes, 0xFF, 0xFE) || fourBytes && bytes[0] != 0 && bytes[1] == 0 && bytes[3] == 0) {
            return Optional.of(UTF_16LE);
        }
        if (startsWith(bytes, 0xFE, 0xFF) || fourBytes && bytes[1] != 0 && bytes[0] == 0 && bytes[2] == 0) {
            return Optional.of(UTF_16BE);
        }
        return Optional.empty();
    }

    /** Some programs pad text with zeros. */
    private static byte[] unpadded(byte[] bytes) {
        int end = bytes.length;
        while (end > 0 && bytes[end - 1] == 0) {
            end--;
        }
        return end == bytes.length ? bytes : Arrays.copyOf(bytes, end);
    }

    private static void requireText(byte[] bytes) {
        if (startsWith(bytes, 'P', 'K', 3, 4)) {
            throw new LifeException("This is a zip archive, not a pattern. Unpack it, or add it to the library.");
        }
        for (byte each : Arrays.copyOf(bytes, Math.min(SAMPLE, bytes.length))) {
            if (each == 0) {
                throw new LifeException("This is not a pattern: it holds binary data, not text.");
            }
        }
    }

    private static boolean startsWith(byte[] bytes, int... prefix) {
        for (int i = 0; i < prefix.length; i++) {
            if (i >= bytes.length || bytes[i] != (byte) prefix[i]) {
                return false;
            }
        }
        return true;
    }

    /** Lets the first two bytes be put back, and leaves the stream open for its owner. */
    private static final class Lookahead extends PushbackInputStream {
        Lookahead(InputStream input) {
            super(input, 2);
        }

        /** Before Java 23, gzip takes a pause in a pipe for the end, and would drop the members that follow. */
        @Override
        public int available() {
            return 1;
        }

        @Override
        public void close() {}
    }
}
