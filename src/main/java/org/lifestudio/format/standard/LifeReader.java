package org.lifestudio.format.standard;

import org.lifestudio.format.Reading;
import org.lifestudio.format.unwrap.Lines;

/** Reads Life 1.05, which is pictures placed by {@code #P}, and Life 1.06, which is a coordinate pair to a line. */
final class LifeReader {
    private final Lines lines;
    private final ReadingBuilder reading;
    private final CellCollector cells;
    private final Numbers numbers;
    private final long[] pair = new long[2];
    private long left;
    private long y;

    /** The indentation of the block's {@code #P} line. A row that is indented further starts with dead cells. */
    private int margin;

    private LifeReader(Lines lines, ReadingBuilder reading) {
        this.lines = lines;
        this.reading = reading;
        cells = new CellCollector(lines);
        numbers = new Numbers(lines, "A place must be two whole numbers, x and y.");
    }

    /** Reads on from the current line. Files mislabel their version, so each line is taken for what it is. */
    static Reading read(Lines lines, ReadingBuilder reading) {
        return new LifeReader(lines, reading).read();
    }

    static boolean resemblesData(Lines line) {
        return isPair(line) || PictureRow.resembles(line);
    }

    private static boolean isPair(Lines line) {
        return startsWithNumber(line) && line.count("0123456789+-,; \t") == line.length() && line.count(",; \t") > 0;
    }

    private static boolean startsWithNumber(Lines line) {
        boolean signed = line.length() > 1 && (line.first() == '-' || line.first() == '+');
        return !line.isBlank() && Numbers.isDigit(line.bytes()[line.start() + (signed ? 1 : 0)]);
    }

    private static boolean isData(Lines line) {
        return isPair(line) || PictureRow.matches(line);
    }

    private Reading read() {
        do {
            if (lines.first() == '#') {
                readHashLine(lines.text());
            } else if (startsWithNumber(lines)) {
                numbers.read(0, pair);
                cells.add(pair[0], pair[1], 1);
            } else if (PictureRow.resembles(lines)) {
                PictureRow.read(lines, left + Math.max(0, lines.indent() - margin), y++, cells);
            } else if (lines.count(",;") < lines.length()) {
                reading.skipTrailingText(lines, LifeReader::isData, "a row of cells or a pair of coordinates");
            }
        } while (lines.next());
        return reading.finish(cells.build());
    }

    private void readHashLine(String line) {
        margin = lines.indent();
        if (line.equalsIgnoreCase("#P")) {
            left = 0;
            y = 0;
        } else if (lines.startsWith("#p")) {
            numbers.read(2, pair);
            left = pair[0];
            y = pair[1];
        } else if (lines.startsWith("#r ")) {
            reading.rule(line.substring(2).strip());
        } else if (lines.startsWith("#d")) {
            reading.labelled(line.substring(2));
        } else if (!line.equalsIgnoreCase("#N") && !lines.startsWith("#life")) {
            reading.hashLine(line);
        }
    }
}
