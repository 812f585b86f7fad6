package org.lifestudio.core.rule;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.CellsBuilder;
import org.lifestudio.core.rule.block.Transition;

class MarkedRuleTest {
    @ParameterizedTest
    @CsvSource({
        "0, 9 9 9, 9",
        "0, 9 11 11, 1",
        "0, 13 13 13, 13",
        "0, 15 15 3, 15",
        "0, 7 9 9, 9",
        "0, 7 7 7, 13",
        "0, 13 15 17, 13",
        "0, 3 7 13, 1",
        "8, 1 1 1, 7",
        "4, 9 9 9, 3",
        "9, 1, 10",
        "11, 1, 12",
        "7, 1, 8",
        "13, 1, 0",
        "5, 1, 4",
        "7, 1 1 6, 0",
        "8, 6, 0",
        "9, 1 1 6, 10",
        "6, 1 1 1, 6",
        "14, 0, 0",
        "16, 1, 14",
        "16, 0, 16",
        "18, 22, 22",
        "20, 18, 18",
        "22, 20, 20",
        "24, 1, 18"
    })
    void superColoursBirthsAndMovesLabels(int state, String neighbours, int next) {
        int[] block = Arrays.copyOf(
                Stream.of(neighbours.split(" ")).mapToInt(Integer::parseInt).toArray(), 9);
        block[Transition.MIDDLE] = state;

        assertThat(((MarkedRule) Rule.parse("LifeSuper")).next(block)).isEqualTo(next);
    }

    @ParameterizedTest
    @CsvSource({
        "LifeHistory, Life, 1 0 1 0 1 0",
        "LifeHistory, LifeSuper, 1 2 3 4 5 6",
        "LifeHistory, StarWars, 1 0 1 0 1 0",
        "23/3/7, LifeHistory, 1 0 0 0 0 0",
        "23/3/7, LifeInvestigator, 1 0 0 0 0 0",
        "LifeHistory, LifeInvestigator, 1 0 1 0 1 0",
        "LifeInvestigator, StarWars, 1 0 0 0 0 0",
        "LifeInvestigator, B36/S23Investigator, 1 2 3 4 5 6",
        "23/3/7, StarWars, 1 2 3 0 0 0"
    })
    void statesKeepTheirMeaningUnderAnotherRule(String from, String to, String states) {
        CellsBuilder row = new CellsBuilder();
        IntStream.rangeClosed(1, 6).forEach(state -> row.add(state, 0, state));

        Cells cells = World.of(Rule.parse(from), Topology.PLANE, row.build())
                .with(Rule.parse(to))
                .cells();

        assertThat(IntStream.rangeClosed(1, 6)
                        .mapToObj(x -> String.valueOf(cells.stateAt(x, 0)))
                        .collect(joining(" ")))
                .isEqualTo(states);
    }
}
