package org.lifestudio.analysis.identify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifestudio.analysis.Zoo.life;
import static org.lifestudio.analysis.Zoo.rle;
import static org.lifestudio.core.NaiveLife.after;
import static org.lifestudio.core.Pictures.BLINKER;
import static org.lifestudio.core.Pictures.BLOCK;
import static org.lifestudio.core.Pictures.GLIDER;
import static org.lifestudio.core.Pictures.GUN;
import static org.lifestudio.core.Pictures.R_PENTOMINO;
import static org.lifestudio.core.Pictures.pattern;
import static org.lifestudio.core.Pictures.torus;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifestudio.analysis.Zoo;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.analysis.census.Names;
import org.lifestudio.analysis.fate.Fate;
import org.lifestudio.analysis.fate.FateSearch;
import org.lifestudio.analysis.fate.Repeats;
import org.lifestudio.analysis.identify.Identity.Emitting;
import org.lifestudio.analysis.identify.Identity.Fact;
import org.lifestudio.analysis.identify.Identity.Periodic;
import org.lifestudio.analysis.objects.Motion;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Soup;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Apgcode;

class IdentityTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "xs4_33 | Block: still life",
                "xs6_39c | Still life",
                "xp2_7 | Period 2 oscillator",
                "xp15_4r4z4r4 | Period 15 oscillator",
                "xq4_153 | Glider: c/4 diagonal spaceship",
                "xq4_6frc | c/2 orthogonal spaceship"
            })
    void anObjectHasOneCodeAndNameInEveryPhaseAndOrientation(String code, String headline) {
        for (Orientation orientation : Orientation.values()) {
            World world = after(orientation.ordinal(), life(Apgcode.decode(code).oriented(orientation)));

            Periodic identity = (Periodic) identify(world);

            assertThat(identity.apgcode()).contains(code);
            assertThat(identity.headline()).isEqualTo(headline);
        }
    }

    @Test
    void aBlinkerHasFourCellsThatChangeAroundOneThatStays() {
        Periodic blinker = (Periodic) identify(life(BLINKER.moved(10, 21)));

        assertThat(blinker.rotor()).isEqualTo(pattern(".O.\nO.O\n.O.").moved(10, 20));
        assertThat(blinker.stator()).isEqualTo(pattern("O").moved(11, 21));
        assertThat(blinker.bounds()).isEqualTo(new Box(10, 20, 3, 3));
        assertThat(blinker.heat()).isEqualTo(4);
    }

    @Test
    void aSpaceshipIsDescribed() {
        assertThat(identify(life(rle("bo2bo$o$o3bo$4o!"))).facts())
                .containsExactly(
                        new Fact("Period", "4"),
                        new Fact("Speed", "c/2 orthogonal"),
                        new Fact("Direction", "west"),
                        new Fact("Moves each period", "(-2, 0)"),
                        new Fact("Mod", "2"),
                        new Fact("Population", "9 to 12"),
                        new Fact("Bounding box", "5 × 4"),
                        new Fact("Heat", "11.0"),
                        new Fact("Minimum rule", "B3aij/S2eik3aijnr"),
                        new Fact("Maximum rule", "B2kn345-a67e8/S1e234-aw5-jy6-kn78"),
                        new Fact("apgcode", "xq4_6frc"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "6 | -1 | -2 | (2,1)c/6 | north-west",
                "5 | 0 | 2 | 2c/5 orthogonal | south",
                "96 | 8 | -8 | c/12 diagonal | north-east",
                "1 | 1 | 0 | c orthogonal | east"
            })
    void speedsAreInLowestTerms(int period, int dx, int dy, String speed, String direction) {
        assertThat(new Motion(period, dx, dy).speed()).isEqualTo(speed);
        assertThat(new Motion(period, dx, dy).direction()).isEqualTo(direction);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "b2o$2o$bo! | R-pentomino: settles at generation 1,103",
                "bo$3bo$2o2b3o! | Settles at generation 5,206",
                "o3b3o$3o2bo$bo! | Settles at generation 17,331",
                "3o$obo$obo! | Settles at generation 173",
                "2o$o! | Settles at generation 1",
                "6bo$2o$bo3b3o! | Dies out at generation 130"
            })
    void methuselahsLastAsLongAsPublished(String cells, String headline) {
        assertThat(identify(life(rle(cells))).headline()).isEqualTo(headline);
    }

    @Test
    void generationsAreTheBoardsOwn() {
        assertThat(identify(after(100, life(R_PENTOMINO))).headline()).isEqualTo("Settles at generation 1,103");
    }

    @Test
    void aGliderHasNotEscapedWhileSomethingLiesInItsPath() {
        Pattern near = GLIDER.union(BLOCK.moved(10, 10));
        Pattern far = GLIDER.union(BLOCK.moved(510, 510));

        assertThat(end(identify(life(far)))).isEqualTo(end(identify(life(near))) + 4 * 500);
        assertThat(end(identify(life(GLIDER.union(BLOCK.moved(510, -510)))))).isZero();
    }

    @Property(tries = 12, seed = "1")
    void aGunIsKnownInAnyPhaseAndOrientation(@ForAll @IntRange(max = 150) int phase, @ForAll Orientation orientation) {
        Identity gun = identify(after(phase, life(GUN.oriented(orientation))));

        assertThat(gun.headline()).isEqualTo("Gosper glider gun: period 30 gun");
        assertThat(gun.facts()).contains(new Fact("Emits each period", "1 × Glider"));
    }

    @Test
    void aGunThatFiresAtADistantEaterIsNoGun() {
        Pattern eater = Zoo.EATER.moved(26, 12);

        assertThat(identify(life(GUN.union(eater.moved(200, 200)))).kind()).isEqualTo("settles");
    }

    @Test
    void aGunIsAGunAmongDebris() {
        Pattern debris = R_PENTOMINO.moved(-500, 100);

        assertThat(identify(life(GUN.union(debris))).headline()).endsWith("eriod 30 gun");
    }

    @Test
    void theSwitchEngineLaysEightBlocksInEachPeriod() {
        Emitting puffer = (Emitting) identify(life(rle("6bo$4bob2o$4bobo$4bo$2bo$obo!")));

        assertThat(puffer.headline()).isEqualTo("c/12 diagonal puffer");
        assertThat(puffer.motion().period()).isEqualTo(288);
        assertThat(puffer.facts()).contains(new Fact("Emits each period", "8 × Block"));
    }

    @Test
    void aGunWhoseGlidersMeetAnotherStreamFarAwayIsNotYetKnown() {
        Pattern both = GUN.union(GUN.oriented(Orientation.FLIP_LEFT_RIGHT).moved(900, 0));

        assertThat(FateSearch.of(life(both), 1_500, 1_000_000, Progress.NONE)).isEqualTo(new Fate.Undecided(1_500));
    }

    @Test
    void oscillatorsThatComeRoundTogetherOnlyLateAreStillOneOscillator() {
        Pattern both = rle("3o$3o$3o$3b3o$3b3o$3b3o!").union(Zoo.PENTADECATHLON.moved(40, 0));

        assertThat(identify(life(both)).headline()).isEqualTo("Period 120 oscillator");
    }

    @Test
    void aNameHoldsInEveryRuleUnderWhichTheObjectDoesTheSame() {
        Rule highLife = Rule.parse("B36/S23");
        World stillBlinker = life(BLINKER).with(Rule.parse("B/S12"));

        assertThat(identify(life(GLIDER).with(highLife)).name()).contains("Glider");
        assertThat(identify(life(GUN).with(Rule.parse("B3/S238"))).name()).contains("Gosper glider gun");
        assertThat(identify(life(R_PENTOMINO).with(highLife)).name()).isEmpty();
        assertThat(Identity.of(stillBlinker, BuiltInNames.NAMES, Progress.NONE).headline())
                .isEqualTo("Still life");
        assertThat(Identity.of(life(pattern("OO")).with(Rule.parse("B36/S125")), BuiltInNames.NAMES, Progress.NONE)
                        .name())
                .contains("Domino");
    }

    @Test
    void itNamesWhatAPatternSettlesInto() {
        assertThat(identify(life(pattern("OO\nO."))).sentence()).endsWith("settles down as a block.");
        assertThat(Identity.of(life(R_PENTOMINO), BuiltInNames.NAMES, Progress.NONE)
                        .facts())
                .contains(new Fact(
                        "Settles into",
                        "8 × Block, 6 × Glider, 4 × Blinker, 4 × Beehive, 1 × Boat, 1 × Ship, 1 × Loaf"));
    }

    @Test
    void aGliderIsAGliderAnywhereOnATorus() {
        World world = torus(".O......\n..O.....\nOOO.....\n........\n........\n........\n........");
        for (int generation = 0; generation < 40; generation++, world = after(1, world)) {
            Periodic glider = (Periodic) identify(world);

            assertThat(glider.motion()).isEqualTo(new Motion(4, 1, 1));
            assertThat(glider.apgcode()).contains("xq4_153");
        }
    }

    @Property(tries = 30, seed = "2")
    void aGridSettlesAtTheFirstGenerationThatComesBack(@ForAll long seed) {
        Grid grid = Grid.bounded(9, 8);
        World world = World.of(Rule.LIFE, grid, new Soup(grid.box(), 0.4, seed).cells());
        List<Pattern> past = new ArrayList<>();
        World now = world;
        for (; !past.contains(now.pattern()); now = after(1, now)) {
            past.add(now.pattern());
        }

        assertThat(end(identify(world))).isEqualTo(past.indexOf(now.pattern()));
    }

    @Test
    void atTheEffortLimitItDoesNotGuess() {
        assertThat(FateSearch.of(life(R_PENTOMINO), 1_000, Long.MAX_VALUE - 1, Progress.NONE))
                .isEqualTo(new Fate.Undecided(1_000));
        assertThat(identify(life(Pattern.filled(new Box(0, 0, 1L << 40, 1L << 40))))
                        .headline())
                .isEqualTo("Unknown after 0 generations");
    }

    @Test
    void itCanBeCancelled() {
        assertThatThrownBy(() -> Identity.of(life(R_PENTOMINO), Names.NONE, fraction -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void theProbeSeesOnlyABoardThatAlreadyRepeats() {
        assertThat(Repeats.probe(life(Zoo.PULSAR.union(BLINKER.moved(40, 0))), Progress.NONE))
                .contains(new Motion(6, 0, 0));
        assertThat(Repeats.probe(life(GLIDER), Progress.NONE)).contains(new Motion(4, 1, 1));
        assertThat(Repeats.probe(life(pattern("OO\nO.")), Progress.NONE)).isEmpty();
        assertThat(Repeats.probe(life(Pattern.filled(new Box(0, 0, 1L << 40, 9))), Progress.NONE))
                .isEmpty();
    }

    private static Identity identify(World world) {
        return Identity.of(world, Zoo.NAMES, Progress.NONE);
    }

    private static long end(Identity identity) {
        if (identity instanceof Periodic) {
            return 0;
        }
        BigInteger at = identity instanceof Identity.Dies dies ? dies.at() : ((Identity.Settles) identity).at();
        return at.longValue();
    }
}
