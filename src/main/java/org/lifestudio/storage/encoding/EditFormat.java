package org.lifestudio.storage.encoding;

import java.io.IOException;
import org.lifestudio.core.Soup;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.simulation.history.Edit;

/** An edit in a recovery file: the name of its kind, and then its parts. The names are a stored format. */
final class EditFormat {
    private EditFormat() {}

    static void write(Edit edit, BoardOutput out) throws IOException {
        if (edit instanceof Edit.Paint paint) {
            out.writeText("paint");
            out.writePattern(paint.cleared());
            out.writeCells(paint.set());
        } else if (edit instanceof Edit.Paste paste) {
            out.writeText("paste");
            out.writePattern(paste.cleared());
            out.writeCells(paste.cells());
            out.writeRule(paste.from());
        } else if (edit instanceof Edit.ClearEnvelope) {
            out.writeText("clear envelope");
        } else if (edit instanceof Edit.Invert invert) {
            out.writeText("invert");
            out.writePattern(invert.area());
        } else if (edit instanceof Edit.ClearOutside clear) {
            out.writeText("clear outside");
            out.writePattern(clear.area());
        } else if (edit instanceof Edit.RandomFill fill) {
            Box box = fill.soup().box();
            out.writeText("random fill");
            out.writePattern(fill.area());
            out.writeLongs(box.x(), box.y(), box.width(), box.height());
            out.writeDouble(fill.soup().density());
            out.writeLong(fill.soup().seed());
        } else if (edit instanceof Edit.Move move) {
            out.writeText("move");
            out.writePattern(move.area());
            out.writeText(move.turn().name());
            out.writeLongs(move.shift().x(), move.shift().y());
        } else if (edit instanceof Edit.ChangeRule change) {
            out.writeText("rule");
            out.writeRule(change.rule());
        } else if (edit instanceof Edit.Reshape reshape) {
            out.writeText("grid");
            out.writeTopology(reshape.topology());
        } else {
            throw new IllegalArgumentException("A start is no edit of a course");
        }
    }

    static Edit read(BoardInput in) throws IOException {
        String kind = in.readText();
        return switch (kind) {
            case "paint" -> new Edit.Paint(in.readPattern(), in.readCells());
            case "paste" -> new Edit.Paste(in.readPattern(), in.readCells(), in.readRule());
            case "clear envelope" -> new Edit.ClearEnvelope();
            case "invert" -> new Edit.Invert(in.readPattern());
            case "clear outside" -> new Edit.ClearOutside(in.readPattern());
            case "random fill" -> new Edit.RandomFill(in.readPattern(), readSoup(in));
            case "move" ->
                new Edit.Move(
                        in.readPattern(), Orientation.valueOf(in.readText()), new Cell(in.readLong(), in.readLong()));
            case "rule" -> new Edit.ChangeRule(in.readRule());
            case "grid" -> new Edit.Reshape(in.readTopology());
            default -> throw new IOException("There is no edit called " + kind);
        };
    }

    private static Soup readSoup(BoardInput in) throws IOException {
        Box box = new Box(in.readLong(), in.readLong(), in.readLong(), in.readLong());
        return new Soup(box, in.readDouble(), in.readLong());
    }
}
