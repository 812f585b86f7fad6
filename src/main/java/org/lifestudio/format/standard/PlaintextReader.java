package org.lifestudio.format.standard;

import org.lifestudio.format.Reading;
import org.lifestudio.format.unwrap.Lines;

/** Reads plaintext: rows of dots and Os, and comments behind {@code !}. An empty line is a dead row. */
final class PlaintextReader {
    private final Lines lines;
    private final CellCollector cells;
    private long y;

    // These tell whether the last row has been cut off.
    private int rows;
    private int width;
    private int unevenRows;
    private boolean drawnInFull;
    private boolean endsShort;

    private PlaintextReader(Lines lines) {
        this.lines = lines;
        cells = new CellCollector(lines);
    }

    /** Reads on from the current line, which is the first comment or row. */
    static Reading read(Lines lines, ReadingBuilder reading) {
        return new PlaintextReader(lines).read(reading);
    }

    private Reading read(ReadingBuilder reading) {
        boolean ended = false;
        do {
            if (lines.first() == '!') {
                reading.labelled(lines.text().substring(1));
            } else if (lines.first() == '#') {
                reading.hashLine(lines.text());
            } else if (lines.isBlank()) {
                y++;
            } else if (!ended && PictureRow.matchesWithCounts(lines)) {
                readRow();
            } else {
                ended |= !PictureRow.isCursor(lines);
                reading.prose(lines);
                if (PictureRow.resembles(lines) && lines.count(PictureRow.ALIVE) > 0) {
                    reading.warnOfCells(lines.number());
                }
            }
        } while (lines.next());
        if (rows > 2 && unevenRows == 1 && drawnInFull && endsShort) {
            reading.warn("The last row is shorter than all the others: the picture may have been cut short.");
        }
        return reading.finish(cells.build());
    }

    private void readRow() {
        byte[] bytes = lines.bytes();
        long x = 0;
        long count = 0;
        for (int at = lines.start(); at < lines.end(); at++) {
            if (Numbers.isDigit(bytes[at])) {
                count = Numbers.append(count, bytes[at]);
            } else {
                if (bytes[at] != '.') {
                    cells.add(x, y, Math.max(1, count));
                }
                x += Math.max(1, count);
                count = 0;
            }
        }
        y++;
        width = rows++ == 0 ? lines.length() : width;
        unevenRows += lines.length() == width ? 0 : 1;
        endsShort = lines.length() < width;
        drawnInFull |= !endsShort && lines.last() == '.';
    }
}
