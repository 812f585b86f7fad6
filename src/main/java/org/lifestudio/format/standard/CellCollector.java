package org.lifestudio.format.standard;

import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.CellsBuilder;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.format.Limits;
import org.lifestudio.format.unwrap.Lines;

/** Gathers the cells of a file, within the limits. Cells near each other in a row are added as one 64-bit word. */
public final class CellCollector {
    private static final int REPORT_EVERY = 1 << 14;

    private final CellsBuilder builder = new CellsBuilder();
    private final Lines lines;
    private int state = 1;
    private long total;
    private long words;
    private long word;
    private long wordX;
    private long wordY;

    public CellCollector(Lines lines) {
        this.lines = lines;
    }

    /** Sets the state of the cells that are added from now on. At first it is 1. */
    void setState(int newState) {
        if (newState != state) {
            flush();
            state = newState;
        }
    }

    /** Adds cells from (x, y) to the right. */
    public void add(long x, long y, long length) {
        long offset = x - wordX;
        if (y == wordY && offset >= 0 && offset < Leaf.SIDE && length < Leaf.SIDE - offset) {
            word |= ((1L << length) - 1) << offset;
        } else {
            addAcrossWords(x, y, length);
        }
    }

    /** Adds the cells of a word, whose lowest bit is the cell (x, y). It must have at least one. */
    void addWord(long x, long y, long cells) {
        if (!Pattern.PLANE.contains(x + Long.numberOfTrailingZeros(cells), y)) {
            throw Pattern.beyondReach();
        }
        moveTo(x, y);
        word |= cells << x;
        long rest = cells >>> 1 >>> (Leaf.SIDE - 1 - (x - wordX));
        if (rest != 0) {
            moveTo(x + Leaf.SIDE, y);
            word |= rest;
        }
    }

    int leafCount() {
        return builder.leafCount();
    }

    public Cells build() {
        flush();
        return builder.build();
    }

    private void addAcrossWords(long x, long y, long length) {
        Limits.requireCells(length);
        Limits.requireLeaves((int) (length / Leaf.SIDE));
        if (!Pattern.PLANE.contains(x, y)) {
            throw Pattern.beyondReach();
        }
        long at = x;
        while (at < x + length) {
            moveTo(at, y);
            long part = Math.min(x + length, wordX + Leaf.SIDE) - at;
            word |= (-1L >>> (Leaf.SIDE - part)) << at;
            at += part;
        }
    }

    /** Makes the word under way the one that holds a cell. */
    private void moveTo(long x, long y) {
        if (y != wordY || (x & -Leaf.SIDE) != wordX) {
            flush();
            wordX = x & -Leaf.SIDE;
            wordY = y;
        }
    }

    private void flush() {
        builder.addWord(wordX, wordY, word, state);
        total += Long.bitCount(word);
        word = 0;
        Limits.requireCells(total);
        Limits.requireLeaves(builder.leafCount());
        if (++words % REPORT_EVERY == 0) {
            lines.report();
        }
    }
}
