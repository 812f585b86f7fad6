package org.lifestudio.analysis.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifestudio.analysis.Zoo.life;
import static org.lifestudio.core.NaiveLife.after;
import static org.lifestudio.core.Pictures.BLOCK;
import static org.lifestudio.core.Pictures.GLIDER;
import static org.lifestudio.core.Pictures.torus;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifestudio.analysis.Zoo;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;

class ObjectPickerTest {
    @Test
    void picksOneBlockOfABiBlock() {
        assertThat(pick(life(BLOCK.union(BLOCK.moved(3, 0))), new Cell(4, 1))).isEqualTo(BLOCK.moved(3, 0));
    }

    @Test
    void picksWhatIsNearAndNothingFromEmptySpace() {
        assertThat(pick(life(GLIDER), new Cell(-1, 0))).isEqualTo(GLIDER);
        assertThat(pick(life(GLIDER), new Cell(9, 0))).isEqualTo(Pattern.EMPTY);
    }

    @Test
    void picksAllOfAScatteredOscillatorAndNotItsNeighbour() {
        for (int phase = 0; phase < 15; phase++) {
            Pattern oscillator = after(phase, life(Zoo.PENTADECATHLON)).pattern();
            World world = life(oscillator.union(BLOCK.moved(9, 4)));

            assertThat(pick(world, oscillator.cells().get(0))).isEqualTo(oscillator);
        }
    }

    @Test
    void picksAWholeGunByOneOfItsShuttles() {
        assertThat(pick(life(Pictures.GUN), new Cell(10, 5))).isEqualTo(Pictures.GUN);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 19, 50, 101})
    void picksAllOfAnOscillatorWhosePartsSeldomTouchByAnyOfThem(int phase) {
        Pattern oscillator = after(phase, life(Zoo.ACHIMS_P144)).pattern();
        World world = life(oscillator.union(BLOCK.moved(-5, 0)).union(Zoo.PULSAR.moved(45, 0)));

        assertThat(Islands.of(oscillator, 0, Effort.unlimited(Progress.NONE)))
                .hasSizeGreaterThan(1)
                .allSatisfy(part -> assertThat(pick(world, part.cells().get(0))).isEqualTo(oscillator));
    }

    @Test
    void picksAGunByItsBlockButAGliderOfItsStreamAlone() {
        World firing = after(60, life(Pictures.GUN));
        Pattern furthest = firing.pattern().minus(after(30, life(Pictures.GUN)).pattern());

        assertThat(pick(life(Pictures.GUN), new Cell(0, 4))).isEqualTo(Pictures.GUN);
        assertThat(pick(firing, furthest.cells().get(0))).isEqualTo(furthest);
    }

    @Test
    void aBlockThatAGliderWillHitIsStillABlock() {
        assertThat(pick(life(GLIDER.union(BLOCK.moved(10, 10))), new Cell(10, 10)))
                .isEqualTo(BLOCK.moved(10, 10));
    }

    @Test
    void picksAcrossASeam() {
        World world = torus("O......O\n........\n........\n........\n........\nO......O");

        assertThat(pick(world, new Cell(-4, -3))).isEqualTo(world.pattern());
    }

    @Test
    void looksOnlyNearbyAndRefusesAVastObject() {
        World world = life(Pattern.filled(new Box(1_000, 0, 1L << 40, 1L << 40)).union(GLIDER));

        assertThat(pick(world, new Cell(1, 0))).isEqualTo(GLIDER);
        assertThatThrownBy(() -> pick(world, new Cell(2_000, 2_000)))
                .isInstanceOf(LifeException.class)
                .hasMessageContaining("more than 20,000 cells");
    }

    private static Pattern pick(World world, Cell cell) {
        return ObjectPicker.objectAt(world, cell, Progress.NONE);
    }
}
