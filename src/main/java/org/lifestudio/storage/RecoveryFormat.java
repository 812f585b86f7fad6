package org.lifestudio.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Description;
import org.lifestudio.format.GridSuffix;
import org.lifestudio.render.Viewport;
import org.lifestudio.simulation.history.Origin;

/**
 * "LIFE", a version, then a zlib stream, whose checksum shows damage. It is binary because it is written every few
 * seconds, and a pattern's own tree needs no conversion.
 */
final class RecoveryFormat {
    private static final int MAGIC = 0x4C494645;
    private static final int VERSION = 1;
    private static final int BUFFER = 1 << 16;

    private RecoveryFormat() {}

    static void write(Recovery recovery, OutputStream output) throws IOException {
        DataOutputStream header = new DataOutputStream(output);
        header.writeInt(MAGIC);
        header.writeInt(VERSION);
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (var out = new DataOutputStream(
                new BufferedOutputStream(new DeflaterOutputStream(output, deflater, BUFFER), BUFFER))) {
            World world = recovery.world();
            writeText(out, world.rule().toString());
            writeText(out, GridSuffix.format(world.topology()));
            writeText(out, world.generation().toString());
            TreeFormat.write(world.pattern(), out);
            writeOrigin(out, recovery.origin());
            Viewport view = recovery.view();
            out.writeBoolean(view != null);
            if (view != null) {
                writeAxis(out, view.x());
                writeAxis(out, view.y());
                out.writeDouble(view.scale());
            }
        } finally {
            deflater.end();
        }
    }

    static Recovery read(InputStream input) throws IOException {
        DataInputStream header = new DataInputStream(input);
        if (header.readInt() != MAGIC) {
            throw new IOException("Not a recovery file");
        }
        NewerVersionException.refuse(header.readInt(), VERSION);
        try (var in = new DataInputStream(new BufferedInputStream(new InflaterInputStream(input), BUFFER))) {
            Rule rule = Rule.parse(readText(in));
            Topology topology = GridSuffix.parse(readText(in));
            BigInteger generation = new BigInteger(readText(in));
            World world = new World(rule, topology, TreeFormat.read(in), generation);
            Origin origin = readOrigin(in);
            Viewport view = in.readBoolean() ? new Viewport(readAxis(in), readAxis(in), in.readDouble()) : null;
            if (in.read() != -1) { // Reaching the end is also what verifies the checksum.
                throw new IOException("Bytes are left over");
            }
            return new Recovery(world, origin, view);
        }
    }

    private static void writeOrigin(DataOutputStream out, Origin origin) throws IOException {
        writeText(out, origin.description().name());
        writeText(out, origin.description().author());
        out.writeInt(origin.description().comments().size());
        for (String comment : origin.description().comments()) {
            writeText(out, comment);
        }
        writeText(out, origin.file() == null ? "" : origin.file().toString());
        out.writeBoolean(origin.modified());
    }

    private static Origin readOrigin(DataInputStream in) throws IOException {
        String name = readText(in);
        String author = readText(in);
        List<String> comments = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            comments.add(readText(in));
        }
        String file = readText(in);
        return new Origin(
                new Description(name, author, comments), file.isEmpty() ? null : Path.of(file), in.readBoolean());
    }

    private static void writeAxis(DataOutputStream out, Viewport.Axis axis) throws IOException {
        out.writeLong(axis.cell());
        out.writeDouble(axis.fraction());
        out.writeInt(axis.pixels());
    }

    private static Viewport.Axis readAxis(DataInputStream in) throws IOException {
        return new Viewport.Axis(in.readLong(), in.readDouble(), in.readInt());
    }

    private static void writeText(DataOutputStream out, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static String readText(DataInputStream in) throws IOException {
        return new String(in.readNBytes(in.readInt()), UTF_8);
    }
}
