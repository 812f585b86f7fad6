package org.lifestudio.format.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.lifestudio.format.Description;
import org.lifestudio.format.Limits;

/** Buffers a writer's text. It keeps a file within the size that can be read back, and comments within their lines. */
final class TextSink {
    private final OutputStream output;
    private final byte[] buffer = new byte[1 << 16];
    private int used;
    private long flushed;

    TextSink(OutputStream output) {
        this.output = output;
    }

    static int digits(long number) {
        int digits = 1;
        for (long rest = number; rest >= 10; rest /= 10) {
            digits++;
        }
        return digits;
    }

    void put(char ascii) throws IOException {
        reserve(1);
        buffer[used++] = (byte) ascii;
    }

    void number(long number) throws IOException {
        if (number < 0) {
            put('-');
        }
        long rest = Math.abs(number);
        int digits = digits(rest);
        reserve(digits);
        for (int at = used + digits - 1; at >= used; at--, rest /= 10) {
            buffer[at] = (byte) ('0' + rest % 10);
        }
        used += digits;
    }

    void line(String text) throws IOException {
        for (byte each : text.getBytes(UTF_8)) {
            put((char) each);
        }
        put('\n');
    }

    /** Writes the description behind the tags {@code #N}, {@code #O} and {@code #C}. */
    void tagged(Description original) throws IOException {
        Description description = WritableText.of(original).description();
        if (!description.name().isBlank()) {
            field("#N", description.name());
        }
        if (!description.author().isBlank()) {
            field("#O", description.author());
        }
        comments("#C", description.comments());
    }

    /**
     * Writes the description as comments, with labels before the name and the author. An empty label is written if a
     * later comment could be mistaken for it.
     */
    void labelled(String mark, Description original) throws IOException {
        Description description = WritableText.of(original).description();
        String gap = mark.length() > 1 ? " " : "";
        if (!description.name().isBlank() || mentions(description, Description.NAME_LABEL)) {
            field(mark + gap + Description.NAME_LABEL, description.name());
        }
        if (!description.author().isBlank() || mentions(description, Description.AUTHOR_LABEL)) {
            field(mark + gap + Description.AUTHOR_LABEL, description.author());
        }
        comments(mark, description.comments());
    }

    void flush() throws IOException {
        flushed += used;
        Limits.requireBytes(flushed);
        output.write(buffer, 0, used);
        used = 0;
    }

    private static boolean mentions(Description description, String label) {
        return description.comments().stream().anyMatch(comment -> comment.contains(label));
    }

    private void comments(String mark, List<String> comments) throws IOException {
        for (String comment : comments) {
            field(mark, comment);
        }
    }

    private void field(String mark, String text) throws IOException {
        line((mark + " " + text).stripTrailing());
    }

    private void reserve(int bytes) throws IOException {
        if (used + bytes > buffer.length) {
            flush();
        }
    }
}
