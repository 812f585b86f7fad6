package org.lifestudio.format.standard;

import org.lifestudio.format.unwrap.Block;
import org.lifestudio.format.unwrap.Lines;

/**
 * Decides whether rows are valid plaintext, and where they end.
 *
 * <p>Under a {@code !} comment, which announces the format, they may have David Bell's counts, and prose may follow.
 * Otherwise they must fill their block.
 */
final class PlaintextExtent {
    private static final int FEWEST_LETTERS_IN_PROSE = 3;

    private final Lines lines;
    private final boolean announced;
    private final StringBuilder liveSymbols = new StringBuilder();
    private boolean hasDots;
    private boolean hasGaps;
    private int indent = -1;
    private Block lastRow;

    private PlaintextExtent(Lines lines, boolean announced) {
        this.lines = lines;
        this.announced = announced;
        lastRow = lines.fromThisLine();
    }

    /**
     * If plaintext starts at the current line, moves to its last row and returns true.
     *
     * @param alone whether only comments come before it, in a block that stands apart
     */
    static boolean passOver(Lines lines, boolean underComment, boolean alone) {
        boolean announced = underComment || PictureRow.isCursor(lines);
        if (!announced && !alone) {
            return false;
        }
        PlaintextExtent extent = new PlaintextExtent(lines.copy(), announced);
        boolean valid = extent.isValid(alone);
        if (valid) {
            lines.moveTo(extent.lastRow);
        }
        return valid;
    }

    private boolean isValid(boolean alone) {
        boolean gap = false;
        boolean nextPattern = false;
        boolean foreignComment = false;
        do {
            if (lines.isBlank()) {
                gap = true;
            } else if (lines.isRemark()) {
                nextPattern |= indent >= 0 && lines.first() == '!' && (gap || lines.startsWith("!name:"));
                foreignComment |= indent >= 0 && lines.first() == '#';
            } else if (nextPattern) {
                return hasValidSymbols();
            } else if (announced ? PictureRow.matchesWithCounts(lines) : PictureRow.matches(lines)) {
                if (foreignComment || (indent >= 0 && lines.indent() != indent)) {
                    return false;
                }
                noteRow();
                hasGaps |= gap;
                gap = false;
            } else if (!PictureRow.isCursor(lines)) {
                return announced && hasValidSymbols() && isProse(gap);
            }
        } while (lines.next());
        return hasValidSymbols() || (announced && alone && hasDots);
    }

    private void noteRow() {
        indent = lines.indent();
        lastRow = lines.fromThisLine();
        hasDots = hasDots || lines.holds('.');
        if (lines.count("." + liveSymbols) < lines.length()) {
            PictureRow.ALIVE
                    .chars()
                    .filter(symbol -> lines.holds((char) symbol) && liveSymbols.indexOf(Character.toString(symbol)) < 0)
                    .forEach(liveSymbols::appendCodePoint);
        }
    }

    /**
     * Whether the rows have live cells in symbols that plaintext allows. Several live symbols need dots beside them, or one of
     * them could stand for dead cells. Unless the format is announced they also need rows with no empty line between them,
     * since a line in another symbol may only rule off the text.
     */
    private boolean hasValidSymbols() {
        return liveSymbols.length() == 1 || (liveSymbols.length() > 1 && hasDots && (announced || !hasGaps));
    }

    /** Whether the line after the rows can end the picture, and is not text or a damaged row in the middle of it. */
    private boolean isProse(boolean afterGap) {
        if (afterGap && hasDots) {
            return true;
        }
        String text = lines.text();
        long letters = text.replaceAll("[.O*oX\\s]", "").chars().distinct().count();
        return !PictureRow.resembles(lines)
                && !text.matches("[.O*oX]{3}.*+")
                && (letters >= FEWEST_LETTERS_IN_PROSE || (afterGap && lines.count(PictureRow.ALIVE) == 0))
                && (afterGap || !lines.next() || !PictureRow.matches(lines));
    }
}
