package org.lifestudio.analysis.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.core.NaiveLife.after;
import static org.lifestudio.core.Pictures.plane;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifestudio.analysis.explain.Explanation.Outcome;
import org.lifestudio.core.Edges;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Soup;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;

class ExplanationTest {
    private static final List<Topology> TOPOLOGIES = List.of(
            Topology.PLANE,
            Grid.bounded(9, 6),
            Grid.torus(9, 6),
            Grid.torus(1, 2),
            new Grid(9, 6, new Edges.Torus(2, 0)),
            new Grid(8, 6, new Edges.Klein(true, true)),
            new Grid(9, 6, new Edges.CrossSurface()),
            new Grid(7, 7, new Edges.Sphere()));

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "B3/S23 | .../OO./... | Alive with 1 neighbour: dies of underpopulation.",
                "B3/S23 | .../OOO/... | Alive with 2 neighbours: survives.",
                "B3/S23 | .O./OOO/.O. | Alive with 4 neighbours: dies of overpopulation.",
                "B3/S23 | OOO/.../... | Dead with 3 neighbours: is born.",
                "B36/S23 | .../.../... | Dead with no neighbours: stays dead, as birth needs 3 or 6.",
                "B3/S125 | OOO/.O./... | Alive with 3 neighbours: dies, as survival needs 1, 2 or 5.",
                "B2/S | .../OO./... | Alive with 1 neighbour: dies, as this rule has no survival.",
                "B3/S2-i34q | .../OOO/... | Alive with 2 neighbours in arrangement 2i: dies.",
                "B3/S2-i34q | OO./.O./... | Alive with 2 neighbours in arrangement 2a: survives."
            })
    void aSentenceSaysWhy(String rule, String block, String sentence) {
        World world = plane(block.replace('/', '\n')).with(Rule.parse(rule));

        assertThat(Explanation.of(world, new Cell(1, 1)).sentence()).isEqualTo(sentence);
    }

    @Property(tries = 80, seed = "4")
    void theForecastComesTrue(
            @ForAll long seed,
            @ForAll @IntRange(max = 7) int topology,
            @ForAll @IntRange(min = -9, max = 2) int corner) {
        Pattern soup = new Soup(Box.centred(12, 12), 0.4, seed).cells();
        World world = World.of(Rule.parse("B2-a3/S2-i34q"), TOPOLOGIES.get(topology), soup);
        Pattern next = after(1, world).pattern();
        Box view = new Box(corner, corner, 11, 10)
                .intersection(world.topology().box())
                .orElse(world.topology().box());

        Forecast forecast = new Forecast(world, view);

        for (Cell cell : Pattern.filled(view).cells()) {
            Outcome expected = world.pattern().isAlive(cell.x(), cell.y())
                    ? next.isAlive(cell.x(), cell.y()) ? Outcome.SURVIVES : Outcome.DIES
                    : next.isAlive(cell.x(), cell.y()) ? Outcome.BORN : Outcome.STAYS_DEAD;
            Explanation alone = Explanation.of(world, cell);
            assertThat(alone.outcome()).isEqualTo(expected);
            assertThat(forecast.block(cell.x(), cell.y())).isEqualTo(Explanation.block(world, cell.x(), cell.y()));
        }
    }
}
