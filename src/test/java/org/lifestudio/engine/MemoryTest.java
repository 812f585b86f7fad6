package org.lifestudio.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifestudio.engine.EngineKind.HASHLIFE;
import static org.lifestudio.engine.EngineKind.TILES;
import static org.lifestudio.engine.Worlds.after;
import static org.lifestudio.engine.Worlds.options;
import static org.lifestudio.engine.Worlds.plane;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.engine.auto.Engines;

class MemoryTest {
    private static final long MB = 1 << 20;

    /** A board that grows at the speed of light, and never settles. */
    private static final World EXPLOSION = plane(Worlds.soup(20, 1)).with(Rule.parse("B2/S"));

    /** The run makes several times as many nodes as the budget holds. */
    @Test
    void hashLifeCollectsAndCarriesOn() {
        World soup = plane(Worlds.soup(256, 3));

        assertThat(after(3000, soup, options(HASHLIFE).withMemoryBudget(2 * MB)))
                .isEqualTo(after(3000, soup, options(TILES)));
    }

    /** The soup is large enough to fill several pages of nodes, and for threads to share the work. */
    @Test
    void hashLifeCollectsALargeTableOnSeveralThreads() {
        World soup = plane(Worlds.soup(700, 4));

        assertThat(after(3000, soup, options(HASHLIFE).withThreads(3).withMemoryBudget(36 * MB)))
                .isEqualTo(after(3000, soup, options(TILES)));
    }

    @Test
    void hashLifeTakesHugeStepsAgainOnceTheChaosIsOver() {
        World soup = plane(Worlds.soup(150, 5));

        assertThat(after(1L << 40, soup, options(HASHLIFE).withMemoryBudget(MB)))
                .isEqualTo(after(1L << 40, soup, options(HASHLIFE)));
    }

    @ParameterizedTest
    @EnumSource
    void whatOutgrowsTheBudgetStopsAtAWholeGeneration(EngineKind kind) {
        try (Engine engine = Engines.open(EXPLOSION, options(kind).withMemoryBudget(MB))) {
            long done = Worlds.untilRefused(engine, 1L << 60, "in 1 MB of memory");

            assertThat(done).isGreaterThan(100);
            assertThat(engine.snapshot()).isEqualTo(after(done, EXPLOSION, options(TILES)));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"TILES", "HASHLIFE"})
    void anEditThatCannotFitIsRefusedAndChangesNothing(EngineKind kind) {
        World world = plane(Pictures.GUN);
        try (Engine engine = Engines.open(world, options(kind).withMemoryBudget(MB))) {
            assertThatThrownBy(() -> engine.edit(Pictures.GUN, Cells.of(Worlds.soup(4000, 1))))
                    .isInstanceOf(LifeException.class)
                    .hasMessageContaining("too large");
            engine.advance(30);

            assertThat(engine.snapshot()).isEqualTo(after(30, world, options(TILES)));
        }
    }

    /** A thread that stayed would keep the whole table in memory. The timeout only catches one that never ends. */
    @Test
    @Timeout(60)
    void aBoardThatCannotBeLoadedLeavesNoThreadBehind() throws InterruptedException {
        World soup = plane(Worlds.soup(11_000, 1));
        Set<Thread> before = Thread.getAllStackTraces().keySet();

        assertThatThrownBy(() ->
                        Engines.open(soup, options(HASHLIFE).withThreads(2).withMemoryBudget(32 * MB)))
                .hasMessageContaining("too large");
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().equals("life-engine") && !before.contains(thread)) {
                thread.join();
            }
        }
    }

    @Test
    void whatOutgrowsBothEnginesIsNotSentToHashLife() {
        try (Engine engine = Engines.open(
                plane(Worlds.soup(2000, 1)), options(EngineKind.AUTO).withMemoryBudget(MB / 2))) {
            assertThatThrownBy(() -> engine.advance(1))
                    .hasMessageContaining("too large")
                    .hasMessageNotContaining("may be able");
        }
    }

    @Test
    void aGunThatReachesTheEndOfThePlaneSaysSoThoughTilesCannotHoldIt() {
        try (Engine engine =
                Engines.open(plane(Pictures.GUN.moved(Pattern.REACH - (1L << 40), 0)), options(EngineKind.AUTO))) {
            Worlds.untilRefused(engine, 1L << 50, "the limit of the plane");
        }
    }

    @ParameterizedTest
    @CsvSource({"AUTO, 24m", "TILES, 24m", "HASHLIFE, 16m"})
    void aSmallHeapEndsTheRunWithAMessage(EngineKind kind, String heap) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("java.class.path");
        Process process = new ProcessBuilder(
                        java, "-Xmx" + heap, "-cp", classes, Explosion.class.getName(), kind.name())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(output).contains("The pattern is too large").doesNotContain("OutOfMemoryError");
        assertThat(process.waitFor()).isZero();
    }

    /**
     * Runs the explosion with the default budget, which follows the heap, and holds on to a snapshot as the window
     * does.
     */
    static final class Explosion {
        private Explosion() {}

        public static void main(String[] arguments) {
            Pattern shown = Pattern.EMPTY;
            try (Engine engine = Engines.open(EXPLOSION, options(EngineKind.valueOf(arguments[0])))) {
                while (engine.advance(64, () -> false) > 0) {
                    shown = engine.snapshot();
                }
            } catch (LifeException limit) {
                System.out.println(limit.getMessage() + " It had " + shown.count() + " cells.");
            }
        }
    }
}
