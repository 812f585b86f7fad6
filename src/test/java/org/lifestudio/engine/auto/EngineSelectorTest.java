package org.lifestudio.engine.auto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.lifestudio.engine.Worlds.after;
import static org.lifestudio.engine.Worlds.options;
import static org.lifestudio.engine.Worlds.plane;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.cells.LeafCount;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.engine.Engine;
import org.lifestudio.engine.EngineKind;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.Worlds;
import org.lifestudio.engine.kernel.Kernel;

class EngineSelectorTest {
    private static final long SECOND = 1_000_000_000;
    private static final LeafCount CHAOS = new LeafCount(4000, 4000);

    private final EngineSelector selector =
            new EngineSelector(EngineOptions.defaults().withMemoryBudget(1 << 30));

    @Test
    void chaosStartsOnTiles() {
        assertThat(selector.startsOnTiles(CHAOS, 10_000)).isTrue();
    }

    @Test
    void aVeryLongRunStartsOnHashLife() {
        assertThat(selector.startsOnTiles(CHAOS, 1L << 40)).isFalse();
    }

    @Test
    void aPatternThatRepeatsItselfStartsOnHashLife() {
        assertThat(selector.startsOnTiles(new LeafCount(4000, 100), 1024)).isFalse();
    }

    @Test
    void tilesThatWouldNotFitAreNeverTried() {
        LeafCount huge = new LeafCount(1e6, 1_000_000);

        assertThat(selector.startsOnTiles(huge, 1)).isFalse();
        selector.record(1, 1000 * SECOND);
        assertThat(selector.returnsToTiles(() -> huge, 1)).isFalse();
    }

    @Test
    void hashLifeStaysWithoutBeingMeasuredWhileItIsFaster() {
        selector.startsOnTiles(CHAOS, 1L << 40);
        selector.record(1_000_000, SECOND);

        assertThat(selector.returnsToTiles(() -> fail("It was measured"), 1024)).isFalse();
    }

    @Test
    void afterLosingHashLifeWaitsBeforeItsNextTrial() {
        selector.startsOnTiles(CHAOS, 1L << 40);
        selector.record(0, SECOND);
        assertThat(selector.returnsToTiles(() -> CHAOS, 1024)).isTrue();

        selector.record(400, SECOND / 10);
        assertThat(selector.keepsTiles(6000, 1L << 40)).isTrue();
        selector.record(8000, 2 * SECOND);
        assertThat(selector.keepsTiles(6000, 1L << 40)).isFalse();
    }

    /** Every look at this clock takes 100 ms, so HashLife loses its trials. */
    @Test
    void changingEnginesInTheMiddleOfARunChangesNoCell() {
        Pattern soup = Worlds.soup(300, 6);
        long[] now = {0};
        List<String> engines = new ArrayList<>();
        EngineOptions options = options(EngineKind.AUTO).withThreads(1);
        try (Engine engine = new AutoEngine(Kernel.of(Rule.LIFE), soup, options, () -> now[0] += SECOND / 10)) {
            long done = 0;
            while (done < 1500) {
                done += engine.advance(1L << 40, () -> true);
                if (engines.isEmpty() || !engines.get(engines.size() - 1).equals(engine.name())) {
                    engines.add(engine.name());
                }
            }

            assertThat(engines).startsWith("hashlife", "tiles", "hashlife");
            assertThat(engine.snapshot()).isEqualTo(after(done, plane(soup), options(EngineKind.TILES)));
        }
    }
}
