package org.lifestudio.format.standard;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.standard.Section.Start;
import org.lifestudio.format.unwrap.Block;
import org.lifestudio.format.unwrap.Lines;

/**
 * Finds the patterns and rule files in a block that are in a standard format, in one pass over its lines.
 *
 * <p>A format starts at its header. Where it has none, the text must pass tests that ordinary words and numbers fail.
 * The text between two patterns goes with the second, and the text after the last goes with the last.
 */
public final class Finder {
    /** The forums put this heading over every pattern, so it is no pattern's title. */
    private static final String CODE_BOX_HEADING = "Code: Select all";

    private final Lines lines;
    private final Block block;
    private final List<Section> patterns = new ArrayList<>();
    private final List<Section> rules = new ArrayList<>();
    private BareRle bareRle = new BareRle();

    /** The format whose cells the next line may continue. */
    private @Nullable Standard open;

    private boolean hasCells;

    /** The rest of the block after the latest pattern, which is where the next section would start. */
    private Block rest;

    /** The first comment that holds a whole RLE, as one does when a file's line breaks have been lost. */
    private @Nullable Start flattened;

    // These describe the lines since the latest pattern.
    private String name = "";
    private String prose;
    private int proseLines;
    private int firstComment;
    private boolean hasPlaintextComment;
    private boolean placesBlock;
    private boolean inScript;

    private Finder(byte[] text, Block block, String proseAbove, Progress progress) {
        this.block = block;
        lines = new Lines(text, block, progress.unmeasured());
        rest = block;
        prose = proseAbove;
    }

    /** Returns the sections of all the blocks. Within each block, the patterns come before the rule files. */
    public static List<Section> sections(byte[] text, List<Block> blocks, Progress progress) {
        List<Section> sections = new ArrayList<>();
        String proseAbove = "";
        for (Block block : blocks) {
            Finder finder = new Finder(text, block, proseAbove, progress);
            finder.find();
            sections.addAll(finder.patterns);
            sections.addAll(finder.rules);
            proseAbove = finder.prose;
        }
        return sections;
    }

    private void find() {
        while (lines.next()) {
            if (continuesCells()) {
                noteCells();
            } else if (!lines.isBlank()) {
                readLine();
            }
        }
        if (patterns.isEmpty() && rules.isEmpty()) {
            Optional.ofNullable(flattened)
                    .or(() -> bareRle.loneRow().filter(row -> proseLines == 1 && block.standsApart()))
                    .ifPresent(start -> start(Standard.RLE, start));
        }
    }

    /** Whether the line plainly holds more cells of the open pattern. Nearly every line of a large file does. */
    private boolean continuesCells() {
        if (open == null || lines.isBlank()) {
            return false;
        }
        return switch (open) {
            case RLE -> "0123456789bo$.".indexOf(lines.first()) >= 0;
            case RLE_3D -> true;
            case MCELL -> lines.startsWith("#l ");
            default -> "0123456789+-.*$O".indexOf(lines.first()) >= 0 && lines.last() != '!';
        };
    }

    private void readLine() {
        Optional<Standard> announced = Standard.announcedBy(lines);
        Optional<Start> header =
                RleHeader.of(lines).map(found -> new Start(lines.number(), found.start() - lines.start()));
        if (announced.isPresent()) {
            start(announced.get(), new Start(lines.number(), 0));
        } else if (EmbeddedRules.startsAt(lines) || (patterns.isEmpty() && EmbeddedRules.isBareTable(lines))) {
            readRule();
        } else if (open == Standard.RLE && lines.first() == '!') {
            noteCells();
        } else if (lines.isComment()) {
            noteComment();
            if (flattened == null && lines.first() == '#' && lines.holds('!')) {
                flattened = header.orElse(null);
            }
        } else if (header.isPresent()) {
            start(Standard.RLE, header.get());
            if (lines.holds('!') || lines.holds('$')) {
                noteCells();
            }
        } else if (open == Standard.RLE) {
            noteCells();
        } else if (!noteScript() && !startsWithoutHeader()) {
            noteProse();
        }
    }

    /** Starts a section if the line is the first of Life 1.05 or plaintext, or shows that there is RLE. */
    private boolean startsWithoutHeader() {
        Start top = new Start(firstComment == 0 ? lines.number() : firstComment, 0);
        if (open == null && placesBlock && !lines.holds('$') && LifeReader.resemblesData(lines)) {
            start(Standard.LIFE, top);
            noteCells();
            return true;
        }
        boolean alone = patterns.isEmpty() && proseLines == 0 && block.standsApart();
        if (open == null && PlaintextExtent.passOver(lines, hasPlaintextComment, alone)) {
            start(Standard.PLAINTEXT, top);
            noteCells();
            open = null;
            return true;
        }
        Optional<Start> rle = bareRle.add(lines);
        if (rle.isPresent()) {
            start(Standard.RLE, rle.get());
            noteCells();
        }
        return rle.isPresent();
    }

    /** Starts a section. It replaces the previous one if that was a header with no cells under it. */
    private void start(Standard format, Start start) {
        if (!patterns.isEmpty()) {
            Section previous = patterns.remove(patterns.size() - 1);
            if (hasCells) {
                patterns.add(previous.upTo(rest.from()));
            }
        }
        patterns.add(new Section(format, rest, start, name.isEmpty() ? prose : name));
        open = format;
        hasCells = false;
        inScript = false;
        bareRle = new BareRle();
    }

    private void readRule() {
        Block from = lines.fromThisLine();
        Start start = new Start(lines.number(), 0);
        String label = EmbeddedRules.startsAt(lines) ? EmbeddedRules.name(lines) : "";
        EmbeddedRules.moveToLastLine(lines);
        rules.add(
                new Section(Standard.RULE_FILE, from.upTo(lines.afterThisLine().from()), start, label));
        open = null;
        noteCells();
    }

    private void noteCells() {
        hasCells = true;
        open = open == Standard.RLE && lines.holds('!') ? null : open;
        rest = lines.afterThisLine();
        name = "";
        prose = "";
        forgetComments();
    }

    private void noteComment() {
        if (!noteScript()) {
            name = lines.startsWith("#n ") || lines.startsWith("!name:") ? lines.text() : name;
            firstComment = firstComment == 0 ? lines.number() : firstComment;
            hasPlaintextComment |= lines.first() == '!';
            placesBlock |= lines.startsWith("#p ") || (lines.startsWith("#p") && lines.length() == 2);
        }
    }

    private void noteProse() {
        String text = lines.textUpTo(lines.start() + Math.min(lines.length(), 4 * Section.LONGEST_LABEL));
        prose = text.strip().equalsIgnoreCase(CODE_BOX_HEADING) ? prose : text;
        proseLines++;
        forgetComments();
    }

    private void forgetComments() {
        firstComment = 0;
        hasPlaintextComment = false;
        placesBlock = false;
    }

    /** Keeps a LifeViewer script with the pattern that it directly follows. Returns whether the line is a part of one. */
    private boolean noteScript() {
        boolean follows = hasCells && lines.fromThisLine().from() == rest.from();
        if (!follows || !(inScript || lines.text().contains("[["))) {
            return false;
        }
        inScript = lines.text().lastIndexOf("[[") >= lines.text().lastIndexOf("]]");
        rest = lines.afterThisLine();
        return true;
    }
}
