package org.lifestudio.format.standard;

import java.util.Arrays;
import java.util.Locale;
import org.lifestudio.core.Edges;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Topology;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.Reading;
import org.lifestudio.format.unwrap.Lines;

/** Reads the files of Mirek's Cellebration. */
final class MCellReader {
    private final Lines lines;
    private final ReadingBuilder reading;
    private final CellCollector cells;
    private final long[] board = new long[2];
    private boolean wraps;
    private String game = "";

    /** The {@code #RULE} lines so far, each of which continues the one before. */
    private final StringBuilder rule = new StringBuilder();

    private boolean hasRule;
    private long x;
    private long y;
    private long count;

    /** What a letter from a to j adds to the state of the capital after it. */
    private int stateOffset;

    private MCellReader(Lines lines, ReadingBuilder reading) {
        this.lines = lines;
        this.reading = reading;
        cells = new CellCollector(lines);
    }

    /** Reads on from the {@code #MCell} line. */
    static Reading read(Lines lines, ReadingBuilder reading) {
        return new MCellReader(lines, reading).read();
    }

    private Reading read() {
        lines.markSkipped(); // No format that can be written keeps its speed and colours.
        while (lines.next()) {
            String[] parts = lines.text().split("\\s", 2);
            String value = parts.length == 2 ? parts[1] : "";
            switch (parts[0].toUpperCase(Locale.ROOT)) {
                case "#GAME" -> game = value.strip();
                case "#GOLLY" -> readGollyRule(value.strip());
                case "#RULE" -> rule.append(value.strip());
                case "#BOARD" -> readBoard(value.strip());
                case "#WRAP" -> wraps = value.strip().equals("1");
                case "#D" -> reading.comment(value);
                case "#L" -> readCells();
                default -> lines.markSkipped();
            }
        }
        takeRule();
        if (count > 0 || stateOffset > 0) {
            reading.warn("The pattern ends in the middle of a run: it may have been cut short.");
        }
        if (board[0] > 0 && reading.topology() instanceof Topology.Plane) {
            reading.setTopology(new Grid((int) board[0], (int) board[1], wraps ? Edges.WRAPPED : Edges.DEAD));
        }
        Cells all = cells.build();
        return reading.finish(reading.topology() instanceof Grid grid ? centred(all, grid.box()) : all);
    }

    /** Centres the cells as MCell does, which puts a spare row or column above or to the left of them. */
    private static Cells centred(Cells cells, Box board) {
        return cells.occupied()
                .bounds()
                .map(box -> cells.moved(
                        board.x() + (board.width() + 1 - box.width()) / 2 - box.x(),
                        board.y() + (board.height() + 1 - box.height()) / 2 - box.y()))
                .orElse(cells);
    }

    private void readGollyRule(String written) {
        if (!hasRule && rule.isEmpty()) {
            reading.rule(written);
            hasRule = true;
        }
    }

    /** Takes the rule from the lines so far, unless there is one already. */
    private void takeRule() {
        if (!hasRule && !(rule.isEmpty() && (game.isEmpty() || game.equalsIgnoreCase("Life")))) {
            MCellRules.read(game, rule.toString(), reading);
            hasRule = true;
        }
    }

    private void readBoard(String size) {
        if (!size.matches("[0-9]{1,9}x[0-9]{1,9}")) {
            throw new LifeException("A board must be a width and a height, as in #BOARD 300x200.");
        }
        Arrays.setAll(board, side -> Long.parseLong(size.split("x", 2)[side]));
        Grid.requireSize(board[0], board[1]);
    }

    private void readCells() {
        takeRule();
        for (int at = lines.start() + "#L".length(); at < lines.end(); at++) {
            int symbol = lines.bytes()[at];
            if (Numbers.isDigit(symbol)) {
                count = Numbers.append(count, symbol);
            } else if (symbol >= 'a' && symbol <= 'j') {
                stateOffset = RleCells.LETTERS * (symbol - 'a' + 1);
            } else if (!Lines.isSpace(symbol)) {
                readRepeated(symbol, Math.max(1, count), at);
                count = 0;
                stateOffset = 0;
            }
        }
    }

    /** Reads a symbol with its count. Under a two-state rule MCell's letters are only colours, so all give state 1. */
    private void readRepeated(int symbol, long length, int at) {
        if (symbol >= 'A' && symbol <= 'X') {
            cells.setState(reading.states() == 2 ? 1 : reading.state(stateOffset + symbol - 'A' + 1));
            cells.add(x, y, length);
        } else if (symbol != '.' && symbol != '$') {
            throw new LifeException("The character " + lines.quote(at) + " does not belong in an MCell pattern.");
        }
        x = symbol == '$' ? 0 : x + length;
        y += symbol == '$' ? length : 0;
        if (x > Pattern.REACH || y > Pattern.REACH) {
            throw Pattern.beyondReach();
        }
    }
}
