package org.lifestudio.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.zip.GZIPOutputStream;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.read.PatternInput;
import org.lifestudio.format.rulefile.RuleSearch;
import org.lifestudio.format.write.PatternOutput;

/** Reads and writes patterns as text, without files. */
public final class Texts {
    private Texts() {}

    public static Reading read(String text) {
        return read(text.getBytes(UTF_8));
    }

    public static Reading read(byte[] bytes) {
        return PatternInput.read(new ByteArrayInputStream(bytes), "sample", RuleSearch.BUILT_IN, Progress.NONE);
    }

    public static World world(String text) {
        return read(text).document().world();
    }

    public static Pattern cells(String text) {
        return world(text).pattern();
    }

    public static String written(PatternFile document, Format format) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            PatternOutput.write(document, format, bytes, Progress.NONE);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toString(UTF_8);
    }

    public static byte[] gzipped(byte[] bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(bytes);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return packed.toByteArray();
    }

    /** Returns a macrocell file in which every node is four of the one before. */
    public static String tower(int levels) {
        StringBuilder text = new StringBuilder("[M2]\n**$**$\n");
        for (int level = 4; level <= levels; level++) {
            text.append(level).append((" " + (level - 3)).repeat(4)).append('\n');
        }
        return text.toString();
    }
}
