package org.lifestudio.format.file;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.glaforge.i18n.io.CharsetToolkit;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Limits;

/** Turns a file's bytes into UTF-8. They may be gzipped, and in Unicode or Windows-1252. */
public final class RawText {
    public static final String BINARY = "This is not a pattern: it holds binary data, not text.";

    private static final int FIRST_CHUNK = 1 << 12;
    private static final int LARGEST_CHUNK = 1 << 18;
    private static final int GZIP_LAYERS = 2;
    private static final int BINARY_SAMPLE = 256;
    private static final int ENCODING_SAMPLE = 1 << 18;

    /** The library does not look at the last so many bytes that it is given, so the sample is longer by that much. */
    private static final int UNEXAMINED_BYTES = 6;

    private static final Charset DEFAULT_ENCODING = Charset.forName("windows-1252");

    /** UTF-32, and UTF-16 with no byte-order mark, come out of decoding with a zero beside each character. */
    private static final String LONE_ZERO = "(?<!\\x00)\\x00(?!\\x00)";

    private RawText() {}

    /** Reads all the bytes, and decompresses them if they are gzipped. The stream stays open. */
    public static byte[] bytes(InputStream input, Progress progress) throws IOException {
        return read(input, GZIP_LAYERS, progress);
    }

    public static boolean isZip(byte[] bytes) {
        return startsWith(bytes, 'P', 'K', 3, 4);
    }

    /** Returns the text as UTF-8, and refuses binary data. */
    public static byte[] of(byte[] bytes) {
        byte[] text = unpadded(asUtf8(bytes));
        if (hasZeroNearStart(text)) {
            text = new String(text, UTF_8).replaceAll(LONE_ZERO, "").getBytes(UTF_8);
        }
        if (hasZeroNearStart(text)) {
            throw new LifeException(BINARY);
        }
        return text;
    }

    private static boolean hasZeroNearStart(byte[] text) {
        return new String(firstBytes(text), US_ASCII).indexOf(0) >= 0;
    }

    /** Whether there are control characters near the start. This is asked only to explain why no pattern was found. */
    public static boolean looksBinary(byte[] text) {
        return new String(firstBytes(text), US_ASCII)
                .chars()
                .anyMatch(each -> Character.isISOControl(each) && !Character.isWhitespace(each));
    }

    private static byte[] firstBytes(byte[] text) {
        return Arrays.copyOf(text, Math.min(BINARY_SAMPLE, text.length));
    }

    private static byte[] read(InputStream input, int gzipLayers, Progress progress) throws IOException {
        PushbackInputStream stream = new MagicNumberStream(input);
        byte[] magic = stream.readNBytes(2);
        stream.unread(magic);
        if (gzipLayers == 0 || !startsWith(magic, 0x1F, 0x8B)) {
            return readAll(stream, progress);
        }
        try (InputStream inflated = new GZIPInputStream(stream, 1 << 16)) {
            return read(inflated, gzipLayers - 1, progress);
        }
    }

    /** Reads in chunks, so that an endless stream is refused before it takes more memory than the limit. */
    private static byte[] readAll(InputStream input, Progress progress) throws IOException {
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

    /** Converts text to UTF-8. If it is UTF-8 already it is not copied, since it may be hundreds of megabytes. */
    private static byte[] asUtf8(byte[] bytes) {
        byte[] sample = Arrays.copyOf(bytes, Math.min(bytes.length, ENCODING_SAMPLE) + UNEXAMINED_BYTES);
        Charset charset = new CharsetToolkit(sample, DEFAULT_ENCODING).guessEncoding();
        return charset.equals(UTF_8) || charset.equals(US_ASCII) ? bytes : new String(bytes, charset).getBytes(UTF_8);
    }

    /** Removes the zeros with which some programs pad the end of a text. */
    public static byte[] unpadded(byte[] bytes) {
        int end = bytes.length;
        while (end > 0 && bytes[end - 1] == 0) {
            end--;
        }
        return end == bytes.length ? bytes : Arrays.copyOf(bytes, end);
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
    private static final class MagicNumberStream extends PushbackInputStream {
        MagicNumberStream(InputStream input) {
            super(input, 2);
        }

        /**
         * Always claims more. Before Java 23, gzip takes a pause in a pipe for the end, and drops the members after it.
         */
        @Override
        public int available() {
            return 1;
        }

        @Override
        public void close() {}
    }
}
