package org.lifestudio.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.core.NaiveLife.after;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lifestudio.core.Soup;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.engine.BirthsAndDeaths;
import org.lifestudio.engine.EngineKind;
import org.lifestudio.simulation.history.Sample;
import org.lifestudio.simulation.history.ViewArea;

/** A large board is shown from the engine's own storage while it runs. */
class LargeRunTest {
    private static final World SOUP =
            World.of(Rule.LIFE, Topology.PLANE, new Soup(Box.centred(400, 400), 0.4, 1).cells());
    private static final ViewArea VIEW = new ViewArea(Box.centred(40, 40), 0);

    @ParameterizedTest
    @EnumSource
    void framesHoldTheViewAndTrueCountersWithoutACopyOfTheBoard(EngineKind kind) {
        ControllerFixture game = running(kind);

        Snapshot third = game.after(500);

        Pattern now = generation(3);
        Pattern before = generation(2);
        assertThat(third.world()).isEqualTo(SOUP);
        assertThat(third.frame().cells().occupied().cropped(VIEW.box())).isEqualTo(now.cropped(VIEW.box()));
        assertThat(third.frame().before().occupied().cropped(VIEW.box())).isEqualTo(before.cropped(VIEW.box()));
        assertThat(third.frame().bounds()).isEqualTo(now.bounds());
        assertThat(third.sample())
                .isEqualTo(new Sample(
                        BigInteger.valueOf(3),
                        now.population(),
                        new BirthsAndDeaths(
                                now.minus(before).population(),
                                before.minus(now).population())));
    }

    @Test
    void aBoardThatIsSlowToLoadIsNotCopiedAgainAtOnce() {
        ControllerFixture game = new ControllerFixture(SOUP);
        long bytes = game.settle().timeline().bytes();
        game.tick = Duration.ofSeconds(1).toNanos();

        game.controller.step();

        assertThat(game.settle().timeline().bytes()).isEqualTo(bytes);
    }

    @Test
    void aCommandGetsAllTheCellsOfTheGenerationOnShow() {
        ControllerFixture game = running(EngineKind.TILES);

        CompletableFuture<Snapshot> asked = game.controller.current().toCompletableFuture();
        game.settle();

        assertThat(asked.join().isRunning()).isTrue();
        assertThat(asked.join().world())
                .isEqualTo(SOUP.with(Cells.of(generation(2))).at(BigInteger.TWO));
    }

    @Test
    void aPauseHasAllTheCellsAndKnowsTheNewborn() {
        ControllerFixture game = running(EngineKind.TILES);

        game.controller.playOrPause();

        assertThat(game.settle().world().pattern()).isEqualTo(generation(2));
        assertThat(game.settle().frame().before().occupied()).isEqualTo(generation(1));
    }

    @Test
    void aViewThatMovesBetweenStepsIsFilledAtOnce() {
        ControllerFixture game = running(EngineKind.TILES);
        Box corner = VIEW.box().moved(170, 170);

        game.controller.setView(new ViewArea(corner, 0));

        assertThat(game.settle().frame().cells().occupied().cropped(corner))
                .isEqualTo(generation(2).cropped(corner));
    }

    @Test
    void onlyWholeStepsAreShown() {
        ControllerFixture game = new ControllerFixture(SOUP);
        game.tick = 20_000_000;
        game.controller.setView(VIEW);
        game.controller.setPace(new Pace(0, 1000, 2, false));
        game.controller.play();

        Set<Integer> shown = new TreeSet<>();
        while (game.controller.loop.turn() == 0) {
            shown.add(game.controller.take().generation().intValueExact());
        }

        assertThat(shown).containsExactly(0, 1000);
        assertThat(game.controller.take().generation()).isEqualTo(2000);
    }

    /** Returns a fixture that is playing the soup and has reached generation 2. */
    private static ControllerFixture running(EngineKind kind) {
        ControllerFixture game = new ControllerFixture(SOUP, kind);
        game.controller.setView(VIEW);
        game.controller.play();
        game.settle();
        game.after(500);
        return game;
    }

    private static Pattern generation(int generation) {
        return after(generation, SOUP).pattern();
    }
}
