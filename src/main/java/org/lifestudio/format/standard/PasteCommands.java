package org.lifestudio.format.standard;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Limits;
import org.lifestudio.format.unwrap.Lines;
import org.lifestudio.format.viewer.Word;

/**
 * Runs the commands in LifeViewer's {@code [[ ... ]]} comments that add cells at generation 0: {@code RLE name cells} and
 * {@code PASTE name-or-cells x y}. A {@code PASTE} that has been run is taken out of the comments, because its cells are
 * saved with the rest. One that cannot be run stays, and gets a warning.
 */
final class PasteCommands {

    private static final Pattern CELLS = Pattern.compile("[\\dbo.$A-Xp-y]*+!?");
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d{1,15}");
    private static final Set<String> TRANSFORMS =
            Set.of("FLIP", "FLIPX", "FLIPY", "SWAPXY", "SWAPXYFLIP", "RCW", "RCCW");

    /** Cells as RLE, and how far to move them. */
    private record Piece(String rle, long x, long y, boolean transformed) {}

    private final ReadingBuilder reading;
    private final Cell corner;
    private final String comments;
    private final List<Word> words;
    private final Map<String, Piece> named = new HashMap<>();
    private final StringBuilder kept = new StringBuilder();
    private int keptTo;
    private int next;
    private Cells cells;
    private int pastedLeaves;
    // These hold for the pastes that follow a PASTET or a PASTEMODE.
    private boolean pastesLater;
    private boolean pastesInOtherMode;

    private PasteCommands(List<String> comments, Cells cells, Cell corner, ReadingBuilder reading) {
        this.comments = String.join("\n", comments);
        words = Word.allIn(this.comments);
        this.cells = cells;
        this.corner = corner;
        this.reading = reading;
    }

    /** Returns the cells with all that is pasted onto them, and takes the commands that did so out of the list. */
    static Cells run(List<String> comments, Cells cells, Cell corner, ReadingBuilder reading) {
        if (comments.stream().noneMatch(comment -> comment.contains("[["))) {
            return cells;
        }
        PasteCommands script = new PasteCommands(comments, cells, corner, reading);
        script.run();
        if (script.keptTo > 0) {
            comments.clear();
            comments.addAll(List.of((script.kept + script.comments.substring(script.keptTo)).split("\n", -1)));
            reading.markHoldsMore();
        }
        return script.cells;
    }

    private void run() {
        while (next < words.size()) {
            Word command = words.get(next++);
            switch (command.text().toUpperCase(Locale.ROOT)) {
                case "RLE" -> named.put(take(), piece());
                case "PASTE" -> paste(command);
                case "PASTET" ->
                    pastesLater = !take().equals("0") || NUMBER.matcher(peek()).matches();
                case "PASTEMODE" -> pastesInOtherMode = !Set.of("OR", "7").contains(take().toUpperCase(Locale.ROOT));
                case "RANDOMIZE", "RANDOMISE" ->
                    reading.warn("LifeViewer's RANDOMIZE makes cells at random, and was not run.");
                default -> {}
            }
        }
    }

    private void paste(Word command) {
        Piece piece = named.containsKey(peek()) ? placed(Objects.requireNonNull(named.get(take()))) : piece();
        if (pastesLater) {
            reading.warn("LifeViewer's PASTET adds cells in later generations, and was not run.");
        } else if (pastesInOtherMode || piece.transformed || !add(piece)) {
            reading.warn(
                    "A LifeViewer PASTE was not run, so its cells are missing. Only plain cells at a place can be pasted.");
        } else {
            kept.append(comments, keptTo, command.start());
            keptTo = words.get(next - 1).end();
            keptTo += comments.startsWith(" ", keptTo) ? 1 : 0;
            Limits.requireLeaves(pastedLeaves);
        }
    }

    /** Adds the cells, and returns false if they are no RLE. */
    private boolean add(Piece piece) {
        Lines line = new Lines(piece.rle.getBytes(UTF_8), Progress.NONE);
        if (!line.next()) {
            return false;
        }
        try {
            RleCells pasted = new RleCells(line, reading, new Cell(corner.x() + piece.x, corner.y() + piece.y));
            pasted.read(line.start());
            cells = cells.overlaid(pasted.build());
            pastedLeaves += pasted.leafCount();
            return true;
        } catch (LifeException noRle) {
            return false;
        }
    }

    /** Takes cells and their place. The cells may be split into several words, of which the last ends in "!". */
    private Piece piece() {
        int last = next;
        while (isCells(last) && !words.get(last).text().endsWith("!")) {
            last++;
        }
        StringBuilder rle = new StringBuilder(take());
        while (next <= last && isCells(last)) {
            rle.append(take());
        }
        while (!rle.toString().endsWith("!") && isCells(next) && peek().matches(".*[bo$].*")) {
            rle.append(take());
        }
        return placed(new Piece(rle.toString(), 0, 0, false));
    }

    /** Takes the place and the transformation that may follow, and adds them to the piece's own. */
    private Piece placed(Piece piece) {
        long x = NUMBER.matcher(peek()).matches() ? Long.parseLong(take()) : 0;
        long y = NUMBER.matcher(peek()).matches() ? Long.parseLong(take()) : 0;
        if (peek().equalsIgnoreCase("IDENTITY")) {
            take();
        }
        return new Piece(
                piece.rle,
                piece.x + x,
                piece.y + y,
                piece.transformed || TRANSFORMS.contains(peek().toUpperCase(Locale.ROOT)));
    }

    /** Whether the word at an index could be cells. A word of capitals alone, such as PASTE, is a command. */
    private boolean isCells(int index) {
        return index < words.size()
                && CELLS.matcher(words.get(index).text()).matches()
                && !words.get(index).text().matches("[A-Z]++");
    }

    private String peek() {
        return next < words.size() ? words.get(next).text() : "";
    }

    private String take() {
        String word = peek();
        next = Math.min(words.size(), next + 1);
        return word;
    }
}
