package org.lifestudio.format.write;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.CellsNode;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Limits;

/**
 * The runs of cells of one state, 0 aside, in reading order. The tree is cut into ever thinner strips, each a list of the nodes
 * that are not empty, so blank space costs nothing.
 */
final class Runs {
    @FunctionalInterface
    interface Visitor {
        void visit(long x, long y, long length, int state) throws IOException;
    }

    private record Placed(long x, CellsNode node) {}

    private final Visitor visitor;
    private final Progress progress;
    private final ReadBackLimit limit = new ReadBackLimit();
    private final long total;
    private long done;
    private long runX;
    private long runY;
    private long runLength;
    private int runState;

    private Runs(Visitor visitor, Progress progress, long total) {
        this.visitor = visitor;
        this.progress = progress;
        this.total = total;
    }

    /** Refuses a pattern that could not be read back from its runs. */
    static void visit(Cells cells, Progress progress, Visitor visitor) throws IOException {
        Pattern pattern = cells.occupied();
        Limits.requireCells(pattern.count());
        if (!pattern.isEmpty()) {
            Runs runs = new Runs(visitor, progress, pattern.count());
            runs.visitStrip(
                    List.of(new Placed(
                            pattern.rootX(),
                            CellsNode.of(cells, pattern.root().level(), pattern.rootX(), pattern.rootY()))),
                    pattern.rootY());
            runs.endRun();
        }
    }

    private void visitStrip(List<Placed> strip, long top) throws IOException {
        Limits.requireLeaves(strip.size()); // A shared tree could otherwise fill the memory before any row is reached.
        if (strip.get(0).node().level() == Leaf.LEVEL) {
            visitRows(strip, top);
            return;
        }
        long half = 1L << (strip.get(0).node().level() - 1);
        for (int row = 0; row < 2; row++) {
            List<Placed> thinner = new ArrayList<>();
            for (Placed placed : strip) {
                for (int column = 0; column < 2; column++) {
                    CellsNode child = placed.node().child(2 * row + column);
                    if (!child.isEmpty()) {
                        thinner.add(new Placed(placed.x() + column * half, child));
                    }
                }
            }
            if (!thinner.isEmpty()) {
                visitStrip(thinner, top + row * half);
            }
        }
    }

    private void visitRows(List<Placed> strip, long top) throws IOException {
        for (int row = 0; row < Leaf.SIDE; row++) {
            for (Placed placed : strip) {
                long bits = placed.node().row(row);
                if (bits != 0) {
                    limit.add(placed.x(), top + row, bits);
                }
                while (bits != 0) {
                    int start = Long.numberOfTrailingZeros(bits);
                    int state = placed.node().stateAt(start, row);
                    int length = Long.numberOfTrailingZeros(~(placed.node().rowInState(row, state) >>> start));
                    extend(placed.x() + start, top + row, length, state);
                    bits &= -2L << (start + length - 1);
                }
            }
            progress.at((double) done / total);
        }
    }

    private void extend(long x, long y, int length, int state) throws IOException {
        if (y != runY || x != runX + runLength || state != runState) {
            endRun();
            runX = x;
            runY = y;
            runState = state;
        }
        runLength += length;
    }

    private void endRun() throws IOException {
        if (runLength > 0) {
            visitor.visit(runX, runY, runLength, runState);
        }
        done += runLength;
        runLength = 0;
    }
}
