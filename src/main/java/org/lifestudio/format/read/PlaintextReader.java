package org.lifestudio.format.read;

import java.util.Optional;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.Reading;

/**
 * Reads a picture of dots and Os, with comments behind {@code !}.
 *
 * <p>Nothing marks where a picture starts, so a first pass looks for its rows. Among prose they must be plainly a
 * picture, at least two rows with both dead and live cells, or follow a comment: "..." and "***" are not patterns.
 */
final class PlaintextReader {
    private final Lines lines;
    private int top = 1;
    private int firstRow;
    private int lastRow;
    private int rows;
    private boolean followsComment;
    private boolean prose;
    private boolean dead;
    private boolean alive;

    private PlaintextReader(Lines lines) {
        this.lines = lines;
    }

    /** Empty if the text holds no picture. */
    static Optional<Reading> read(Lines lines, ReadingBuilder reading) {
        PlaintextReader reader = new PlaintextReader(lines);
        reader.findRows();
        lines.moveTo(0);
        return reader.foundPicture() ? Optional.of(reader.read(reading)) : Optional.empty();
    }

    private void findRows() {
        while (lines.next()) {
            if (lines.isComment() || isCursor()) {
                followsComment |= firstRow == 0 && lines.first() != '#';
                top += firstRow == 0 ? 1 : 0;
            } else if (PictureRow.resembles(lines) || PictureRow.matches(lines, followsComment)) {
                noteRow();
            } else if (!lines.isBlank() || lines.isFenced()) {
                prose |= !lines.isBlank();
                followsComment &= firstRow != 0;
                top = firstRow == 0 ? lines.number() + 1 : top;
            }
        }
    }

    private void noteRow() {
        firstRow = firstRow == 0 ? lines.number() : firstRow;
        lastRow = lines.number();
        if (PictureRow.matches(lines, followsComment)) {
            rows++;
        }
        dead = dead || lines.count(".") > 0;
        alive = alive || lines.count(PictureRow.ALIVE) > 0;
    }

    private boolean foundPicture() {
        return firstRow > 0 && (followsComment || (alive && (prose ? dead && rows >= 2 : rows >= 1)));
    }

    /** David Bell's files move a cursor before they draw, in a line such as {@code 6k21h@!}. */
    private boolean isCursor() {
        return lines.length() >= 2 && lines.bytes()[lines.end() - 2] == '@' && lines.bytes()[lines.end() - 1] == '!';
    }

    private Reading read(ReadingBuilder reading) {

        CellCollector cells = new CellCollector(lines);
        int y = firstRow - top;
        int indent = 0;
        while (lines.next()) {
            if (lines.first() == '!') {
                reading.labelled(lines.text().substring(1));
            } else if (lines.first() == '#') {
                reading.hashLine(lines.text());
            } else if (lines.number() >= firstRow && lines.number() <= lastRow && !isCursor()) {
                indent = lines.number() == firstRow ? lines.indent() : indent;
                if (!dead && !lines.isBlank() && lines.indent() != indent) {
                    throw new LifeException("The rows are indented unevenly. Draw each dead cell as a dot.");
                }
                PictureRow.read(lines, 0, y++, followsComment, cells);
            } else {
                lines.markSkipped();
            }
        }
        return reading.finish(cells.build());
    }
}
