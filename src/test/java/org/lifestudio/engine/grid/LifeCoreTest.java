package org.lifestudio.engine.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifestudio.core.Pictures.BLINKER;
import static org.lifestudio.core.Pictures.GLIDER;
import static org.lifestudio.core.Pictures.torus;
import static org.lifestudio.engine.Worlds.after;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifestudio.core.Edges;
import org.lifestudio.core.Grid;
import org.lifestudio.core.NaiveLife;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.engine.Engine;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.Worlds;
import org.lifestudio.engine.auto.Engines;

class LifeCoreTest {
    private static final EngineOptions OPTIONS = EngineOptions.defaults();

    @Test
    void gliderCrossesTheCornerOfATorus() {
        World start = torus("""
                .....
                .....
                ...O.
                ....O
                ..OOO
                """);

        assertThat(after(4, start, OPTIONS)).isEqualTo(torus("""
                O..OO
                .....
                .....
                ....O
                O....
                """).pattern());
    }

    static List<Edges> everyKindOfEdge() {
        return List.of(
                Edges.DEAD,
                Edges.WRAPPED,
                new Edges.Torus(3, 0),
                new Edges.Torus(0, -2),
                new Edges.Klein(true, false),
                new Edges.Klein(true, true),
                new Edges.Klein(false, false),
                new Edges.Klein(false, true),
                new Edges.CrossSurface(),
                new Edges.Sphere());
    }

    @ParameterizedTest
    @MethodSource("everyKindOfEdge")
    void edgesFollowThePlainRules(Edges edges) {
        for (int side : new int[] {1, 2, 5, 58}) {
            for (String rule : List.of("B3/S23", "B2-a/S12")) {
                Grid grid = new Grid(side, side, edges);
                World world = World.of(Rule.parse(rule), grid, Worlds.soup(grid.box(), new Random(side)));

                assertThat(after(6, world, OPTIONS))
                        .as("%s on %s", rule, grid)
                        .isEqualTo(NaiveLife.after(6, world).pattern());
            }
        }
    }

    @Test
    void gliderCrossesTheCornerOfTheLargestTorus() {
        Grid grid = Grid.torus(16_384, 16_384);
        Pattern inCorner = GLIDER.moved(grid.box().right() - 3, grid.box().bottom() - 3);

        assertThat(after(12, World.of(Rule.LIFE, grid, inCorner), OPTIONS))
                .isEqualTo(GLIDER.moved(grid.box().x(), grid.box().y()));
    }

    @Test
    void aLargerGridIsRefusedWithTheLimit() {
        assertThatThrownBy(() -> Grid.torus(16_385, 1))
                .isInstanceOf(LifeException.class)
                .hasMessageContaining("16,384");
    }

    @Test
    void anEditIgnoresCellsOffTheGrid() {
        try (Engine engine = Engines.open(World.of(Rule.LIFE, Grid.torus(9, 9), Pattern.EMPTY), OPTIONS)) {
            engine.edit(Pattern.EMPTY, Cells.of(BLINKER.union(GLIDER.moved(5, 0))));

            assertThat(engine.snapshot()).isEqualTo(BLINKER);
        }
    }

    /** This takes the least of several tries, since starting threads and compiling allocate a little, once. */
    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "B3/S2-i34q"})
    void generationsAllocateNothingOnAnyThread(String rule) {
        World world = World.of(Rule.parse(rule), Grid.torus(1500, 1500), Worlds.soup(1500, 1));
        BooleanSupplier never = () -> false;
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (Engine engine = Engines.open(world, OPTIONS.withThreads(3))) {
            engine.advance(8, never);
            long[] ids = Thread.getAllStackTraces().keySet().stream()
                    .filter(thread -> thread.getName().equals("life-engine"))
                    .mapToLong(Thread::getId)
                    .toArray();
            long least = Long.MAX_VALUE;
            for (int attempt = 0; attempt < 5; attempt++) {
                long byHelpers =
                        Arrays.stream(threads.getThreadAllocatedBytes(ids)).sum();
                long byCaller = threads.getCurrentThreadAllocatedBytes();
                engine.advance(100, never);
                byCaller = threads.getCurrentThreadAllocatedBytes() - byCaller;
                byHelpers = Arrays.stream(threads.getThreadAllocatedBytes(ids)).sum() - byHelpers;
                least = Math.min(least, byCaller + Math.abs(byHelpers));
            }

            assertThat(ids).hasSizeGreaterThanOrEqualTo(2);
            assertThat(least).isZero();
        }
    }
}
