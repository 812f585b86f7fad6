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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.engine.EngineKind;
import org.lifestudio.simulation.history.Chart;
import org.lifestudio.simulation.history.Edit;
import org.lifestudio.simulation.history.Edit.Move;
import org.lifestudio.simulation.history.Edit.Paint;
import org.lifestudio.simulation.history.Sample;

class SimulationControllerTest {
    private static final Pattern DIEHARD = pattern("......O.\nOO......\n.O...OOO");
    private static final Pace FLAT_OUT = Pace.DEFAULT.withDelay(0);

    @Test
    void aNewDelayAppliesInTheMiddleOfTheOldOne() {
        ControllerFixture rig = playing(onTorus(GLIDER), Pace.DEFAULT.withDelay(5000));
        assertThat(generation(rig.after(1000))).isEqualTo(1);

        rig.controller.setPace(Pace.DEFAULT.withDelay(800));

        assertThat(generation(rig.settle())).isEqualTo(2);
        assertThat(generation(rig.after(799))).isEqualTo(2);
        assertThat(generation(rig.after(1))).isEqualTo(3);
    }

    @Test
    void stepPausesFirst() {
        ControllerFixture rig = playing(onTorus(GLIDER), Pace.DEFAULT.withGenerationsPerStep(4));

        rig.controller.step();

        assertThat(rig.after(9000).world()).isEqualTo(after(8, onTorus(GLIDER)));
        assertThat(rig.settle().run().state()).isEqualTo(State.PAUSED);
    }

    @Test
    void theCountdownEndsTheRunAndIsReadyForTheNext() {
        ControllerFixture rig = playing(onTorus(GLIDER), Pace.DEFAULT.withStopAfter(3));
        assertThat(rig.after(500).run().stepsLeft()).isEqualTo(1);

        Snapshot end = rig.after(500);

        assertThat(end.run().ending()).isEqualTo(Ending.COUNTDOWN);
        assertThat(end.run().stepsLeft()).isEqualTo(3);
        assertThat(generation(rig.after(5000))).isEqualTo(3);
    }

    @ParameterizedTest
    @EnumSource
    void aRunAtFullSpeedEndsAtTheVeryGenerationThatIsEmpty(EngineKind kind) {
        ControllerFixture rig = new ControllerFixture(onPlane(DIEHARD), kind);
        rig.controller.setPace(FLAT_OUT);
        rig.controller.play();

        assertThat(generation(rig.settle())).isEqualTo(130);
        assertThat(rig.settle().run().ending()).isEqualTo(Ending.EMPTY);
    }

    @ParameterizedTest
    @EnumSource
    void anEvenStepStopsABlockButNeverABlinker(EngineKind kind) {
        for (Pattern cells : new Pattern[] {BLOCK, BLINKER}) {
            ControllerFixture rig = new ControllerFixture(onPlane(cells), kind);
            rig.controller.setPace(FLAT_OUT.withGenerationsPerStep(2).withStopAfter(50));
            rig.controller.play();

            assertThat(rig.settle().run().ending()).isEqualTo(cells.equals(BLOCK) ? Ending.STILL : Ending.COUNTDOWN);
        }
    }

    @Test
    void aRunGoesOnOverAClearedBoardAndDuringAStroke() {
        ControllerFixture rig = playing(onTorus(GLIDER), Pace.DEFAULT);
        rig.controller.clear();
        assertThat(rig.after(500).isRunning()).isTrue();

        rig.controller.stroke("Draw", Paint.setting(BLOCK));
        assertThat(rig.after(500).isRunning()).isTrue();

        rig.controller.endStroke();
        assertThat(rig.after(500).run().ending()).isEqualTo(Ending.STILL);
    }

    @Test
    void aPaintedCellIsCountedButNotNewborn() {
        ControllerFixture rig = playing(onTorus(BLINKER), Pace.DEFAULT);

        rig.controller.edit("Draw", Paint.setting(BLOCK.moved(6, 6)));

        Sample sample = rig.settle().sample();
        assertThat(sample.population()).isEqualTo(7);
        assertThat(sample.turnover()).isEqualTo(new Sample.Turnover(BigInteger.TWO, BigInteger.TWO));
    }

    @Test
    void aStrokeDrawnWhileRunningIsOneUndoAndKeepsTheEngine() {
        ControllerFixture rig = playing(onTorus(GLIDER), Pace.DEFAULT);
        for (int x = 0; x < 3; x++) {
            rig.controller.stroke("Draw", Paint.setting(BLOCK.moved(3 * x, -6)));
            rig.after(500);
        }
        assertThat(rig.enginesOpened).isEqualTo(1);

        rig.controller.undo();

        assertThat(rig.settle().world()).isEqualTo(after(1, onTorus(GLIDER)));
        assertThat(rig.settle().timeline().undo()).isNull();
    }

    @Test
    void croppedCellsComeBackUntilTheNextStep() {
        World world = onTorus(BLOCK.moved(6, 6));
        ControllerFixture rig = new ControllerFixture(world);
        rig.controller.edit("Resize", new Edit.Reshape(Grid.torus(5, 5)));
        assertThat(rig.settle().sample().population()).isZero();
        rig.controller.edit("Resize", new Edit.Reshape(world.topology()));
        assertThat(rig.settle().world()).isEqualTo(world);

        rig.controller.edit("Resize", new Edit.Reshape(Grid.torus(5, 5)));
        rig.controller.step();
        rig.controller.edit("Resize", new Edit.Reshape(world.topology()));

        assertThat(rig.settle().sample().population()).isZero();
    }

    @Test
    void aSelectionMovedAcrossOtherCellsLeavesThemBehind() {
        ControllerFixture rig = new ControllerFixture(onPlane(BLINKER.union(BLOCK.moved(5, 0))));
        Move first = Move.by(BLINKER, 4, 0);
        Move second = Move.inPlace(first.carry(BLINKER), Orientation.CLOCKWISE);

        rig.controller.edit("Move", first);
        rig.controller.edit("Rotate", second);
        rig.controller.edit("Move", Move.by(second.carry(first.carry(BLINKER)), 5, 0));

        assertThat(rig.settle().world().pattern())
                .isEqualTo(BLOCK.moved(5, 0).union(pattern("O\nO\nO").moved(10, -1)));
    }

    @Test
    void stepBackNeedsNoRecording() {
        ControllerFixture rig = playing(onTorus(R_PENTOMINO.union(GLIDER.moved(6, 0))), new Pace(0, 1, 1000, false));

        rig.controller.stepBack();

        assertThat(rig.settle().world()).isEqualTo(after(999, onTorus(R_PENTOMINO.union(GLIDER.moved(6, 0)))));
    }

    @Test
    void pauseStopsAJumpAtAWholeGeneration() {
        ControllerFixture rig = new ControllerFixture(onTorus(GLIDER));
        rig.tick = 5_000_000;
        rig.controller.goTo(BigInteger.TEN.pow(15));
        rig.controller.turn();
        assertThat(rig.controller.take().run().state()).isEqualTo(State.SEEKING);

        rig.controller.pause();

        Snapshot stopped = rig.settle();
        int lap = 4 * 20;
        assertThat(stopped.world().pattern())
                .isEqualTo(after((int) (generation(stopped) % lap), onTorus(GLIDER))
                        .pattern());
    }

    @Test
    void anEditBeyondThePlaneIsRefusedAndChangesNothing() {
        World world = onPlane(GLIDER.moved(Pattern.REACH - 9, 0));
        ControllerFixture rig = new ControllerFixture(world);

        rig.controller.edit("Move", Move.by(world.pattern(), 20, 0));

        assertThat(rig.settle().world()).isEqualTo(world);
        assertThat(rig.notices).singleElement().asString().contains("limit");
    }

    @Test
    void onlyEditsSinceTheLastSaveCountAsModified() {
        ControllerFixture rig = playing(onTorus(GLIDER), Pace.DEFAULT);
        assertThat(rig.settle().origin().modified()).isFalse();
        rig.controller.edit("Draw", Paint.setting(BLOCK.moved(6, 6)));
        assertThat(rig.settle().origin().modified()).isTrue();

        rig.controller.saved(rig.settle(), Path.of("a.rle"));
        assertThat(rig.settle().origin().modified()).isFalse();

        rig.controller.undo();
        assertThat(rig.settle().origin().modified()).isTrue();
        assertThat(rig.settle().origin().name()).isEqualTo("a.rle");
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

    private static ControllerFixture playing(World world, Pace pace) {
        ControllerFixture rig = new ControllerFixture(world);
        rig.controller.setPace(pace);
        rig.controller.play();
        rig.settle();
        return rig;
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
