package org.lifestudio.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.engine.Worlds.after;
import static org.lifestudio.engine.Worlds.options;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.lifestudio.core.Grid;
import org.lifestudio.core.NaiveLife;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.engine.auto.Engines;

/**
 * Checks that the engines give the cells of the plain rules, whatever the rule, edges, threads, steps, interruptions
 * and edits.
 */
class AgreementTest {
    /** Gives the cells that a board should have after some generations. */
    private interface Reference {
        Pattern after(int generations, World world);
    }

    private static final Reference NAIVE =
            (generations, world) -> NaiveLife.after(generations, world).pattern();

    @Property(seed = "1", tries = 150, shrinking = ShrinkingMode.OFF)
    void aGridFollowsThePlainRules(@ForAll long seed) {
        Random random = new Random(seed);
        Grid grid = Worlds.grid(random);
        World world = World.of(Worlds.rule(random), grid, Worlds.soup(grid.box(), random));

        play(world, EngineOptions.defaults(), NAIVE, 4, 7, random);
    }

    @Property(seed = "2", tries = 90, shrinking = ShrinkingMode.OFF)
    void thePlaneFollowsThePlainRules(@ForAll long seed, @ForAll EngineKind kind) {
        Random random = new Random(seed);
        long far = random.nextBoolean() ? 100 : 1L << 60;
        Box box = new Box(random.nextLong(-far, far), random.nextLong(-far, far), random.nextInt(1, 70), 4);
        World world = World.of(Worlds.rule(random), Topology.PLANE, Worlds.soup(box, random));

        play(world, options(kind), NAIVE, 3, 14, random);
    }

    /** The plain rules are too slow to let a soup settle, so here a grid with room to spare stands in for them. */
    @Property(seed = "3", tries = 60, shrinking = ShrinkingMode.OFF)
    void aLongRunOnThePlaneMatchesAWideGrid(@ForAll long seed, @ForAll EngineKind kind) {
        Random random = new Random(seed);
        Rule rule = random.nextInt(4) > 0 ? Rule.LIFE : Rule.parse(random.nextBoolean() ? "B3/S2-i34q" : "B36/S125");
        World world = World.of(rule, Topology.PLANE, Worlds.soup(random.nextInt(8, 400), seed));
        Reference grid = (generations, start) -> after(
                generations, start.with(Grid.torus(1400, 1400)), options(kind).withThreads(1));

        play(world, options(kind).withThreads(random.nextInt(1, 5)), grid, 14, 150, random);
    }

    @Property(seed = "4", tries = 14, shrinking = ShrinkingMode.OFF)
    void aLargeGridIsTheSameOnAnyThreadsAndInAnySteps(@ForAll long seed) {
        Random random = new Random(seed);
        Grid grid = new Grid(1500, 1500, Worlds.grid(random).edges());
        World world = World.of(Worlds.rule(random), grid, Worlds.soup(grid.box(), random));
        Reference oneByOne = (generations, start) -> {
            try (Engine engine = Engines.open(start, EngineOptions.defaults().withThreads(1))) {
                for (int i = 0; i < generations; i++) {
                    engine.advance(1);
                }
                return engine.snapshot();
            }
        };

        play(world, EngineOptions.defaults().withThreads(random.nextInt(2, 7)), oneByOne, 2, 20, random);
    }

    /**
     * Advances an engine by random steps that are stopped at random, with edits between, and compares it with the
     * reference.
     */
    private static void play(
            World start, EngineOptions options, Reference reference, int steps, int longest, Random random) {
        World world = start;
        try (Engine engine = Engines.open(world, options)) {
            for (int step = 1; step <= steps; step++) {
                int generations = random.nextBoolean() ? random.nextInt(3) : random.nextInt(longest + 1);
                int done = 0;
                do {
                    done += (int) engine.advance(generations - done, () -> random.nextInt(4) == 0);
                } while (done < generations && random.nextInt(8) > 0);
                world = world.with(Cells.of(reference.after(done, world)));
                if (random.nextInt(3) == 0) {
                    Pattern cleared = Pattern.filled(near(start, random));
                    Pattern set = Worlds.soup(near(start, random), random);
                    engine.edit(cleared, Cells.of(set));
                    world = world.with(Cells.of(world.pattern().minus(cleared).union(set)));
                }
                if (step == steps || random.nextBoolean()) {
                    assertThat(engine.snapshot())
                            .as("%s on %s at step %d", world.rule(), world.topology(), step)
                            .isEqualTo(world.pattern());
                }
            }
        }
    }

    private static Box near(World world, Random random) {
        Box area = world.pattern().bounds().orElse(Box.centred(1, 1)).grown(12);
        return new Box(
                area.x() + random.nextLong(area.width()),
                area.y() + random.nextLong(area.height()),
                random.nextInt(1, 12),
                random.nextInt(1, 12));
    }
}
