package org.lifestudio.format.write;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.CellsNode;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.TwoStateRule;
import org.lifestudio.format.GridSuffix;
import org.lifestudio.format.Limits;
import org.lifestudio.format.PatternFile;

/** Writes a pattern's tree with each distinct square once, children first, and without expanding it. */
final class MacrocellWriter {
    /**
     * Marks the key of a node that holds cells, as its second word. In a branch's key that word is the numbers of the
     * southern children, so it is never negative.
     */
    private static final long HOLDS_CELLS = -1;

    /** The level of a node of 8 by 8 cells, which is the leaf of a two-state file. */
    private static final int WORD_LEVEL = 3;

    private final TextSink sink;
    private final Progress progress;
    private final NodeNumbers numbers = new NodeNumbers();
    private final Map<CellsNode, Integer> written = new HashMap<>();
    private final boolean usesStateNodes;
    private int leaves;

    private MacrocellWriter(TextSink sink, Rule rule, Progress progress) {
        // Golly expects 2 by 2 nodes of states under every other family, even if the rule has only two.
        usesStateNodes = !(rule instanceof TwoStateRule);
        this.sink = sink;
        this.progress = progress;
    }

    static void write(PatternFile document, TextSink sink, Progress progress) throws IOException {
        World world = document.world();
        sink.line("[M2] (Life Studio)");
        sink.line("#R " + world.rule() + GridSuffix.format(world.topology()));
        if (world.generation().signum() != 0) {
            sink.line("#G " + world.generation());
        }
        sink.tagged(document.description());
        if (!world.pattern().isEmpty()) {
            new MacrocellWriter(sink, world.rule(), progress).write(root(world.cells()));
        }
    }

    /** Returns the smallest square centred on (0, 1) that holds the pattern. */
    private static CellsNode root(Cells cells) {
        Box box = cells.occupied().bounds().orElseThrow();
        int level = Leaf.LEVEL;
        while (!frame(level).contains(box)) {
            level++;
        }
        return CellsNode.of(cells, level, frame(level).x(), frame(level).y());
    }

    private static Box frame(int level) {
        return Box.centred(1L << level, 1L << level).moved(0, 1);
    }

    private int write(CellsNode node) throws IOException {
        if (node.isEmpty()) {
            return 0;
        }
        Integer number = written.get(node);
        if (number == null) {
            progress.at(Progress.UNKNOWN);
            number = node.level() > Leaf.LEVEL
                    ? writeBranch(
                            node.level(),
                            write(node.child(0)),
                            write(node.child(1)),
                            write(node.child(2)),
                            write(node.child(3)))
                    : writeWithinLeaf(node, Leaf.LEVEL, 0, 0);
            written.put(node, number);
        }
        return number;
    }

    private int writeWithinLeaf(CellsNode leaf, int level, int x, int y) throws IOException {
        if (level == 0) {
            return leaf.stateAt(x, y);
        }
        if (level == WORD_LEVEL && leaf.isEmpty(x, y, 8)) {
            return 0;
        }
        if (level == WORD_LEVEL && !usesStateNodes) {
            long word = 0;
            for (int row = 0; row < 8; row++) {
                word |= ((leaf.row(y + row) >>> x) & 0xFF) << (8 * row);
            }
            return writeWord(word);
        }
        int half = 1 << (level - 1);
        return writeBranch(
                level,
                writeWithinLeaf(leaf, level - 1, x, y),
                writeWithinLeaf(leaf, level - 1, x + half, y),
                writeWithinLeaf(leaf, level - 1, x, y + half),
                writeWithinLeaf(leaf, level - 1, x + half, y + half));
    }

    private int writeWord(long word) throws IOException {
        int known = numbers.size();
        int number = numbers.number(word, HOLDS_CELLS);
        if (number > known) {
            for (long rows = word; rows != 0; rows >>>= 8) {
                for (long row = rows & 0xFF; row != 0; row >>>= 1) {
                    sink.put((row & 1) == 0 ? '.' : '*');
                }
                sink.put('$');
            }
            sink.put('\n');
        }
        return number;
    }

    private int writeBranch(int level, int nw, int ne, int sw, int se) throws IOException {
        if ((nw | ne | sw | se) == 0) {
            return 0;
        }
        int known = numbers.size();
        int number = level == 1
                ? numbers.number((nw << 24) | (ne << 16) | (sw << 8) | se, HOLDS_CELLS)
                : numbers.number(((long) nw << 32) | ne, ((long) sw << 32) | se);
        if (number > known) {
            if (level == Leaf.LEVEL) {
                Limits.requireLeaves(++leaves);
            }
            sink.number(level);
            for (int child : new int[] {nw, ne, sw, se}) {
                sink.put(' ');
                sink.number(child);
            }
            sink.put('\n');
        }
        return number;
    }
}
