package org.lifestudio.storage.encoding;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.World;
import org.lifestudio.format.Description;
import org.lifestudio.render.Viewport;
import org.lifestudio.simulation.history.Course;
import org.lifestudio.simulation.history.FileLink;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Recording;

/**
 * A recovery file: "LIFE", a version, and then a zlib stream, whose checksum shows damage. It is binary because it is
 * written every few seconds, and a pattern's own tree needs no conversion.
 */
public final class BoardFormat {
    private static final int MAGIC = 0x4C494645;
    private static final int VERSION = 4;
    private static final int BUFFER = 1 << 16;

    /** @param viewOfVersion1 the view, which only version 1 kept in this file */
    public record Contents(Recording recording, @Nullable Viewport viewOfVersion1) {}

    private BoardFormat() {}

    public static void write(Recording recording, OutputStream output) throws IOException {
        DataOutputStream header = new DataOutputStream(output);
        header.writeInt(MAGIC);
        header.writeInt(VERSION);
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (var out =
                new BoardOutput(new BufferedOutputStream(new DeflaterOutputStream(output, deflater, BUFFER), BUFFER))) {
            out.writeWorld(recording.course().start());
            out.writeInt(recording.course().edits().size());
            for (Course.TimedEdit timed : recording.course().edits()) {
                out.writeText(timed.generation());
                EditFormat.write(timed.edit(), out);
            }
            out.writeText(recording.generation());
            World shown = recording.shown();
            out.writeBoolean(shown != null);
            if (shown != null) {
                out.writeWorld(shown);
            }
            writeOrigin(out, recording.origin());
        } finally {
            deflater.end();
        }
    }

    /** Refuses a board that would take more than {@code mostBytes} of memory. */
    public static Contents read(InputStream input, long mostBytes) throws IOException {
        DataInputStream header = new DataInputStream(input);
        if (header.readInt() != MAGIC) {
            throw new IOException("Not a recovery file");
        }
        int version = header.readInt();
        NewerVersionException.refuse(version, VERSION);
        try (var in =
                new BoardInput(new BufferedInputStream(new InflaterInputStream(input), BUFFER), version, mostBytes)) {
            // Before version 4 only the board on show was stored, so that becomes the start.
            Recording recording =
                    version < 4 ? Recording.of(in.readWorld(), readOrigin(in, version)) : readRecording(in);
            Viewport view =
                    version == 1 && in.readBoolean() ? new Viewport(readAxis(in), readAxis(in), in.readDouble()) : null;
            if (in.read() != -1) { // Reaching the end is also what verifies the checksum.
                throw new IOException("Bytes are left over");
            }
            return new Contents(recording, view);
        }
    }

    private static Recording readRecording(BoardInput in) throws IOException {
        World start = in.readWorld();
        List<Course.TimedEdit> edits = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            edits.add(new Course.TimedEdit(in.readGeneration(), EditFormat.read(in)));
        }
        return new Recording(
                new Course(start, List.copyOf(edits)),
                in.readGeneration(),
                in.readBoolean() ? in.readWorld() : null,
                readOrigin(in, VERSION));
    }

    private static void writeOrigin(BoardOutput out, Origin origin) throws IOException {
        out.writeText(origin.description().name());
        out.writeText(origin.description().author());
        out.writeInt(origin.description().comments().size());
        for (String comment : origin.description().comments()) {
            out.writeText(comment);
        }
        FileLink file = origin.file();
        out.writeText(file == null ? "" : file.path());
        out.writeBoolean(origin.modified());
        if (file != null) {
            out.writeLong(file.checksum());
            out.writeBoolean(file.holdsMore());
            out.writeText(file.generation());
        }
    }

    private static Origin readOrigin(BoardInput in, int version) throws IOException {
        String name = in.readText();
        String author = in.readText();
        List<String> comments = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            comments.add(in.readText());
        }
        String path = in.readText();
        boolean modified = in.readBoolean();
        Description description = new Description(name, author, comments);
        if (path.isEmpty()) {
            return new Origin(description, null, modified);
        }
        Optional<FileLink> file = readLink(in, path, version);
        return new Origin(description, file.orElse(null), modified || file.isEmpty());
    }

    /**
     * Returns nothing for a path that this system does not allow, as in a folder that was copied from another. A file whose
     * generation was not stored counts as generation 0, so that saving a later one over it asks first.
     */
    private static Optional<FileLink> readLink(BoardInput in, String path, int version) throws IOException {
        long checksum = version == 1 ? FileLink.UNKNOWN : in.readLong();
        boolean holdsMore = version > 1 && in.readBoolean();
        BigInteger generation = version < 4 ? BigInteger.ZERO : in.readGeneration();
        try {
            return Optional.of(new FileLink(Path.of(path), checksum, holdsMore, generation));
        } catch (InvalidPathException foreign) {
            return Optional.empty();
        }
    }

    private static Viewport.Axis readAxis(BoardInput in) throws IOException {
        return new Viewport.Axis(in.readLong(), in.readDouble(), in.readInt());
    }
}
