package org.lifestudio.format.read;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Apgcode;
import org.lifestudio.format.Description;
import org.lifestudio.format.Reading;
import org.lifestudio.format.file.RawText;
import org.lifestudio.format.homemade.Guesses;
import org.lifestudio.format.homemade.HomeMadeBoard;
import org.lifestudio.format.homemade.HomeMadeText;
import org.lifestudio.format.homemade.TextLine;
import org.lifestudio.format.read.Interpretation.Attempt;
import org.lifestudio.format.standard.ReadingBuilder;
import org.lifestudio.format.standard.Section;
import org.lifestudio.format.unwrap.Block;
import org.lifestudio.format.unwrap.LineException;
import org.lifestudio.format.unwrap.Lines;

/** Reads blocks that are in no standard format: their pictures and lists, or failing those their apgcodes and links. */
final class HomeMadeReader implements Interpretation.Reader {
    private static final java.util.regex.Pattern SCIENTIFIC =
            java.util.regex.Pattern.compile("(?<![\\w.])\\d(?:\\.\\d{1,20})?[eE]\\+\\d\\d(?![\\w.])");

    private record Code(String text, TextLine line) {}

    private final byte[] text;
    private final List<Block> blocks;

    HomeMadeReader(byte[] text, List<Block> blocks) {
        this.text = text;
        this.blocks = blocks;
    }

    boolean findsBoard(Progress progress) {
        return !HomeMadeText.of(lines(progress), new Guesses(Set.of()), progress)
                .boards()
                .isEmpty();
    }

    @Override
    public Reading read(ReadingBuilder reading, Attempt attempt) {
        if (!blocks.equals(List.of(Block.whole(text)))) {
            reading.markHoldsMore();
        } else if (text.length >= LongList.SHORTEST) {
            Optional<Cells> cells = LongList.read(new Lines(text, attempt.progress()), reading, attempt.guesses());
            if (cells.isPresent()) {
                reading.markHoldsMore();
                return reading.finish(cells.get());
            }
        }
        List<TextLine> lines = lines(attempt.progress());
        HomeMadeText boards = HomeMadeText.of(lines, attempt.guesses(), attempt.progress());
        return boards.boards().isEmpty() ? readCode(lines, reading, attempt) : readBoard(boards, reading, attempt);
    }

    private static Reading readBoard(HomeMadeText text, ReadingBuilder reading, Attempt attempt) {
        int chosen = attempt.board();
        for (int board = 0; board < text.boards().size(); board++) {
            attempt.titles()
                    .accept(Section.title(
                            label(text.textAbove(board)), text.firstLine(board).number()));
        }
        text.textAround(chosen).forEach(line -> describe(line, reading));
        for (int earlier = 0; earlier < chosen; earlier++) {
            text.textAbove(earlier).forEach(line -> attempt.notes().addAboutAnother(line.text()));
        }
        HomeMadeBoard board = text.boards().get(chosen);
        Cells cells = Cells.of(board.cells(attempt.guesses()));
        text.leftOutOf(chosen)
                .ifPresent(line -> reading.warn("Line " + line.number()
                        + " looks like a part of the pattern, but does not fit, and was left out."));
        if (text.hasOpenBracket() || board.stopsShort()) {
            reading.warn("The board ends before it is complete: it may have been cut short.");
        }
        reading.markHoldsMore();
        return reading.finish(cells);
    }

    /** Returns the lines of all the blocks, with a fence between one block and the next. */
    private List<TextLine> lines(Progress progress) {
        List<TextLine> all = new ArrayList<>();
        for (Block block : blocks) {
            if (!all.isEmpty()) {
                all.add(TextLine.fence(block.linesBefore() + 1));
            }
            Lines lines = new Lines(text, block, progress);
            while (lines.next()) {
                all.add(new TextLine(
                        lines.number(), lines.isBlank() ? "" : lines.indentation() + withPlainNumbers(lines)));
            }
        }
        return all;
    }

    /** Returns the line with 12 for 1.2e+01, as NumPy and spreadsheets write it. A comment stays as it is. */
    private static String withPlainNumbers(Lines line) {
        return !line.holds('+') || line.isRemark()
                ? line.text()
                : SCIENTIFIC
                        .matcher(line.text())
                        .replaceAll(number -> new BigDecimal(number.group())
                                .stripTrailingZeros()
                                .toPlainString());
    }

    /** Returns the line above a board that gives its name, or else the nearest line that has words. */
    private static String label(List<TextLine> above) {
        List<String> words = above.stream()
                .map(TextLine::text)
                .filter(text -> text.chars().anyMatch(Character::isLetter))
                .toList();
        return words.stream()
                .filter(text -> text.contains(Description.NAME_LABEL))
                .findFirst()
                .orElse(words.isEmpty() ? "" : words.get(words.size() - 1));
    }

    private static void describe(TextLine line, ReadingBuilder reading) {
        String text = line.text().strip();
        if (text.startsWith("!")) {
            reading.labelled(text.substring(1));
        } else if (text.startsWith("#") && !text.matches("#[Rr]\\s.*+")) {
            reading.hashLine(text);
        } else if (!line.isFence()) {
            reading.prose(text);
        }
    }

    private Reading readCode(List<TextLine> lines, ReadingBuilder reading, Attempt attempt) {
        List<Code> codes = lines.stream()
                .filter(line -> !line.isComment())
                .flatMap(line -> codesIn(line.text().strip()).map(code -> new Code(code, line)))
                .toList();
        if (codes.isEmpty()) {
            throw new LifeException(whyNoPattern(lines));
        }
        codes.forEach(code -> attempt.titles().accept(Section.title(code.text, code.line.number())));
        Code code = codes.get(attempt.board());
        for (TextLine line : lines) {
            if (!line.isBlank() && !line.text().strip().equals(code.text)) {
                reading.markHoldsMore();
                if (codes.size() == 1 || line.equals(code.line)) {
                    reading.prose(line.text());
                } else {
                    attempt.notes().addAboutAnother(line.text());
                }
            }
        }
        try {
            return CatagolueLink.read(code.text, reading).orElseGet(() -> {
                reading.hashLine("#N " + code.text);
                return reading.finish(Cells.of(Apgcode.decode(code.text)));
            });
        } catch (LifeException refusal) {
            throw new LineException(code.line.number(), refusal);
        }
    }

    private static Stream<String> codesIn(String line) {
        if (CatagolueLink.matches(line)) {
            return Stream.of(line);
        }
        return Arrays.stream(line.split("[\\s()\\[\\]<>\"'`,;]++"))
                .map(word -> word.replaceFirst("^url=|[.:!?]$", ""))
                .map(word -> CatagolueLink.matches(word) ? word : word.split("/", 2)[0])
                .filter(word -> CatagolueLink.matches(word) || Apgcode.matches(word))
                .distinct();
    }

    private String whyNoPattern(List<TextLine> lines) {
        if (RawText.looksBinary(text)) {
            return RawText.BINARY;
        }
        return lines.stream().allMatch(line -> line.isBlank() || line.isFence())
                ? "It is empty, and holds no pattern."
                : "No pattern was found. Life Studio reads a picture in two symbols, pairs of coordinates, RLE,"
                        + " Life 1.05 or 1.06, macrocell, MCell or an apgcode.";
    }
}
