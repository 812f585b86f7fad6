package org.lifestudio.format.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Limits;
import org.lifestudio.format.ReadException;
import org.lifestudio.format.Reading;
import org.lifestudio.format.file.FileFault;

/**
 * Reads patterns from files, streams and pasted text, in any format, recognised by content. What cannot be
 * read gets a {@link ReadException} with the source, the line and the cause.
 */
public final class PatternInput {
    private PatternInput() {}

    public static Reading read(Path file, Progress progress) {
        if (Files.isDirectory(file)) {
            throw new ReadException(file.toString(), "This is a folder, not a pattern file.");
        }
        try (InputStream input = Files.newInputStream(file)) {
            return read(input, file.toString(), progress);
        } catch (IOException fault) {
            throw new ReadException(file.toString(), FileFault.describe(fault), fault);
        }
    }

    /** Leaves the stream open. */
    public static Reading read(InputStream input, String sourceName, Progress progress) {
        byte[] text;
        try {
            text = RawText.of(input, progress);
        } catch (IOException fault) {
            throw new ReadException(sourceName, FileFault.describe(fault), fault);
        } catch (LifeException refusal) {
            throw new ReadException(sourceName, refusal.getMessage(), refusal);
        } catch (OutOfMemoryError full) {
            throw new ReadException(sourceName, Limits.outOfMemory(), full);
        }
        return parse(text, sourceName, progress);
    }

    /** For text that is already characters, such as the clipboard's, so there is no encoding to find. */
    public static Reading readText(String text, String sourceName, Progress progress) {
        return parse(RawText.unpadded(text.getBytes(UTF_8)), sourceName, progress);
    }

    private static Reading parse(byte[] text, String sourceName, Progress progress) {
        Lines lines = new Lines(text, progress);
        Optional<Reading> reading;
        try {
            reading = FormatDetector.read(lines);
        } catch (LifeException refusal) {
            throw new ReadException(sourceName, lines.number(), refusal);
        } catch (OutOfMemoryError full) {
            throw new ReadException(sourceName, Limits.outOfMemory(), full);
        }
        return reading.orElseThrow(() -> new ReadException(sourceName, whyNoPattern(text, lines)));
    }

    private static String whyNoPattern(byte[] text, Lines lines) {
        if (RawText.looksBinary(text)) {
            return RawText.BINARY;
        }
        lines.moveTo(0);
        while (lines.next()) {
            if (!lines.isBlank()) {
                return "No pattern was found. Life Studio reads RLE, plaintext, Life 1.05 or 1.06, macrocell or an apgcode.";
            }
        }
        return "It is empty, and holds no pattern.";
    }
}
