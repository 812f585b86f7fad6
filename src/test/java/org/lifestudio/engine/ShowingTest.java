package org.lifestudio.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.engine.Worlds.options;
import static org.lifestudio.engine.Worlds.plane;

import java.math.BigInteger;
import java.util.Objects;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.cells.Node;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.engine.auto.Engines;

/** Checks that an engine's counters and views agree with snapshots of this generation and the one before. */
class ShowingTest {
    @Property(seed = "1", tries = 120, shrinking = ShrinkingMode.OFF)
    void onAGrid(@ForAll long seed) {
        Random random = new Random(seed);
        Grid small = Worlds.grid(random);
        Grid grid = random.nextInt(4) > 0 ? small : new Grid(300, 300, small.edges());
        Box part = boxNear(grid.box(), 200, random);
        Pattern soup = Worlds.soup(random.nextBoolean() ? grid.box() : part, random);
        play(World.of(Worlds.rule(random), grid, soup), EngineOptions.defaults(), random);
    }

    @Property(seed = "2", tries = 150, shrinking = ShrinkingMode.OFF)
    void onThePlane(@ForAll long seed, @ForAll EngineKind kind) {
        Random random = new Random(seed);
        long far = random.nextBoolean() ? 100 : 1L << 60;
        Box region =
                new Box(random.nextLong(-far, far), random.nextLong(-far, far), 1, 1).grown(1L << random.nextInt(14));
        Pattern soups = Pattern.EMPTY;
        for (int i = random.nextInt(30); i > 0; i--) {
            soups = soups.union(Worlds.soup(boxNear(region, 150, random), random));
        }
        play(plane(soups).with(Worlds.rule(random)), options(kind).withThreads(random.nextInt(1, 4)), random);
    }

    @ParameterizedTest
    @EnumSource
    void aLongStepTellsABlockFromABlinker(EngineKind kind) {
        assertThat(countersAfter(1024, Pictures.BLOCK, kind).lastGeneration()).isEqualTo(BirthsAndDeaths.NONE);
        assertThat(countersAfter(1024, Pictures.BLINKER, kind).lastGeneration()).isNotEqualTo(BirthsAndDeaths.NONE);
    }

    @Test
    void hashLifeCountsAndShowsMoreCellsThanALongCanCount() {
        Pattern blinkers = Worlds.repeated(Pictures.BLINKER.moved(8, 8), 40);
        BigInteger each = BigInteger.ONE.shiftLeft(80);
        try (Engine engine = Engines.open(plane(blinkers), options(EngineKind.HASHLIFE))) {
            engine.advance(1);

            assertThat(engine.counters().population()).isEqualTo(each.multiply(BigInteger.valueOf(3)));
            assertThat(engine.counters().lastGeneration())
                    .isEqualTo(new BirthsAndDeaths(each.shiftLeft(1), each.shiftLeft(1)));
            assertLooksLike(
                    engine.view(Pattern.PLANE, 43).now().occupied(),
                    engine.snapshot(),
                    new Box(0, 0, 1L << 46, 1L << 46),
                    43);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aViewLeavesOutWhatIsFarFromIt(EngineKind kind) {
        Pattern twoGliders = Pictures.GLIDER.union(Pictures.GLIDER.moved(100_000, 0));
        try (Engine engine = Engines.open(plane(twoGliders), options(kind))) {
            engine.advance(4);

            assertThat(engine.view(Box.centred(500, 500), 0).now().occupied()).isEqualTo(Pictures.GLIDER.moved(1, 1));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aBlockThatReachesBeyondThePlaneIsShown(EngineKind kind) {
        Pattern atTheEdge = Pictures.BLOCK.moved(Pattern.REACH - 9, 0).union(Pictures.BLOCK.moved(12_345, 0));
        try (Engine engine = Engines.open(plane(atTheEdge), options(kind))) {
            engine.advance(1);

            assertThat(engine.view(Pattern.PLANE, 50)
                            .now()
                            .occupied()
                            .bounds()
                            .orElseThrow()
                            .right())
                    .isGreaterThan(Pattern.REACH - (1L << 50));
        }
    }

    private static Counters countersAfter(int generations, Pattern pattern, EngineKind kind) {
        try (Engine engine = Engines.open(plane(pattern), options(kind))) {
            engine.advance(generations);
            return engine.counters();
        }
    }

    /**
     * Takes random steps, some cut short, with edits between, and checks the counters and views against a second
     * engine.
     */
    private static void play(World world, EngineOptions options, Random random) {
        try (Engine engine = Engines.open(world, options);
                Engine reference = Engines.open(world, options(EngineKind.HASHLIFE))) {
            assertThat(engine.counters()).isEqualTo(Counters.of(world.pattern()));
            for (int step = 0; step < 6; step++) {
                int generations = random.nextBoolean() ? 1 : random.nextInt(1, 40);
                long done = engine.advance(generations, () -> random.nextInt(4) == 0);
                if (done > 0) {
                    reference.advance(done - 1);
                    Pattern before = reference.snapshot();
                    reference.advance(1);
                    boolean mayBeUncounted = engine.leaps() && generations > 1;
                    boolean uncounted = mayBeUncounted && engine.counters().lastGeneration() == null;
                    assertShows(engine, reference.snapshot(), uncounted ? null : before, random);
                }
                if (random.nextInt(4) == 0) {
                    Box bounds = reference.snapshot().bounds().orElse(Box.centred(1, 1));
                    Pattern cleared = Pattern.filled(boxNear(bounds, 200, random));
                    Pattern set = Worlds.soup(boxNear(bounds, 20, random), random);
                    engine.edit(cleared, Cells.of(set));
                    reference.edit(cleared, Cells.of(set));
                    assertShows(engine, reference.snapshot(), null, random);
                }
            }
            assertThat(engine.snapshot()).isEqualTo(reference.snapshot());
        }
    }

    private static void assertShows(Engine engine, Pattern now, @Nullable Pattern before, Random random) {
        BirthsAndDeaths changes = before == null
                ? null
                : new BirthsAndDeaths(
                        now.minus(before).population(), before.minus(now).population());
        assertThat(engine.counters()).isEqualTo(new Counters(now.population(), now.bounds(), changes));

        int level = random.nextBoolean() ? 0 : random.nextInt(13);
        Box area = boxNear(now.bounds().orElse(Box.centred(1, 1)), 300, random).grown(6L << level);
        ViewCells view = engine.view(area, level);
        assertLooksLike(view.now().occupied(), now, area, level);
        if (level == 0 && before != null) {
            assertLooksLike(Objects.requireNonNull(view.before()).occupied(), before, area, level);
        } else {
            assertThat(view.before()).isNull();
        }
    }

    private static void assertLooksLike(Pattern shown, Pattern cells, Box area, int level) {
        if (level < Leaf.LEVEL || shown.isEmpty()) {
            Box inner = level < Leaf.LEVEL ? area : area.grown(-(1L << level));
            assertThat(shown.cropped(inner)).isEqualTo(cells.cropped(inner));
            return;
        }
        long side = 1L << level;
        for (long y = area.y() + Math.floorMod(shown.rootY() - area.y(), side); y + side <= area.bottom(); y += side) {
            for (long x = area.x() + Math.floorMod(shown.rootX() - area.x(), side);
                    x + side <= area.right();
                    x += side) {
                double density = density(cells.square(level, x, y));
                assertThat(density(shown.square(level, x, y)))
                        .isBetween(density, density == 0 ? 0 : density + 1.0 / 256);
            }
        }
    }

    private static double density(Node node) {
        return Math.scalb(node.population().doubleValue(), -2 * node.level());
    }

    private static Box boxNear(Box area, int longestSide, Random random) {
        int width = random.nextInt(1, longestSide);
        int height = random.nextInt(1, longestSide);
        return new Box(
                area.x() + random.nextLong(area.width()) - width / 2,
                area.y() + random.nextLong(area.height()) - height / 2,
                width,
                height);
    }
}
