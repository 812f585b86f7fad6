package org.lifestudio.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.core.NaiveLife.after;
import static org.lifestudio.core.Pictures.BLINKER;
import static org.lifestudio.core.Pictures.BLOCK;
import static org.lifestudio.core.Pictures.GLIDER;
import static org.lifestudio.core.Pictures.R_PENTOMINO;
import static org.lifestudio.core.Pictures.pattern;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Comparator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.engine.BirthsAndDeaths;
import org.lifestudio.engine.EngineKind;
import org.lifestudio.library.BuiltIns;
import org.lifestudio.simulation.history.Chart;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.simulation.history.Edit.Move;
import org.lifestudio.simulation.history.Edit.Paint;
import org.lifestudio.simulation.history.FileLink;
import org.lifestudio.simulation.history.Origin;
import org.lifestudio.simulation.history.Sample;

class SimulationControllerTest {
    private static final Pattern DIEHARD = pattern("......O.\nOO......\n.O...OOO");
    private static final Pace FLAT_OUT = Pace.DEFAULT.withDelay(0);

    @Test
    void aNewDelayAppliesInTheMiddleOfTheOldOne() {
        ControllerFixture game = playing(onTorus(GLIDER), Pace.DEFAULT.withDelay(5000));
        assertThat(generation(game.after(1000))).isEqualTo(1);

        game.controller.setPace(Pace.DEFAULT.withDelay(800));

        assertThat(generation(game.settle())).isEqualTo(2);
        assertThat(generation(game.after(799))).isEqualTo(2);
        assertThat(generation(game.after(1))).isEqualTo(3);
    }

    @Test
    void stepPausesFirst() {
        ControllerFixture game = playing(onTorus(GLIDER), Pace.DEFAULT.withGenerationsPerStep(4));

        game.controller.step();

        assertThat(game.after(9000).world()).isEqualTo(after(8, onTorus(GLIDER)));
        assertThat(game.settle().run().status()).isEqualTo(Snapshot.Status.PAUSED);
    }

    @Test
    void theCountdownEndsTheRunAndIsReadyForTheNext() {
        ControllerFixture game = playing(onTorus(GLIDER), Pace.DEFAULT.withStopAfter(3));
        assertThat(game.after(500).run().stepsLeft()).isEqualTo(1);

        Snapshot end = game.after(500);

        assertThat(end.run().ending()).isEqualTo(Ending.COUNTDOWN);
        assertThat(end.run().stepsLeft()).isEqualTo(3);
        assertThat(generation(game.after(5000))).isEqualTo(3);
    }

    @ParameterizedTest
    @EnumSource
    void aRunAtFullSpeedEndsAtTheVeryGenerationThatIsEmpty(EngineKind kind) {
        ControllerFixture game = new ControllerFixture(onPlane(DIEHARD), kind);
        game.controller.setPace(FLAT_OUT);
        game.controller.play();

        assertThat(generation(game.settle())).isEqualTo(130);
        assertThat(game.settle().run().ending()).isEqualTo(Ending.EMPTY);
    }

    @ParameterizedTest
    @EnumSource
    void anEvenStepStopsABlockButNeverABlinker(EngineKind kind) {
        for (Pattern cells : new Pattern[] {BLOCK, BLINKER}) {
            ControllerFixture game = new ControllerFixture(onPlane(cells), kind);
            game.controller.setPace(FLAT_OUT.withGenerationsPerStep(2).withStopAfter(50));
            game.controller.play();

            assertThat(game.settle().run().ending()).isEqualTo(cells.equals(BLOCK) ? Ending.STILL : Ending.COUNTDOWN);
        }
    }

    @Test
    void aRunGoesOnOverAClearedBoardAndDuringAStroke() {
        ControllerFixture game = playing(onTorus(GLIDER), Pace.DEFAULT);
        game.controller.clear();
        assertThat(game.after(500).isRunning()).isTrue();

        game.controller.stroke("Draw", Paint.setting(BLOCK));
        assertThat(game.after(500).isRunning()).isTrue();

        game.controller.endStroke();
        assertThat(game.after(500).run().ending()).isEqualTo(Ending.STILL);
    }

    @Test
    void aPaintedCellIsCountedButNotNewborn() {
        ControllerFixture game = playing(onTorus(BLINKER), Pace.DEFAULT);

        game.controller.edit("Draw", Paint.setting(BLOCK.moved(6, 6)));

        Sample sample = game.settle().sample();
        assertThat(sample.population()).isEqualTo(7);
        assertThat(sample.changes()).isEqualTo(new BirthsAndDeaths(BigInteger.TWO, BigInteger.TWO));
    }

    @Test
    void aStrokeDrawnWhileRunningIsOneUndoAndKeepsTheEngine() {
        ControllerFixture game = playing(onTorus(GLIDER), Pace.DEFAULT);
        for (int x = 0; x < 3; x++) {
            game.controller.stroke("Draw", Paint.setting(BLOCK.moved(3 * x, -6)));
            game.after(500);
        }
        assertThat(game.enginesOpened).isEqualTo(1);

        game.controller.undo();

        assertThat(game.settle().world()).isEqualTo(after(1, onTorus(GLIDER)));
        assertThat(game.settle().timeline().undo()).isNull();
    }

    @Test
    void aStrokeThatGoesOnAfterAResetHandsOverTheEditsThatItDrops() {
        ControllerFixture game = new ControllerFixture(onTorus(GLIDER));
        game.controller.step();
        game.controller.edit("Draw", Paint.setting(BLOCK.moved(6, 6)));
        game.controller.stroke("Draw", Paint.setting(BLOCK.moved(-6, -6)));
        World drawn = game.settle().world();
        game.controller.reset();
        game.controller.stroke("Draw", Paint.setting(BLOCK.moved(-6, 6)));
        game.controller.endStroke();
        game.settle();

        assertThat(game.leftBehind)
                .singleElement()
                .satisfies(left -> assertThat(left.course().edits()).hasSize(2));
        game.controller.undo();
        game.controller.goTo(BigInteger.ONE);
        assertThat(game.settle().world()).isEqualTo(drawn);
    }

    @Test
    void aLongNameIsCutBetweenCharacters() {
        assertThat(Origin.named("a" + "🚀".repeat(200)).name()).isEqualTo("a" + "🚀".repeat(119));
    }

    @Test
    void croppedCellsComeBackUntilTheNextStep() {
        World world = onTorus(BLOCK.moved(6, 6));
        ControllerFixture game = new ControllerFixture(world);
        game.controller.edit("Resize", new Edit.Reshape(Grid.torus(5, 5)));
        assertThat(game.settle().sample().population()).isZero();
        game.controller.edit("Resize", new Edit.Reshape(world.topology()));
        assertThat(game.settle().world()).isEqualTo(world);

        game.controller.edit("Resize", new Edit.Reshape(Grid.torus(5, 5)));
        game.controller.step();
        game.controller.edit("Resize", new Edit.Reshape(world.topology()));

        assertThat(game.settle().sample().population()).isZero();
    }

    @Test
    void aSelectionMovedAcrossOtherCellsLeavesThemBehind() {
        ControllerFixture game = new ControllerFixture(onPlane(BLINKER.union(BLOCK.moved(5, 0))));
        Move first = Move.by(BLINKER, 4, 0);
        Move second = Move.inPlace(first.moved(BLINKER), Orientation.CLOCKWISE);

        game.controller.edit("Move", first);
        game.controller.edit("Rotate", second);
        game.controller.edit("Move", Move.by(second.moved(first.moved(BLINKER)), 5, 0));

        assertThat(game.settle().world().pattern())
                .isEqualTo(BLOCK.moved(5, 0).union(pattern("O\nO\nO").moved(10, -1)));
    }

    @Test
    void stepBackNeedsNoRecording() {
        ControllerFixture game = playing(onTorus(R_PENTOMINO.union(GLIDER.moved(6, 0))), new Pace(0, 1, 1000, false));

        game.controller.stepBack();

        assertThat(game.settle().world()).isEqualTo(after(999, onTorus(R_PENTOMINO.union(GLIDER.moved(6, 0)))));
    }

    @Test
    void pauseStopsAJumpAtAWholeGeneration() {
        ControllerFixture game = new ControllerFixture(onTorus(GLIDER));
        game.tick = 5_000_000;
        game.controller.goTo(BigInteger.TEN.pow(15));
        game.controller.loop.turn();
        assertThat(game.controller.take().run().status()).isEqualTo(Snapshot.Status.COMPUTING);

        game.controller.pause();

        Snapshot stopped = game.settle();
        int lap = 4 * 20;
        assertThat(stopped.world().pattern())
                .isEqualTo(after((int) (generation(stopped) % lap), onTorus(GLIDER))
                        .pattern());
    }

    @Test
    void anEditBeyondThePlaneIsRefusedAndChangesNothing() {
        World world = onPlane(GLIDER.moved(Pattern.REACH - 9, 0));
        ControllerFixture game = new ControllerFixture(world);

        game.controller.edit("Move", Move.by(world.pattern(), 20, 0));

        assertThat(game.settle().world()).isEqualTo(world);
        assertThat(game.notices).singleElement().asString().contains("limit");
    }

    @Test
    void onlyEditsSinceTheLastSaveCountAsModified() {
        ControllerFixture game = playing(onTorus(GLIDER), Pace.DEFAULT);
        assertThat(game.settle().origin().modified()).isFalse();
        game.controller.edit("Draw", Paint.setting(BLOCK.moved(6, 6)));
        assertThat(game.settle().origin().modified()).isTrue();

        game.controller.saved(game.settle(), new FileLink(Path.of("a.rle"), 0, false, BigInteger.ZERO), true);
        assertThat(game.settle().origin().modified()).isFalse();

        game.controller.undo();
        assertThat(game.settle().origin().modified()).isTrue();
        assertThat(game.settle().origin().name()).isEqualTo("a.rle");
    }

    @Test
    void theChartStaysBoundedAndKeepsItsPeak() {
        Chart chart = Chart.EMPTY;
        for (long generation = 0; generation < 5_000_000; generation += 1000) {
            long population = generation == 777_000 ? 9999 : generation % 97;
            chart = chart.with(new Sample(BigInteger.valueOf(generation), BigInteger.valueOf(population), null));
        }

        assertThat(chart.samples()).hasSizeBetween(Chart.MOST / 4, Chart.MOST);
        assertThat(chart.csv())
                .startsWith("generation,population,births,deaths\r\n0,0,,")
                .contains("\n777000,9999,,");
    }

    @Test
    void aShortJumpIsChartedInFull() {
        World gun = BuiltIns.find("Gosper glider gun")
                .orElseThrow()
                .load(Progress.NONE)
                .document()
                .world();
        ControllerFixture game = new ControllerFixture(
                World.of(Rule.LIFE, Grid.torus(42, 32), gun.pattern().centred()));

        game.controller.goTo(BigInteger.valueOf(400));

        Chart chart = game.settle().timeline().chart();
        assertThat(chart.isComplete()).isTrue();
        assertThat(chart.samples().stream().map(Sample::population).max(Comparator.naturalOrder()))
                .contains(BigInteger.valueOf(113));
    }

    @Test
    void aLongJumpLeavesAGapThatThinningKeeps() {
        ControllerFixture game = new ControllerFixture(onTorus(GLIDER));

        game.controller.goTo(BigInteger.valueOf(30_000));
        game.settle();
        game.controller.goTo(BigInteger.valueOf(33_000));

        Chart chart = game.settle().timeline().chart();
        assertThat(chart.points())
                .filteredOn(Chart.Point::afterGap)
                .extracting(Chart.Point::generation)
                .containsExactly(BigInteger.valueOf(30_000));
    }

    private static ControllerFixture playing(World world, Pace pace) {
        ControllerFixture game = new ControllerFixture(world);
        game.controller.setPace(pace);
        game.controller.play();
        game.settle();
        return game;
    }

    private static World onTorus(Pattern cells) {
        return World.of(Rule.LIFE, Grid.torus(20, 20), cells);
    }

    private static World onPlane(Pattern cells) {
        return World.of(Rule.LIFE, Topology.PLANE, cells);
    }

    private static long generation(Snapshot snapshot) {
        return snapshot.world().generation().longValueExact();
    }
}
