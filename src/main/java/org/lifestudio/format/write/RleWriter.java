package org.lifestudio.format.write;

import java.io.IOException;
import java.math.BigInteger;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.GridSuffix;
import org.lifestudio.format.PatternFile;

/** Writes run-length encoded patterns, in lines that break between runs. */
final class RleWriter {
    private static final int LINE_LENGTH = 70;

    private final TextSink sink;
    private final long left;
    private long x;
    private long y;
    private int column;

    private RleWriter(TextSink sink, long left, long top) {
        this.sink = sink;
        this.left = left;
        x = left;
        y = top;
    }

    static void write(PatternFile document, TextSink sink, Progress progress) throws IOException {
        World world = document.world();
        Box box = world.pattern().bounds().orElse(new Box(0, 0, 1, 1));
        String generation = world.generation().equals(BigInteger.ZERO) ? "" : " Gen=" + world.generation();
        sink.line("#CXRLE Pos=" + box.x() + "," + box.y() + generation);
        writeUnplaced(document, sink, progress);
    }

    /** Without the position and the generation. */
    static void writeUnplaced(PatternFile document, TextSink sink, Progress progress) throws IOException {
        World world = document.world();
        Box box = world.pattern().bounds().orElse(new Box(0, 0, 1, 1));
        String size = world.pattern().isEmpty() ? "x = 0, y = 0" : "x = " + box.width() + ", y = " + box.height();
        sink.tagged(document.description());
        sink.line(size + ", rule = " + world.rule() + GridSuffix.format(world.topology()));
        RleWriter writer = new RleWriter(sink, box.x(), box.y());
        Runs.visit(world.pattern(), progress, writer::writeLive);
        writer.writeRun(1, '!');
        sink.put('\n');
    }

    private void writeLive(long runX, long runY, long length) throws IOException {
        if (runY > y) {
            writeRun(runY - y, '$');
            x = left;
            y = runY;
        }
        if (runX > x) {
            writeRun(runX - x, 'b');
        }
        writeRun(length, 'o');
        x = runX + length;
    }

    private void writeRun(long count, char symbol) throws IOException {
        int width = count == 1 ? 1 : TextSink.digits(count) + 1;
        if (column + width > LINE_LENGTH) {
            sink.put('\n');
            column = 0;
        }
        if (count > 1) {
            sink.number(count);
        }
        sink.put(symbol);
        column += width;
    }
}
