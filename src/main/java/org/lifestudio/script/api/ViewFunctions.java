package org.lifestudio.script.api;

import java.math.BigInteger;
import java.util.List;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.script.ScriptView;

/** The functions that move the view and bring the window up to date. */
final class ViewFunctions {
    private final ScriptSession session;

    ViewFunctions(ScriptSession session) {
        this.session = session;
    }

    void addTo(FunctionTable table) {
        table.action("update", call -> session.update());
        table.action("autoupdate", call -> session.setUpdatesItself(call.flag(0, true)));
        table.change("setpos", call -> show(view().at(new Cell(coordinate(call, 0), coordinate(call, 1)))));
        table.query(
                "getpos",
                call -> FunctionTable.Several.of(
                        call.grouped(0, view().middle().x()),
                        call.grouped(0, view().middle().y())));
        table.change("setmag", call -> show(view().magnified(call.integer(0))));
        table.query("getmag", call -> view().magnification());
        table.change("fit", call -> session.layer().fit());
        table.change("fitsel", call -> show(view().fitting(session.layer().requireSelection())));
        table.query(
                "visrect",
                call -> call.box(0).map(view()::shows).orElseThrow(() -> new LifeException("The rectangle is empty.")));
        table.query("getview", call -> FunctionTable.Several.of(view().width(), view().height()));
        table.lacking("setview", "A script cannot resize Life Studio's window.");
        for (String name : List.of("overlay", "ovtable")) {
            table.lacking(name, "Life Studio has no overlay to draw on, so this script needs Golly.");
        }
    }

    private ScriptView view() {
        return session.layer().view;
    }

    private void show(ScriptView view) {
        session.layer().view = view;
    }

    private static long coordinate(ScriptCall call, int index) {
        BigInteger value = call.bigInteger(index);
        if (value.abs().compareTo(BigInteger.valueOf(Pattern.REACH)) >= 0) {
            throw Pattern.beyondReach();
        }
        return value.longValue();
    }
}
