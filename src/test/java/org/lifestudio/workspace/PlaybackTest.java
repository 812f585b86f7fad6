package org.lifestudio.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.core.Pictures.BLOCK;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.Topology;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.simulation.Pace;
import org.lifestudio.simulation.Snapshot;

/** A pattern is shown as the LifeViewer script in its comments says, and the user's labels are kept in the same form. */
class PlaybackTest extends WorkspaceFixture {
    private static final String CELLS = "x = 3, y = 3\nbo$2bo$3o!";

    @Test
    void aPatternOpensWithItsViewSpeedAndGeneration() {
        open("a.rle", "#C [[ ZOOM 8 X 10 GPS 20 STEP 4 STARTFROM 12 ]]\n" + CELLS);
        assertThat(world().generation()).isEqualTo(12);
        assertThat(active.camera().viewport().scale()).isEqualTo(8);
        assertThat(active.camera().viewport().cellAt(400, 300)).isEqualTo(new Cell(11, 1));
        assertThat(active.get().pace().get()).isEqualTo(new Pace(50, 4, 0, true));
        assertThat(workspace.preferences().settings().pace()).isEqualTo(Pace.DEFAULT);
    }

    @Test
    void aRunStartsByItselfIsTrackedAndStopsAtItsGeneration() {
        workspace
                .opener()
                .open(write("a.rle", "#C [[ AUTOSTART ZOOM 8 GPS 1000 STEP 3 TRACK 1/4 1/4 STOP 40 ]]\n" + CELLS));
        expectNotice("stop it here");
        assertThat(world().generation()).isEqualTo(40);
        assertThat(active.camera().viewport().cellAt(400, 300)).isEqualTo(new Cell(11, 11));
        active.controller().play();
        expect(() -> assertThat(active.snapshot().generation()).isGreaterThan(BigInteger.valueOf(50)));
    }

    @Test
    void aLoopStartsAgainUntilTheUserLetsItRunOn() {
        open("a.rle", "#C [[ GPS 200 LOOP 4 ]]\n" + CELLS);
        List<BigInteger> restarts = new ArrayList<>();
        active.watch(Snapshot::generation).onChange((was, now) -> {
            if (now.compareTo(was) < 0) {
                restarts.add(now);
            }
        });
        active.controller().play();
        expect(() -> assertThat(restarts).hasSizeGreaterThan(1));
        expectNotice("start it again after 4 generations");
        notices.showing().get().get(0).offer().action().run();
        expect(() -> assertThat(active.snapshot().generation()).isGreaterThan(BigInteger.valueOf(100)));
    }

    @Test
    void aLabelStaysOnItsCellThroughAnEditARunARestartAndASave() {
        open("a.rle", CELLS);
        workspace.editing().labels().editAt(new Cell(7, -3));
        user.type("Here");
        assertThat(title()).isEqualTo("a.rle*");
        draw(BLOCK.moved(-20, -30));
        worldAt(8);
        active.controller().makeGenerationZero();
        restart();
        Path copy = choosers.willChoose(folder.resolve("b.rle"));
        workspace.saver().saveAs(active.get());
        settle();
        assertThat(read(copy).description().comments())
                .singleElement()
                .asString()
                .matches("\\[\\[ LABEL 27 27 [0-9]+ \"Here\" ]]");
        workspace.editing().labels().editAt(new Cell(8, -3));
        assertThat(user.question).isEqualTo("Label: Here");
        user.type("");
        settle();
        assertThat(active.get().description().get().comments()).isEmpty();
    }

    @Test
    void aLabelIsCopiedAndTakesItsTurnInUndoAndRedo() {
        given(Topology.PLANE, filled(0, 0, 2, 2));
        step(2);
        workspace.editing().labels().editAt(new Cell(0, 0));
        user.type("block");
        settle();
        active.selection().selectAll();
        workspace.clipboard().copy();
        settle();
        assertThat(user.text().orElseThrow()).contains("\"block\"");

        draw(filled(9, 9, 1, 1));
        active.controller().reset();
        assertThat(undoName()).isEqualTo("Draw");
        undo();
        assertThat(undoName()).isEqualTo("Label");
        undo();
        settle();
        assertThat(active.get().description().get().comments()).isEmpty();

        redo();
        settle();
        assertThat(active.get().description().get().comments())
                .singleElement()
                .asString()
                .contains("\"block\"");
    }
}
