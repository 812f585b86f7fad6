package org.lifestudio.format.homemade;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.cells.PatternBuilder;
import org.lifestudio.format.unwrap.LineException;

/** A picture, with a row of cells to a line. It has the whole text, as lines and as rows, and is a range of them. */
record DrawnBoard(List<TextLine> lines, List<Row> allRows, int from, int to, List<Row> drawn, Alphabet alphabet)
        implements HomeMadeBoard {
    private static final int MOST_SIZE_LINES = 4;

    /** A line is a damaged row if this share of its symbols are the picture's. */
    private static final double LIKENESS = 0.6;

    static DrawnBoard of(List<TextLine> lines, List<Row> allRows, int from, int to) {
        List<Row> drawn = allRows.subList(from, to).stream()
                .filter(row -> !row.text().isEmpty())
                .toList();
        return new DrawnBoard(lines, allRows, from, to, drawn, Alphabet.of(drawn));
    }

    /** Whether it is plainly a picture, and not words, dots or a line ruled across the page. */
    boolean isPlainlyAPicture() {
        if (alphabet.symbols().size() < 2) {
            boolean wide = drawn.stream().map(row -> row.text().strip()).anyMatch(text -> text.length() > 1);
            boolean isLetter =
                    alphabet.symbols().stream().anyMatch(it -> Character.isLetter(it) && "OoXx".indexOf(it) < 0);
            return alphabet.symbols().stream().anyMatch(symbol -> !Alphabet.isUsuallyDead(symbol))
                    && wide
                    && drawn.size() >= (isLetter ? 3 : 2);
        }
        if (alphabet.symbols().contains((int) '.') && damagedLine().isPresent()) {
            return true;
        }
        return alphabet.isFamiliar()
                ? drawn.size() >= 2 && drawn.stream().anyMatch(row -> row.cellCount() >= 3)
                : drawn.size() >= 3
                        && isRectangular(drawn)
                        && drawn.get(0).cellCount() >= 3
                        && drawn.stream().anyMatch(row -> row.symbols().size() > 1);
    }

    /** Whether it could just as well be a few numbers, such as a size of 100 by 100. */
    boolean mayBeSize() {
        return drawn.size() <= MOST_SIZE_LINES && drawn.stream().allMatch(Row::isNumbers);
    }

    boolean isDoubleSpaced() {
        return drawn.size() >= 3
                && to - from == 2 * drawn.size() - 1
                && IntStream.range(0, drawn.size())
                        .noneMatch(row -> lines.get(from + 2 * row).isBlank());
    }

    /** Whether dead cells are drawn out to the full width, in which case dead rows would be drawn too. */
    boolean isDrawnInFull() {
        return alphabet.symbols().size() > 1 && isRectangular(drawn);
    }

    @Override
    public Pattern cells(Guesses guesses) {
        damagedLine()
                .ifPresent(line -> refuse(
                        line,
                        allRows.get(line)
                                .cells()
                                .filter(it -> !alphabet.symbols().contains(it))));
        int first = from + sizeLines(guesses);
        int dead = Alphabet.of(allRows.subList(first, to)).dead(guesses);
        while (dead != ' ' && first < to - 1 && allRows.get(first).symbols().isEmpty()) {
            first++; // Where dead cells are drawn, a spreadsheet's empty row above them is no row of the board.
        }
        List<String> rows = RowLayout.cells(
                allRows.subList(first, to).stream().map(Row::text).toList(), dead, guesses);
        boolean skipsLines = isDoubleSpaced() && !guesses.answer(Ambiguity.EMPTY_LINES_ARE_ROWS, false);
        PatternBuilder cells = new PatternBuilder();
        for (int y = 0; y < rows.size(); y++) {
            refuse(first + y, rows.get(y).codePoints().filter(it -> it != ' ' && !Row.isSymbol(it)));
            int[] row = rows.get(y).codePoints().toArray();
            for (int x = 0; x < row.length; x++) {
                if (row[x] != ' ' && row[x] != dead) {
                    cells.add(x, skipsLines ? y / 2 : y);
                }
            }
        }
        return cells.build();
    }

    @Override
    public boolean seemsToBelong(int index) {
        Row row = allRows.get(index);
        return row.couldBeDrawn()
                && !row.isNumbers()
                && alphabet.symbols().containsAll(row.symbols())
                && row.cellCount() > 1
                && row.cells().anyMatch(symbol -> !Alphabet.isUsuallyDead(symbol));
    }

    @Override
    public boolean stopsShort() {
        List<Row> rows = drawn.stream()
                .dropWhile(row -> row.isNumbers() && row.cellCount() < 3)
                .toList();
        if (rows.size() < 2 || alphabet.symbols().size() < 2) {
            return false;
        }
        int width = rows.get(0).cellCount();
        int last = rows.size() - 1;
        List<Integer> size = TextLine.numbersAbove(lines, from + drawn.size() - rows.size());
        return (last > 1
                        && isRectangular(rows.subList(0, last))
                        && rows.get(last).cellCount() < width)
                || (size.size() == 2 && size.contains(width) && size.get(0) + size.get(1) > width + rows.size());
    }

    /**
     * Counts the first lines that give a size although they have the picture's symbols, as "10" has among 0s and 1s.
     */
    private int sizeLines(Guesses guesses) {
        int count = 0;
        for (int end = 1;
                end <= Math.min(MOST_SIZE_LINES, drawn.size() - 2)
                        && allRows.get(from + end - 1).isNumbers();
                end++) {
            List<Row> rest = drawn.subList(end, drawn.size());
            Row last = drawn.get(end - 1);
            List<String> size = List.of(
                    String.valueOf(rest.size()), String.valueOf(rest.get(0).cellCount()));
            if (Arrays.stream(last.text().split("\\D+")).anyMatch(size::contains)) {
                count = end;
            } else if (rest.size() > 2
                    && isRectangular(rest)
                    && last.cellCount() != rest.get(0).cellCount()) {
                return guesses.answer(Ambiguity.SIZE_LINE, true, last.text().strip()) ? end : count;
            }
        }
        return count;
    }

    /** Finds a line just above or below that is too much like a row to be passed over, or that cuts a row off. */
    private Optional<Integer> damagedLine() {
        return IntStream.of(from - 1, to)
                .filter(index -> index >= 0 && index < lines.size() && isText(index))
                .filter(index -> resemblesRow(index) || isLoneRow(index < from ? index - 1 : index + 1))
                .boxed()
                .findFirst();
    }

    private boolean isText(int index) {
        TextLine line = lines.get(index);
        Row row = allRows.get(index);
        boolean isSize = index < from
                && (row.isSize() || row.isNumbers())
                && row.cellCount() != drawn.get(0).cellCount();
        return !line.isBlank()
                && !line.isFence()
                && !line.isComment()
                && !isSize
                && !alphabet.symbols().containsAll(row.symbols());
    }

    private boolean resemblesRow(int index) {
        Row row = allRows.get(index);
        List<Row> words = Arrays.stream(row.text().strip().split("[\\s,;|\\[\\]]++"))
                .map(Row::of)
                .toList();
        Row firstWord = words.isEmpty() ? row : words.get(0);
        long cells = words.stream()
                .filter(word -> word.cellCount() == 1 && alphabet.symbols().containsAll(word.symbols()))
                .count();
        return (cells >= 2 && cells >= LIKENESS * words.size())
                || row.cells().filter(alphabet.symbols()::contains).count() >= LIKENESS * row.cellCount()
                || (firstWord.cellCount() >= 3 && alphabet.symbols().containsAll(firstWord.symbols()));
    }

    private boolean isLoneRow(int index) {
        return couldBeRow(index) && seemsToBelong(index) && !couldBeRow(index - 1) && !couldBeRow(index + 1);
    }

    private boolean couldBeRow(int index) {
        return index >= 0
                && index < lines.size()
                && !lines.get(index).isBlank()
                && allRows.get(index).couldBeDrawn();
    }

    private void refuse(int index, IntStream strays) {
        strays.findFirst().ifPresent(stray -> {
            String shown = Character.isISOControl(stray)
                    ? String.format("U+%04X", stray)
                    : "\"" + Character.toString(stray) + "\"";
            throw new LineException(
                    lines.get(index).number(),
                    "The character " + shown
                            + " does not belong in this pattern's picture. Use one symbol for dead cells and one for live ones.");
        });
    }

    private static boolean isRectangular(List<Row> rows) {
        return rows.stream().mapToInt(Row::cellCount).distinct().count() == 1;
    }
}
