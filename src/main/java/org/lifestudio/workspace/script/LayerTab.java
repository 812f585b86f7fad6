package org.lifestudio.workspace.script;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.render.Viewport;
import org.lifestudio.script.LayerState;
import org.lifestudio.script.OpenedLayer;
import org.lifestudio.script.ScriptView;
import org.lifestudio.simulation.Snapshot;
import org.lifestudio.simulation.Takeover;
import org.lifestudio.simulation.history.FileLink;
import org.lifestudio.workspace.tab.Camera;
import org.lifestudio.workspace.tab.Tab;

/** A tab that a script is working on, and what the script last gave it. */
final class LayerTab {
    private final Tab tab;
    private final Takeover takeover;
    private final Handover handover;
    private final OpenedLayer opened;
    private Takeover.Result result;

    private @Nullable Box selection;
    private ScriptView view;

    /** Call this, and every method, on the thread that serves the script. */
    LayerTab(Tab tab, Snapshot board, String undoName, Handover handover) {
        this.tab = tab;
        this.handover = handover;
        takeover = new Takeover(undoName, board);
        result = takeover.unchanged();

        selection = handover.get(() -> tab.selection().area().bounds()).orElse(null);
        view = handover.get(() -> viewOf(tab.camera().viewport()));
        FileLink file = board.origin().file();
        opened = new OpenedLayer(
                board.world(),
                board.recording().course().drawn(),
                board.origin().description(),
                file == null ? "" : file.path().toString(),
                selection,
                view);
    }

    Tab tab() {
        return tab;
    }

    OpenedLayer opened() {
        return opened;
    }

    /** Whether that board is not the one that the tab was last given. */
    boolean differsFrom(Takeover.Result wanted) {
        return !wanted.equals(result);
    }

    void setBoard(Takeover.Result wanted) {
        handover.await(tab.controller().takeOver(takeover, wanted));
        result = wanted;
    }

    /** Sets the selection and the view where the script has changed them, and otherwise leaves them to the user. */
    void setSelectionAndView(LayerState layer) {
        Box selected = layer.selection();
        boolean selects = !Objects.equals(selected, selection);
        boolean moves = !layer.view().equals(view);
        selection = selected;
        view = layer.view();
        if (selects || moves) {
            handover.run(() -> tab.board().onceShown(tab.controller().recorded(), () -> {
                if (selects) {
                    tab.selection().select(selected == null ? Pattern.EMPTY : Pattern.filled(selected));
                }
                if (moves) {
                    aim(tab.camera(), layer.view());
                }
            }));
        }
    }

    private static ScriptView viewOf(Viewport viewport) {
        return new ScriptView(
                        new Cell(viewport.x().cell(), viewport.y().cell()), 0, viewport.width(), viewport.height())
                .magnified(Math.getExponent(viewport.scale()));
    }

    private static void aim(Camera camera, ScriptView view) {
        camera.zoom(
                view.scale() / camera.viewport().scale(),
                camera.viewport().width() / 2.0,
                camera.viewport().height() / 2.0);
        camera.centreOn(view.middle());
    }
}
