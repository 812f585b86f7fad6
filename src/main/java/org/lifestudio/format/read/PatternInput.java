package org.lifestudio.format.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Limits;
import org.lifestudio.format.ReadException;
import org.lifestudio.format.Reading;
import org.lifestudio.format.file.FileFault;
import org.lifestudio.format.file.RawText;
import org.lifestudio.format.picture.PictureReader;
import org.lifestudio.format.rulefile.RuleSearch;

/**
 * Reads patterns from files, streams and pasted text, in any format, recognised by content. What cannot be
 * read gets a {@link ReadException} with the source, the line and the cause.
 */
public final class PatternInput {
    private PatternInput() {}

    /** Reads a file. A rule file that it names is sought in its folder before the other places. */
    public static Reading read(Path file, RuleSearch rules, Progress progress) {
        if (Files.isDirectory(file)) {
            throw new ReadException(file.toString(), "This is a folder, not a pattern file.");
        }
        return naming(file.toString(), () -> {
            try (InputStream input = Files.newInputStream(file)) {
                return read(input, file.toString(), rules.beside(file), progress);
            }
        });
    }

    /** Reads a stream, and leaves it open. */
    public static Reading read(InputStream input, String sourceName, RuleSearch rules, Progress progress) {
        return naming(sourceName, () -> {
            byte[] bytes = RawText.bytes(input, progress);
            return RawText.isZip(bytes)
                    ? ZipReader.read(bytes, sourceName, rules, progress)
                    : PictureReader.read(bytes, progress)
                            .orElseGet(() -> PatternText.read(RawText.of(bytes), sourceName, rules, progress));
        });
    }

    /** Reads text that is already characters, such as the clipboard's, so no encoding has to be found. */
    public static Reading readText(String text, String sourceName, RuleSearch rules, Progress progress) {
        return naming(
                sourceName,
                () -> PatternText.read(RawText.unpadded(text.getBytes(UTF_8)), sourceName, rules, progress));
    }

    /** Reads a picture that is already pixels, such as the clipboard's. They are given row by row. */
    public static Reading readPicture(int[] argb, int width, int height, String sourceName, Progress progress) {
        return naming(sourceName, () -> PictureReader.read(argb, width, height, progress));
    }

    @FunctionalInterface
    interface Read {
        Reading read() throws IOException;
    }

    /** Reads, and adds the name of the source to any failure. */
    static Reading naming(String sourceName, Read source) {
        try {
            return source.read();
        } catch (ReadException named) {
            throw named;
        } catch (IOException fault) {
            throw new ReadException(sourceName, FileFault.describe(fault), fault);
        } catch (LifeException refusal) {
            throw new ReadException(sourceName, refusal.getMessage(), refusal);
        } catch (OutOfMemoryError full) {
            throw new ReadException(sourceName, Limits.outOfMemory(), full);
        }
    }
}
