package org.lifestudio.format.read;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.Grid;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.Reading;

/** Reads run-length encoded patterns: remarks, perhaps a header, runs up to {@code !}, and then comments. */
final class RleReader {
    private final Lines lines;
    private final ReadingBuilder draft = new ReadingBuilder();
    private final CellCollector cells;
    private @Nullable Cell position;
    private long x;
    private long y;
    private long count;
    private boolean ended;

    private RleReader(Lines lines) {
        this.lines = lines;
        cells = new CellCollector(lines);
    }

    /** The pattern's header, or its first runs, are on the given line. */
    static Reading read(Lines lines, int firstLine) {
        return new RleReader(lines).read(firstLine);
    }

    private Reading read(int firstLine) {
        readRemarks(firstLine);
        RleHeader header = RleHeader.of(lines).orElse(new RleHeader(0, 0, "", lines.start()));
        if (!header.rule().isEmpty()) {
            draft.rule(header.rule());
        }
        readRuns(header.end());
        while (!ended && !lines.isFenced() && lines.next()) {
            if (lines.first() == '#') {
                draft.remark(lines.text());
            } else {
                readRuns(lines.start());
            }
        }
        if (!ended && (count > 0 || y + (x > 0 ? 1 : 0) < header.height())) {
            draft.warn("The pattern ends early and has no \"!\": it may have been cut short.");
        }
        readAfterword();
        Cell corner = corner(header);
        return draft.finish(cells.build().moved(corner.x(), corner.y()));
    }

    private void readRemarks(int firstLine) {
        boolean aboveComments = true;
        while (lines.next() && lines.number() < firstLine) {
            if (lines.startsWith("#cxrle")) {
                if (aboveComments) {
                    readExtension(lines.text());
                }
            } else if (lines.first() == '#') {
                readRemark(lines.text());
                aboveComments = false;
            } else if (lines.isFenced() || !lines.isBlank()) {
                aboveComments = true; // What came before belongs to the post, not to the pattern.
            }
        }
    }

    private void readRemark(String line) {
        if (line.startsWith("#r ")) {
            draft.rule(line.substring(2).strip());
        } else if (!line.startsWith("#P ") && !line.startsWith("#R ")) {
            draft.remark(line);
        }
    }

    private void readExtension(String line) {
        String tight = line.toLowerCase(Locale.ROOT).replaceAll("\\s++", " ").replaceAll(" ?([=,]) ?", "$1");
        for (String field : tight.split(" ", -1)) {
            if (field.startsWith("gen=")) {
                draft.generation(field.substring("gen=".length()));
            } else if (field.startsWith("pos=")) {
                String[] place = field.substring("pos=".length()).split(",", -1);
                if (place.length != 2) {
                    throw new LifeException("Pos must be two whole numbers, as in Pos=-3,7.");
                }
                position = new Cell(coordinate(place[0]), coordinate(place[1]));
                if (!Pattern.PLANE.contains(position.x(), position.y())) {
                    throw Pattern.beyondReach();
                }
            }
        }
    }

    private static long coordinate(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException fault) {
            throw new LifeException("Pos must be two whole numbers within the limit of the plane.", fault);
        }
    }

    /** A count may be split over two lines, so it outlives the call. */
    private void readRuns(int from) {
        byte[] bytes = lines.bytes();
        int end = lines.end();
        for (int at = from; at < end && !ended; at++) {
            int symbol = bytes[at];
            if (Numbers.isDigit(symbol)) {
                count = Numbers.append(count, symbol);
            } else if (symbol == '!') {
                ended = true;
                readAfterword(lines.textFrom(at + 1).strip());
            } else if (!Lines.isSpace(symbol)) {
                readRun(symbol, Math.max(1, count), at);
                count = 0;
            }
        }
    }

    private void readRun(int symbol, long length, int at) {
        if (symbol == '$') {
            x = 0;
            y += length;
        } else {
            if (symbol == 'o' || symbol != 'b' && isAlive(symbol, at)) {
                cells.add(x, y, length);
            }
            x += length;
        }
        if (x > 2 * Pattern.REACH || y > 2 * Pattern.REACH) {
            throw Pattern.beyondReach();
        }
    }

    private boolean isAlive(int symbol, int at) {
        if (draft.isHistory() && symbol >= 'A' && symbol <= 'F') {
            return draft.isAlive(symbol - 'A' + 1);
        }
        return switch (symbol) {
            case '.', 'B' -> false;
            case 'O', 'A', 'a', 'x', 'X', 'y', 'Y' -> true;
            default ->
                throw new LifeException("The character " + lines.quote(at)
                        + " does not belong in an RLE pattern, which is made of counts, b, o, $ and a final !.");
        };
    }

    private void readAfterword() {
        while (lines.next()) {
            if (RleHeader.of(lines).isPresent()) {
                draft.warn("Only the first pattern was read; another starts at line " + lines.number() + ".");
                return;
            }
            readAfterword(lines.text());
        }
    }

    private void readAfterword(String text) {
        if (text.startsWith("#")) {
            draft.remark(text);
        } else if (!text.isEmpty()) {
            draft.comment(text);
        }
    }

    private Cell corner(RleHeader header) {
        if (position != null) {
            return position;
        }
        if (draft.topology() instanceof Grid grid) {
            boolean fits = header.width() > 0
                    && header.height() > 0
                    && header.width() <= grid.width()
                    && header.height() <= grid.height();
            Box box = fits ? Box.centred(header.width(), header.height()) : grid.box();
            return new Cell(box.x(), box.y());
        }
        return new Cell(0, 0);
    }
}
