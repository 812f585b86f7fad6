package org.lifestudio.analysis.census;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifestudio.analysis.Zoo.life;
import static org.lifestudio.analysis.Zoo.rle;
import static org.lifestudio.core.NaiveLife.after;
import static org.lifestudio.core.Pictures.R_PENTOMINO;
import static org.lifestudio.core.Pictures.grid;
import static org.lifestudio.core.Pictures.torus;

import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifestudio.analysis.Zoo;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.core.Edges;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.Soup;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;

class CensusTest {
    @ParameterizedTest
    @CsvSource({
        "bi-block, 2ob2o$2ob2o!, 2 Block",
        "traffic light, 2b3o2$o5bo$o5bo$o5bo2$2b3o!, 4 xp2_7",
        "beacon, 2o$o$3bo$2b2o!, 1 xp2_318c",
        "aircraft carrier, 2o$o2bo$2b2o!, 1 xs6_39c",
        "block on table, 2o$2o2$4o$o2bo!, 1 xs10_32qr",
        "gliders side by side, bo4bo$2bo4bo$3o2b3o!, 2 Glider"
    })
    void objectsAreSeparateIfEachWouldDoTheSameAlone(String name, String cells, String expected) {
        for (int phase = 0; phase < 4; phase++) {
            assertThat(list(after(phase, life(rle(cells))))).as(name).isEqualTo(expected);
        }
    }

    @Test
    void aScatteredOscillatorIsOneObjectInEveryPhase() {
        Pattern both = Zoo.PENTADECATHLON.union(Zoo.PULSAR.moved(30, 0));
        for (int phase = 0; phase < 15; phase++) {
            assertThat(list(after(phase, life(both.union(rle("bo$2bo$3o!").moved(60, 30))))))
                    .isEqualTo("1 xp15_4r4z4r4, 1 xp3_co9nas0san9oczgoldlo0oldlogz1047210127401, 1 Glider");
        }
    }

    @Test
    void theRPentominoLeavesWhatItIsKnownTo() {
        assertThat(list(life(R_PENTOMINO)))
                .isEqualTo("8 Block, 6 Glider, 4 xp2_7, 4 xs6_696, 1 xs5_253, 1 xs6_356, 1 xs7_2596");
        assertThat(census(life(R_PENTOMINO)).generation()).isEqualTo(1103);
        assertThat(census(life(R_PENTOMINO)).total()).isEqualTo(25);
    }

    @Property(tries = 12, seed = "3")
    void theRowsShareOutTheBoardAtTheirGeneration(@ForAll long seed) {
        World world = life(new Soup(new Box(-3, -3, 6, 6), 0.5, seed).cells());
        Census census = census(world);
        Pattern board = after(census.generation().intValue(), world).pattern();

        assertThat(Patterns.union(census.rows().stream().map(Census.Row::cells).toList()))
                .isEqualTo(board);
        assertThat(census.rows().stream().mapToLong(row -> row.cells().count()).sum())
                .isEqualTo(board.count());
    }

    @Test
    void anObjectAcrossASeamIsOne() {
        assertThat(list(torus("O.......O\n.........\n.........\n...OOO...\n.........\n.........\nO.......O")))
                .isEqualTo("1 xp2_7, 1 Block");
        assertThat(list(grid(".OO.....\n........\n........\n........\n.....OO.", new Edges.Klein(true, false))))
                .isEqualTo("1 Block");
    }

    @Test
    void whatOnlyAnEdgeKeepsStillHasNoCode() {
        assertThat(list(grid("O..O.\nOOOO.", Edges.DEAD).with(Rule.parse("B3/S123"))))
                .contains("Held by the edges");
    }

    @Test
    void aGunHasNoCensus() {
        assertThatThrownBy(() -> census(life(Pictures.GUN)))
                .isInstanceOf(LifeException.class)
                .hasMessage("No census: a gun or puffer never settles.");
    }

    private static Census census(World world) {
        return Census.of(world, Zoo.NAMES, Progress.NONE);
    }

    private static String list(World world) {
        return census(world).rows().stream()
                .map(row -> row.count() + " " + row.species().label())
                .collect(Collectors.joining(", "));
    }
}
