package org.lifestudio.format.standard;

import java.util.Locale;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.Topology;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.Reading;
import org.lifestudio.format.unwrap.Lines;

/** Reads RLE: comments, perhaps a header, the cells up to {@code !}, and then more comments. */
final class RleReader {
    /** Matches what stands before the cells in a spaceship database: a population, the rule, a move and a period. */
    private static final java.util.regex.Pattern RECORD =
            java.util.regex.Pattern.compile("\\d++,\\s*+(.+?)(?:,\\s*+-?\\d++){3},\\s*+");

    private final Lines lines;
    private final ReadingBuilder reading;
    private @Nullable Cell position;

    private RleReader(Lines lines, ReadingBuilder reading) {
        this.lines = lines;
        this.reading = reading;
    }

    /** Reads from the first line of a section. The header, or the first cells if it has none, are at the start. */
    static Reading read(Lines lines, Section.Start start, ReadingBuilder reading) {
        return new RleReader(lines, reading).read(start);
    }

    private Reading read(Section.Start start) {
        readPreamble(start.line());
        int at = lines.start() + start.column();
        RleHeader header = RleHeader.of(lines).orElse(new RleHeader(0, 0, false, at, at));
        readLead(lines.textUpTo(header.start()));
        int firstCell = header.readRule(lines, reading);
        if (!reading.takeRuleFromText() && hasMarks(firstCell)) {
            reading.rule("LifeHistory");
        }
        Cell corner = corner(header);
        RleCells cells = new RleCells(lines, reading, corner);
        int end = cells.read(firstCell);
        while (!cells.hasEnded() && lines.next()) {
            if (lines.first() == '#') {
                readHashLine(lines.text());
            } else {
                end = cells.read(lines.start());
            }
        }
        if (cells.hasEnded()) {
            readTrailer(lines.textFrom(end).strip());
            readTrailer();
        } else if (cells.stopsShortOf(header.height())) {
            reading.warn("The pattern ends early and has no \"!\": it may have been cut short.");
        }
        return reading.finish(cells.build(), corner);
    }

    private void readPreamble(int firstLine) {
        boolean aboveComments = true;
        while (lines.next() && lines.number() < firstLine) {
            if (lines.startsWith("#cxrle")) {
                if (aboveComments) {
                    readExtension(lines.text());
                } else {
                    lines.markSkipped();
                }
            } else if (lines.first() == '#') {
                readHashLine(lines.text());
                aboveComments = false;
            } else if (!lines.isBlank()) {
                reading.prose(lines);
                aboveComments = true; // What came before belongs to the post, not to the pattern.
            }
        }
    }

    /** Reads what stands before the pattern on its first line: a record, words, or comments that lost their line breaks. */
    private void readLead(String lead) {
        Matcher record = RECORD.matcher(lead);
        if (record.matches() && (record.group(1).matches("(?i).*/.*|r\\d.*") || reading.isRule(record.group(1)))) {
            reading.rule(record.group(1));
        }
        for (String part : lead.split("\\s(?=#[A-Za-z]\\s)", 0)) {
            if (part.startsWith("#CXRLE")) {
                readExtension(part.strip());
            } else if (part.startsWith("#")) {
                readHashLine(part.strip());
            } else {
                reading.prose(part);
            }
        }
    }

    private void readHashLine(String line) {
        String rest = line.substring(Math.min(line.length(), "#R ".length())).strip();
        if (line.startsWith("#r ") || (line.startsWith("#R ") && isRule(rest))) {
            reading.rule(rest);
        } else if (line.startsWith("#P ") || line.startsWith("#R ")) {
            lines.markSkipped(); // These are other programs' positions, which Golly ignores too.
        } else {
            reading.hashLine(line);
        }
    }

    /** Whether what follows {@code #R} is meant as a rule, and not as a position. */
    private boolean isRule(String text) {
        return !text.matches("[\\d\\s,+-]*+") && (text.matches("\\S*[/,]\\S*+|\\w++") || reading.isRule(text));
    }

    /** Whether the cells have LifeHistory's letters. Capitals that include an O are two-state RLE instead. */
    private boolean hasMarks(int firstCell) {
        Lines ahead = lines.copy();
        int at = firstCell;
        boolean marks = false;
        do {
            for (at = Math.max(at, ahead.start());
                    at < ahead.end() && (ahead.first() != '#' || ahead.number() == lines.number());
                    at++) {
                int symbol = ahead.bytes()[at];
                if (symbol == 'o' || symbol == 'O' || symbol == '!') {
                    return marks;
                }
                marks |= symbol >= 'B' && symbol <= 'F' && (symbol != 'B' || ahead.holds('A'));
            }
            at = 0;
        } while (ahead.next());
        return marks;
    }

    private void readExtension(String line) {
        String tight = line.toLowerCase(Locale.ROOT).replaceAll("\\s++", " ").replaceAll(" ?([=,]) ?", "$1");
        for (String field : tight.split(" ", -1)) {
            if (field.startsWith("gen=")) {
                reading.generation(field.substring("gen=".length()));
            } else if (field.startsWith("pos=")) {
                String[] place = field.substring("pos=".length()).split(",", -1);
                if (place.length != 2) {
                    throw new LifeException("Pos must be two whole numbers, as in Pos=-3,7.");
                }
                position = new Cell(coordinate(place[0]), coordinate(place[1]));
                if (!Pattern.PLANE.contains(position.x(), position.y())) {
                    throw Pattern.beyondReach();
                }
            } else if (!field.equals("#cxrle")) {
                lines.markSkipped();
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

    private void readTrailer() {
        while (lines.next()) {
            if (EmbeddedRules.startsAt(lines)) {
                EmbeddedRules.passOver(lines, reading.rule());
                return;
            }
            readTrailer(lines.text());
        }
    }

    private void readTrailer(String text) {
        if (text.startsWith("#")) {
            reading.hashLine(text);
        } else if (!text.isEmpty()) {
            lines.markSkipped(); // It is kept, but as a comment, which is written above the pattern.
            reading.comment(text);
            reading.warnIfCells(text, lines.number());
        }
    }

    private Cell corner(RleHeader header) {
        if (position != null) {
            return position;
        }
        if (reading.topology() instanceof Topology.Plane) {
            return Cell.ORIGIN;
        }
        Box board = reading.topology().box();
        boolean fits = header.width() > 0
                && header.height() > 0
                && header.width() <= board.width()
                && header.height() <= board.height();
        Box box = fits ? Box.centred(header.width(), header.height()) : board;
        return new Cell(box.x() == Pattern.PLANE.x() ? 0 : box.x(), box.y() == Pattern.PLANE.y() ? 0 : box.y());
    }
}
