package org.lifestudio.search.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifestudio.analysis.Zoo.life;
import static org.lifestudio.core.Pictures.BLOCK;
import static org.lifestudio.core.Pictures.GLIDER;
import static org.lifestudio.core.Pictures.R_PENTOMINO;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.analysis.census.Names;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Apgcode;
import org.lifestudio.search.sheet.ResultFilter;

class CollisionSearchTest {
    private static final String GLIDER_CODE = "xq4_153";

    @Test
    void twoGlidersCollideInTheKnown71Ways() {
        List<Collision> all = collide("B3/S23", GLIDER_CODE, GLIDER_CODE);

        assertThat(all).hasSize(71);
        assertThat(all.stream().collect(Collectors.groupingBy(Collision::leaves, Collectors.counting())))
                .containsAllEntriesOf(Map.of(
                        "Nothing",
                        28L,
                        "1 × Block",
                        6L,
                        "1 × Blinker",
                        3L,
                        "1 × Pond",
                        2L,
                        "1 × Glider",
                        2L,
                        "1 × Boat",
                        1L,
                        "1 × Loaf",
                        1L,
                        "1 × Eater 1",
                        1L));
        assertThat(all.stream().map(each -> each.settled().orElseThrow().at())).isSorted();
    }

    @ParameterizedTest
    @CsvSource({
        "B3/S23, xq4_153, xs4_33",
        "B3/S23, xq4_153, xp2_7e",
        "B3/S23, xq4_6frc, xs7_178c",
        "B3/S23, xq4_6frc, xq4_153",
        "B3/S2-i34q, xq5_27, xq4_153",
        "B2/S, xq1_69, xp2_12"
    })
    void theEncountersAreThoseThatBruteForceFinds(String rule, String ship, String target) {
        Reactant first = Reactant.ship(world(rule, ship), Progress.NONE);
        Reactant second = Reactant.target(world(rule, target), Progress.NONE);
        NaiveCollisions naive = new NaiveCollisions(first.rule());

        assertThat(Encounters.of(first, second, Progress.NONE).stream()
                        .map(each -> naive.atContact(each.shipAt(each.start()), each.targetAt(each.start()))
                                .orElseThrow()))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(naive.all(first, second));
    }

    @ParameterizedTest
    @CsvSource({"B3/S23, xq4_153, xp2_7", "B3/S23, xq4_6frc, xs5_253", "B36/S23, xq4_153, xs4_33"})
    void eachLeavesWhatItsCensusSaysAndWhen(String rule, String ship, String target) {
        assertThat(collide(rule, ship, target)).isNotEmpty().allSatisfy(collision -> {
            Census census = Census.of(collision.start(), BuiltInNames.NAMES, Progress.NONE);
            assertThat(collision.objects()).isEqualTo(census.rows());
            assertThat(collision.settled().orElseThrow().at())
                    .isEqualTo(census.generation().intValue());
        });
    }

    @Test
    void anEaterSurvivesWhereItWasAndAPulledBlockDoesNot() {
        List<Collision> eaten = Collision.TARGET_SURVIVES.apply(collide("B3/S23", GLIDER_CODE, "xs7_178c"));
        List<Collision> onBlock = collide("B3/S23", GLIDER_CODE, "xs4_33");

        assertThat(eaten).extracting(Collision::summary).contains("1 × Eater 1; the target survives");
        assertThat(onBlock).hasSize(6).extracting(Collision::summary).contains("1 × Block");
        assertThat(Collision.TARGET_SURVIVES.apply(onBlock)).isEmpty();
    }

    @Test
    void aShipsSparkCanDestroyWhatItPasses() {
        assertThat(Collision.SHIP_SURVIVES.apply(collide("B3/S23", "xq4_27dee6", "xs4_33")))
                .extracting(Collision::summary)
                .contains("1 × Middleweight spaceship; the ship survives");
    }

    @Test
    void filtersAreCountedAndPutCleanResultsFirst() {
        List<Collision> all = collide("B3/S23", GLIDER_CODE, GLIDER_CODE);
        Map<ResultFilter<Collision>, Integer> counts = ResultFilter.counted(Collision.FILTERS, all);
        ResultFilter<Collision> blinker = counts.keySet().stream()
                .filter(each -> each.title().equals("Makes a blinker"))
                .findFirst()
                .orElseThrow();

        assertThat(counts)
                .containsEntry(Collision.FILTERS.get(0), 71)
                .containsEntry(Collision.NOTHING, 28)
                .doesNotContainKey(Collision.UNSETTLED);
        assertThat(blinker.apply(all))
                .extracting(Collision::leaves)
                .startsWith("1 × Blinker", "1 × Blinker", "1 × Blinker");
    }

    @Test
    void anExplosionIsListedAsNotSettled() {
        List<Collision> exploding = Collision.UNSETTLED.apply(collide("B2/S", "xq1_69", "xp2_12"));

        assertThat(exploding)
                .isNotEmpty()
                .allSatisfy(each -> assertThat(each.summary()).startsWith("Not settled after"));
    }

    @Test
    void theThreadsDoNotChangeTheResult() {
        Reactant glider = Reactant.ship(life(GLIDER), Progress.NONE);

        assertThat(CollisionSearch.all(glider, glider, Names.NONE, 3, Progress.NONE))
                .isEqualTo(CollisionSearch.all(glider, glider, Names.NONE, 1, Progress.NONE));
    }

    @Test
    void itCanBeCancelledWhileCollisionsRun() {
        Reactant glider = Reactant.ship(life(GLIDER), Progress.NONE);
        Progress impatient = fraction -> {
            if (fraction > 0.1) {
                throw new CancellationException();
            }
        };

        assertThatThrownBy(() -> CollisionSearch.all(glider, glider, Names.NONE, 2, impatient))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void whatCannotTakePartIsRefusedWithTheCause() {
        assertThatThrownBy(() -> Reactant.ship(life(BLOCK), Progress.NONE)).hasMessageContaining("not a spaceship");
        assertThatThrownBy(() -> Reactant.target(life(R_PENTOMINO), Progress.NONE))
                .hasMessageContaining("not a still life");
        assertThatThrownBy(() -> Reactant.target(life(Pattern.EMPTY), Progress.NONE))
                .hasMessageContaining("no live cells");
        assertThatThrownBy(() -> Reactant.target(life(BLOCK.union(BLOCK.moved(1L << 40, 0))), Progress.NONE))
                .hasMessageContaining("256 cells across");
        assertThatThrownBy(() -> Reactant.ship(world("B2/S34H", GLIDER_CODE), Progress.NONE))
                .hasMessageContaining("isotropic");
    }

    private static List<Collision> collide(String rule, String ship, String target) {
        return CollisionSearch.all(
                Reactant.ship(world(rule, ship), Progress.NONE),
                Reactant.target(world(rule, target), Progress.NONE),
                BuiltInNames.NAMES,
                2,
                Progress.NONE);
    }

    private static World world(String rule, String apgcode) {
        return World.of(Rule.parse(rule), Topology.PLANE, Apgcode.decode(apgcode));
    }
}
