package org.lifestudio.format.write;

import java.io.IOException;
import java.util.IdentityHashMap;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Branch;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.cells.Node;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.GridSuffix;
import org.lifestudio.format.Limits;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.read.MacrocellReader;

/** Writes a pattern's tree with each distinct square once, children first, and without expanding it. */
final class MacrocellWriter {
    /** The second half of an 8 by 8 node's key. A branch has its southern children there, which are never negative. */
    private static final long WORD = -1;

    private final TextSink sink;
    private final Progress progress;
    private final NodeNumbers numbers = new NodeNumbers();
    private final IdentityHashMap<Node, Integer> written = new IdentityHashMap<>();
    private int leaves;

    private MacrocellWriter(TextSink sink, Progress progress) {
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
            new MacrocellWriter(sink, progress).write(root(world.pattern()));
        }
    }

    /** The smallest square about (0, 1) that holds the pattern. */
    private static Node root(Pattern pattern) {
        Box box = pattern.bounds().orElseThrow();
        int level = Leaf.LEVEL;
        while (!frame(level).contains(box)) {
            level++;
        }
        return pattern.square(level, frame(level).x(), frame(level).y());
    }

    private static Box frame(int level) {
        return Box.centred(1L << level, 1L << level).moved(0, 1);
    }

    private int write(Node node) throws IOException {
        if (node.isEmpty()) {
            return 0;
        }
        Integer number = written.get(node);
        if (number == null) {
            progress.at(Progress.UNKNOWN);
            number = node instanceof Branch branch
                    ? writeBranch(
                            node.level(),
                            write(branch.child(0)),
                            write(branch.child(1)),
                            write(branch.child(2)),
                            write(branch.child(3)))
                    : writePart((Leaf) node, Leaf.LEVEL, 0, 0);
            written.put(node, number);
        }
        return number;
    }

    private int writePart(Leaf leaf, int level, int x, int y) throws IOException {
        if (level == MacrocellReader.WORD_LEVEL) {
            long word = 0;
            for (int row = 0; row < 8; row++) {
                word |= ((leaf.row(y + row) >>> x) & 0xFF) << (8 * row);
            }
            return word == 0 ? 0 : writeWord(word);
        }
        int half = 1 << (level - 1);
        return writeBranch(
                level,
                writePart(leaf, level - 1, x, y),
                writePart(leaf, level - 1, x + half, y),
                writePart(leaf, level - 1, x, y + half),
                writePart(leaf, level - 1, x + half, y + half));
    }

    private int writeWord(long word) throws IOException {
        int known = numbers.size();
        int number = numbers.number(word, WORD);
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
        int number = numbers.number(((long) nw << 32) | ne, ((long) sw << 32) | se);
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
