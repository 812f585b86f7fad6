package org.lifestudio.format.standard;

import java.util.Arrays;
import java.util.BitSet;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.CellsBuilder;
import org.lifestudio.core.cells.CellsNode;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.cells.Node;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.Limits;
import org.lifestudio.format.Reading;
import org.lifestudio.format.unwrap.Lines;

/**
 * Reads a macrocell file into a tree with the same sharing, so its memory follows its lines and not its cells.
 *
 * <p>The file's nodes are smaller than ours. Up to 8 by 8 a node is one word for each layer, a byte to a row; the next two levels only
 * remember their children; a node of 64 by 64 is copied into a {@link Leaf}; and those above are branches.
 */
final class MacrocellReader {
    private static final int WORD_LEVEL = 3;

    private final Lines lines;
    private final ReadingBuilder reading;
    private final Numbers numbers;
    private final long[] fields = new long[5];
    private final BitSet used = new BitSet();

    // These arrays are indexed by node number. Node 0 is empty at every level.
    private byte[] levels = new byte[1024];
    private long[][] words = new long[1][1024];
    private int[] children = new int[4 * 1024];
    private CellsNode[] nodes = new CellsNode[1024];
    private int last;
    private int leaves;

    private MacrocellReader(Lines lines, ReadingBuilder reading) {
        this.lines = lines;
        this.reading = reading;
        numbers = new Numbers(lines, "A macrocell node must be five whole numbers: a level and four children.");
    }

    /** Reads on from the {@code [M2]} line. */
    static Reading read(Lines lines, ReadingBuilder reading) {
        return new MacrocellReader(lines, reading).read();
    }

    private Reading read() {
        while (lines.next()) {
            if (EmbeddedRules.startsAt(lines)) {
                EmbeddedRules.passOver(lines, reading.rule());
            } else if (lines.first() == '#') {
                readHashLine(lines.text());
            } else if (Numbers.isDigit(lines.first())) {
                readBranch();
            } else if (isLeaf(lines)) {
                readLeaf();
            } else if (!lines.isBlank()) {
                reading.skipTrailingText(lines, MacrocellReader::isNode, "a macrocell node");
            }
        }
        if (used.nextClearBit(1) < last) {
            reading.warn("Some nodes are not part of the last one, which is the pattern: it may have been cut short.");
        }
        return reading.finish(last == 0 ? Cells.EMPTY : root());
    }

    private static boolean isLeaf(Lines line) {
        return line.first() == '.' || line.first() == '*' || line.first() == '$';
    }

    private static boolean isNode(Lines line) {
        return !line.isBlank() && (line.count(".*$") == line.length() || line.count("0123456789 ") == line.length());
    }

    private void readHashLine(String line) {
        if (line.startsWith("#R ") || line.startsWith("#r ")) {
            reading.rule(line.substring(2).strip());
        } else if (line.startsWith("#G ") || line.startsWith("#g ")) {
            reading.generation(line.substring(2).strip());
        } else if (line.startsWith("#FRAME")) {
            lines.markSkipped();
        } else {
            reading.hashLine(line);
        }
    }

    private void readLeaf() {
        byte[] bytes = lines.bytes();
        long word = 0;
        int x = 0;
        int y = 0;
        for (int at = lines.start(); at < lines.end(); at++) {
            if (bytes[at] == '$') {
                x = 0;
                y++;
            } else if (bytes[at] != '.' && bytes[at] != '*') {
                throw new LifeException("The character " + lines.quote(at) + " does not belong in a macrocell leaf.");
            } else if (x > 7 || y > 7) {
                throw new LifeException("A macrocell leaf must fit in 8 by 8 cells.");
            } else {
                word |= (bytes[at] == '*' ? 1L : 0) << (8 * y + x++);
            }
        }
        addNode(WORD_LEVEL);
        words[0][last] = word;
    }

    private void readBranch() {
        numbers.read(0, fields);
        if (fields[0] < 1 || fields[0] > Node.MAX_LEVEL) {
            throw new LifeException("Level " + fields[0] + " is past the limit: levels go from 1 to 62.");
        }
        int level = (int) fields[0];
        addNode(level);
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            setChild(level, quadrant, fields[quadrant + 1]);
        }
        if (level == Leaf.LEVEL) {
            Limits.requireLeaves(++leaves);
            nodes[last] = leaf(last);
        } else if (level > Leaf.LEVEL) {
            nodes[last] = CellsNode.branch(child(0), child(1), child(2), child(3));
        }
    }

    private void setChild(int level, int quadrant, long child) {
        int offset = (8 * (quadrant >> 1) + (quadrant & 1)) << (level - 1);
        if (level == 1) {
            setState(reading.state(child), offset);
            return;
        }
        if (child < 0 || child >= last) {
            throw new LifeException("Node " + last + " refers to node " + child + ", which does not come before it.");
        }
        if (child != 0 && levels[(int) child] != level - 1) {
            throw new LifeException("A node of level " + level + " cannot hold node " + child + ", of level "
                    + levels[(int) child] + ".");
        }
        used.set((int) child);
        children[4 * last + quadrant] = (int) child;
        for (int layer = 0; layer < words.length && level <= WORD_LEVEL; layer++) {
            words[layer][last] |= words[layer][(int) child] << offset;
        }
    }

    private void setState(int state, int offset) {
        for (int layer = 0; CellsBuilder.layersOf(state) >> layer != 0; layer++) {
            if (layer == words.length) {
                words = Arrays.copyOf(words, layer + 1);
                words[layer] = new long[levels.length];
            }
            words[layer][last] |= (CellsBuilder.layersOf(state) >> layer & 1L) << offset;
        }
    }

    private void addNode(int level) {
        if (++last == levels.length) {
            levels = Arrays.copyOf(levels, 2 * last);
            Arrays.setAll(words, layer -> Arrays.copyOf(words[layer], 2 * last));
            children = Arrays.copyOf(children, 8 * last);
            nodes = Arrays.copyOf(nodes, 2 * last);
        }
        levels[last] = (byte) level;
    }

    private CellsNode child(int quadrant) {
        int child = children[4 * last + quadrant];
        return child == 0 ? CellsNode.empty(levels[last] - 1) : nodes[child];
    }

    private CellsNode leaf(int node) {
        long[][] rows = new long[words.length][Leaf.SIDE];
        for (int layer = 0; layer < rows.length; layer++) {
            copyCells(node, 0, 0, words[layer], rows[layer]);
        }
        return CellsNode.leaf(rows);
    }

    private void copyCells(int node, int x, int y, long[] layer, long[] rows) {
        if (levels[node] <= WORD_LEVEL) {
            int row = y;
            for (long word = layer[node]; word != 0; word >>>= 8) {
                rows[row++] |= (word & 0xFF) << x;
            }
            return;
        }
        int half = 1 << (levels[node] - 1);
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            int child = children[4 * node + quadrant];
            if (child != 0) {
                copyCells(child, x + (quadrant & 1) * half, y + (quadrant >> 1) * half, layer, rows);
            }
        }
    }

    /**
     * Returns the last node's cells. Golly's y axis points up inside its trees, which puts the root's centre at (0, 1).
     */
    private Cells root() {
        long half = 1L << (levels[last] - 1);
        return (levels[last] < Leaf.LEVEL ? leaf(last) : nodes[last]).at(-half, 1 - half);
    }
}
