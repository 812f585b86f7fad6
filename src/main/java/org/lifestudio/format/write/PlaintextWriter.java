package org.lifestudio.format.write;

import java.io.IOException;
import org.lifestudio.core.Grid;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Description;
import org.lifestudio.format.PatternFile;

/** Writes the picture of a pattern's bounds, in full rows. */
final class PlaintextWriter {
    private final TextSink sink;
    private final long width;
    private long x;
    private long y;

    private PlaintextWriter(TextSink sink, long width) {
        this.sink = sink;
        this.width = width;
    }

    static void write(PatternFile document, TextSink sink, Progress progress) throws IOException {
        Pattern pattern = document.world().alive();
        Box box = pattern.bounds().orElse(new Box(0, 0, 1, 1));
        if (box.width() > Grid.MAX_SIDE || box.height() > Grid.MAX_SIDE) {
            throw new LifeException("A picture of " + Counts.exact(box.width()) + " by " + Counts.exact(box.height())
                    + " cells is past the limit of 16,384 each way.");
        }
        Description description = document.description();
        if (description.name().isBlank()
                && description.author().isBlank()
                && description.comments().isEmpty()) {
            sink.line("!" + Description.NAME_LABEL); // Readers know the format by its first character.
        }
        sink.labelled("!", description);
        PlaintextWriter writer = new PlaintextWriter(sink, box.width());
        Spans.visit(Cells.of(pattern.normalised()), progress, (x, y, length, state) -> writer.writeSpan(x, y, length));
        writer.moveTo(0, box.height());
    }

    private void writeSpan(long spanX, long spanY, long length) throws IOException {
        moveTo(spanX, spanY);
        fill('O', spanX + length);
    }

    private void moveTo(long column, long row) throws IOException {
        for (; y < row; y++) {
            fill('.', width);
            sink.put('\n');
            x = 0;
        }
        fill('.', column);
    }

    private void fill(char symbol, long column) throws IOException {
        for (; x < column; x++) {
            sink.put(symbol);
        }
    }
}
