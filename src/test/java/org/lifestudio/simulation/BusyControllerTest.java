package org.lifestudio.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.core.NaiveLife.after;
import static org.lifestudio.core.Pictures.BLOCK;
import static org.lifestudio.core.Pictures.GLIDER;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Soup;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.engine.EngineKind;
import org.lifestudio.format.Description;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.simulation.history.FileLink;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Recording;

/** Tests commands that arrive while the controller is busy with a replay, a trim or a failure. */
class BusyControllerTest {
    private static final Grid GRID = Grid.torus(64, 64);
    private static final World START = World.of(Rule.LIFE, GRID, GLIDER);
    private static final World SOUP = World.of(Rule.LIFE, GRID, new Soup(GRID.box(), 0.4, 1).cells());
    private static final FileLink FILE = new FileLink(Path.of("soup.rle"), 1, false, BigInteger.ZERO);
    private static final Edit DOT = Edit.Paint.setting(BLOCK.moved(20, 20));

    private final ControllerFixture game = new ControllerFixture(START);
    private final SimulationController controller = game.controller;

    @Test
    void duringAReplayCellsKeepTheirOwnFileAndASaveWaitsForTheEnd() {
        controller.begin("Open", was -> SOUP, new Origin(Description.NONE, FILE, false));
        controller.goTo(BigInteger.valueOf(300_000));
        World far = game.settle().world();
        controller.undo();
        game.settle();
        controller.suspend(0);
        game.settle();
        game.tick = 10_000_000;
        controller.redo();
        CompletableFuture<Snapshot> toSave = controller.currentToSave().toCompletableFuture();
        controller.halt();
        controller.clear();
        controller.loop.turn();
        Snapshot meanwhile = controller.take();
        assertThat(toSave).isNotDone();
        assertThat(meanwhile.world()).isEqualTo(START);
        assertThat(meanwhile.origin().file()).isNull();
        game.tick = 0;
        game.settle();
        assertThat(toSave.join().world()).isEqualTo(far);
        assertThat(toSave.join().origin().file()).isEqualTo(FILE);
    }

    @Test
    void theCurrentBoardShowsNoCommandThatWasSentAfterIt() {
        CompletableFuture<Snapshot> toCopy = controller.current().toCompletableFuture();
        controller.clear();

        assertThat(game.settle().world().pattern().isEmpty()).isTrue();
        assertThat(toCopy.join().world()).isEqualTo(START);
    }

    @Test
    void aSaveThatEndsAfterUndoGivesItsFileOnlyToTheBoardThatWasSaved() {
        controller.begin("Open", was -> SOUP, Origin.UNTITLED);
        controller.edit("Draw", DOT);
        Snapshot saving = game.settle();
        controller.undo();
        controller.undo();
        controller.saved(saving, FILE, true);
        assertThat(game.settle().origin()).isEqualTo(Origin.UNTITLED);
        controller.redo();
        assertThat(game.settle().origin()).isEqualTo(new Origin(Description.NONE, FILE, true));
        controller.redo();
        assertThat(game.settle().origin()).isEqualTo(new Origin(Description.NONE, FILE, false));
    }

    @Test
    void savingAtAnEarlierGenerationLeavesLaterEditsUnsaved() {
        controller.goTo(BigInteger.TEN);
        game.settle();
        controller.edit("Draw", DOT);
        controller.reset();
        controller.saved(game.settle(), FILE, true);
        assertThat(game.settle().origin().modified()).isTrue();
    }

    @Test
    void aCutFromARunningBoardRemovesTheGenerationThatItCopied() {
        controller.play();
        Snapshot copied = game.settle();
        for (int step = 0; step < 9; step++) {
            game.after(500);
        }
        controller.editAt(copied, "Cut", Edit.Paint.clearing(copied.world().pattern()));
        assertThat(game.settle().world()).isEqualTo(copied.world().with(Cells.of(Pattern.EMPTY)));
    }

    @Test
    void playingOverAnEditSaysSoAndItCanBeBroughtBack() {
        controller.goTo(BigInteger.ONE);
        game.settle();
        controller.edit("Draw", DOT);
        World edited = game.settle().world();
        controller.reset();
        game.settle();
        controller.play();
        assertThat(game.settle().world()).isEqualTo(after(1, START));
        game.after(500);
        assertThat(game.dropped).hasSize(1);
        controller.restore(game.dropped.get(0));
        assertThat(game.settle().world()).isEqualTo(edited);
    }

    @Test
    void anyGenerationCanBecomeTheStart() {
        controller.goTo(BigInteger.valueOf(4));
        game.settle();
        controller.makeGenerationZero();
        controller.step();
        controller.reset();
        assertThat(game.settle().world()).isEqualTo(START.with(Cells.of(GLIDER.moved(1, 1))));
        controller.undo();
        assertThat(game.settle().world()).isEqualTo(after(4, START));
    }

    @Test
    void aCommandDoesNotWaitForTheReplayOfATrim() {
        for (int edit = 1; edit <= 8; edit++) {
            controller.goTo(BigInteger.valueOf(100_000L * edit));
            game.settle();
            controller.edit("Draw", Edit.Paint.setting(BLOCK.moved(3 * edit, -20)));
        }
        game.settle();
        controller.suspend(0);
        game.settle();
        game.tick = 10_000_000;
        controller.setHistoryBudget(1);
        controller.loop.turn();
        CompletableFuture<Snapshot> answer = controller.current().toCompletableFuture();
        assertThat(controller.loop.turn()).as("the wait until more work").isZero();
        assertThat(answer).isDone();
        assertThat(game.trims).isZero();
        game.tick = 0;
        assertThat(game.settle().timeline().start()).isPositive();
    }

    @Test
    void anEditThatCannotBeReplayedIsNotLost() {
        controller.goTo(BigInteger.TEN);
        game.settle();
        controller.edit("Draw", DOT);
        Recording whole = game.settle().recording();
        ControllerFixture later = new ControllerFixture(
                new Recording(whole.course(), BigInteger.ZERO, START, whole.origin()), EngineKind.AUTO);
        later.editsFail = true;

        later.controller.goTo(BigInteger.valueOf(20));
        later.settle();

        assertThat(later.notices).singleElement().asString().contains("OutOfMemoryError");
        assertThat(later.leftBehind)
                .singleElement()
                .extracting(Recording::course)
                .isEqualTo(whole.course());
        later.editsFail = false;
        later.controller.undo();
        assertThat(later.settle().world()).isEqualTo(after(10, whole.shown()));
    }

    @Test
    void runningOutOfMemoryPausesTheBoardAndTheControllerGoesOn() {
        controller.play();
        World whole = game.settle().world();
        CompletableFuture<Snapshot> failed = controller
                .begin(
                        "Open",
                        was -> {
                            throw new OutOfMemoryError("heap");
                        },
                        Origin.UNTITLED)
                .toCompletableFuture();
        Snapshot paused = game.settle();
        assertThat(failed).isCompletedExceptionally();
        assertThat(game.notices).singleElement().asString().contains("OutOfMemoryError");
        assertThat(paused.isRunning()).isFalse();
        assertThat(paused.world()).isEqualTo(whole);
        controller.step();
        assertThat(game.settle().world()).isEqualTo(after(1, whole));
    }
}
