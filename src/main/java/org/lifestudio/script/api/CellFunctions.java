package org.lifestudio.script.api;

import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.library.CellFont;
import org.lifestudio.script.board.CellArray;
import org.lifestudio.script.board.CellText;
import org.lifestudio.script.board.PutMode;
import org.lifestudio.script.board.ScriptBoard;

/** The functions that read and write cells, and those that work on cell arrays. */
final class CellFunctions {
    /** The side of the squares in which the runners fetch cells for {@code getcell}. They have this number too. */
    private static final int SQUARE = 16;

    private static final int HASH_START = 31415962;
    private static final int HASH_FACTOR = 1000003;

    private final ScriptSession session;

    CellFunctions(ScriptSession session) {
        this.session = session;
    }

    void addTo(FunctionTable table) {
        table.change(
                "setcell",
                call -> put(
                        new CellArray(new long[] {call.integer(0), call.integer(1), call.integer(2)}), PutMode.COPY));
        table.query("getcell", this::getCell);
        table.change("putcells", call -> put(call.cells(0).transformed(call.affine(1)), call.mode(7)));
        table.query("getcells", call -> listed(call.box(0).map(this::cellsIn).orElse(Cells.EMPTY)));
        table.query("getrect", call -> ScriptCall.asArray(session.board().bounds()));
        table.query("hash", call -> hash(call.box(0).orElseThrow(() -> new LifeException("The rectangle is empty."))));
        table.query(
                "parse",
                call -> CellText.parse(call.text(0)).transformed(call.affine(1)).numbers());
        table.query(
                "transform", call -> call.cells(0).transformed(call.affine(1)).numbers());
        table.query("join", call -> call.cells(0).joined(call.cells(1)).numbers());
        table.query("evolve", this::evolve);
        table.query(
                "_text",
                call -> CellArray.of(Cells.of(CellFont.write(call.text(0))), Rule.LIFE)
                        .numbers());
        // With these three, a runner answers a run of setcell and getcell calls without asking for each cell.
        table.query("_limits", call -> limits());
        table.query("_square", call -> square(call.integer(0), call.integer(1)));
        table.action("_setcells", call -> put(call.cells(0), PutMode.COPY));
    }

    private void put(CellArray cells, PutMode mode) {
        ScriptBoard board = session.board();
        cells.requireFits(board.rule(), board.topology());
        board.edit(old -> mode.put(cells, old, board.rule().states()));
    }

    private int getCell(ScriptCall call) {
        World world = session.board().world();
        new CellArray(new long[] {call.integer(0), call.integer(1)}).requireFits(world.rule(), world.topology());
        return world.cells().stateAt(call.integer(0), call.integer(1));
    }

    private Cells cellsIn(Box box) {
        return session.board().world().cells().cropped(session.layer().requireOnGrid(box));
    }

    private long[] listed(Cells cells) {
        return CellArray.of(cells, session.board().rule()).numbers();
    }

    private long[] evolve(ScriptCall call) {
        if (call.integer(1) < 0) {
            throw new LifeException("The number of generations is negative.");
        }
        ScriptBoard board = session.board();
        return listed(session.evolved(
                call.cells(0).toCells(board.rule(), board.topology()), board.generation(), call.integer(1)));
    }

    /** Computes the very number that Golly does, because scripts have its values written into them. */
    private int hash(Box box) {
        boolean withStates = session.board().rule().states() > 2;
        int[] hash = {HASH_START};
        CellArray.inReadingOrder(cellsIn(box), (x, y, state) -> {
            int placed = (hash[0] * HASH_FACTOR ^ (int) (y - box.y())) * HASH_FACTOR ^ (int) (x - box.x());
            hash[0] = withStates ? placed * HASH_FACTOR ^ state : placed;
        });
        return hash[0];
    }

    /**
     * Returns the grid's left, top, right and bottom, and the number of states. A runner may hold back any {@code setcell}
     * within them, so there are said to be no states while each change must be shown.
     */
    private long[] limits() {
        Box box = session.board().topology().box();
        return new long[] {
            box.x(),
            box.y(),
            box.right(),
            box.bottom(),
            session.updatesItself() ? 0 : session.board().rule().states()
        };
    }

    /** Returns the states of a square in reading order. */
    private long[] square(long left, long top) {
        Cells cells = session.board().world().cells();
        Leaf occupied = (Leaf) cells.occupied().square(Leaf.LEVEL, left, top);
        long[] states = new long[SQUARE * SQUARE];
        for (int at = 0; at < states.length; at++) {
            long bit = occupied.row(at / SQUARE) >>> at % SQUARE & 1;
            states[at] =
                    bit == 0 || cells.planes().isEmpty() ? bit : cells.stateAt(left + at % SQUARE, top + at / SQUARE);
        }
        return states;
    }
}
