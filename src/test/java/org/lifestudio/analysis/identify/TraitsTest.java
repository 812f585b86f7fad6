package org.lifestudio.analysis.identify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.analysis.Zoo.life;
import static org.lifestudio.core.NaiveLife.after;
import static org.lifestudio.core.Pictures.GLIDER;
import static org.lifestudio.core.Pictures.torus;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifestudio.analysis.Zoo;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.block.BlockBits;
import org.lifestudio.core.rule.block.Hensel;
import org.lifestudio.format.Apgcode;
import org.lifestudio.library.BuiltIns;

class TraitsTest {
    @ParameterizedTest
    @CsvSource({
        "xs4_33, 1, 0, B/S3a, B1e2-a345678/S012345678",
        "xp2_7, 1, 0.8, B3i/S2i, B2-a345678/S01c2345678",
        "xq4_153, 2, 0, B3aijn/S2ae3jnr, B2ikn34-r5-n678/S0234-k5678"
    })
    void wellKnownObjectsHaveTheirTraits(String code, int mod, double volatility, String min, String max) {
        Identity.Periodic object = identify(life(Apgcode.decode(code)));

        assertThat(object.traits())
                .contains(new Traits(mod, new RuleRange((BinaryRule) Rule.parse(min), (BinaryRule) Rule.parse(max))));
        assertThat(object.volatility()).isEqualTo(volatility);
    }

    @ParameterizedTest
    @CsvSource({"Pinwheel, 1", "Pentadecathlon, 15", "Tumbler, 7", "Clock, 1", "Mazing, 2", "Lightweight spaceship, 2"})
    void theModIsTheFirstGenerationThatIsACopy(String name, int mod) {
        World world =
                BuiltIns.find(name).orElseThrow().load(Progress.NONE).document().world();

        assertThat(identify(world).traits().orElseThrow().mod()).isEqualTo(mod);
    }

    /** The places lay the object across the corners of leaves in different ways. */
    @ParameterizedTest
    @CsvSource({"xq4_6frc, 0", "xp2_318c, 61", "xp15_4r4z4r4, -3"})
    void aTransitionIsFreeExactlyIfTheObjectEvolvesAlikeWithItChanged(String code, int place) {
        World world = life(Pattern.of(Apgcode.decode(code).moved(place, place).cells()));
        Identity.Periodic object = identify(world);
        RuleRange range = object.traits().orElseThrow().rules();
        BinaryRule life = (BinaryRule) world.rule();

        IntStream.range(1, BlockBits.BLOCKS)
                .map(Hensel::representative)
                .distinct()
                .forEach(block -> {
                    World changed =
                            world.with(life.with(other -> Hensel.representative(other) == block, !life.lives(block)));
                    boolean alike = IntStream.rangeClosed(1, object.motion().period())
                            .allMatch(time -> after(time, changed)
                                    .pattern()
                                    .equals(after(time, world).pattern()));
                    assertThat(range.min().lives(block) != range.max().lives(block))
                            .as("block " + block)
                            .isEqualTo(alike);
                });
    }

    @Test
    void anObjectOnASeamHasItsTraitsAndOneThatTheEdgesHoldHasNone() {
        World onSeam = torus("O......O\n........\n........\n........\n........\nO......O");
        World ring = torus("......\nOOOOOO\n......\nOOOOOO");

        assertThat(identify(onSeam).traits().orElseThrow().rules().min()).hasToString("B/S3a");
        assertThat(identify(ring).traits()).isEmpty();
    }

    @Test
    void aPostHasTheFiguresTheRleAndALink() {
        World world = life(GLIDER).with(Rule.parse("B36/S23"));

        assertThat(ForumPost.of(identify(world), world, Progress.NONE))
                .startsWith("Glider: c/4 diagonal spaceship\nPeriod: 4\n")
                .contains("\nMod: 2\n", "\nMinimum rule: B3aijn/S2ae3jnr\n")
                .endsWith("""
                        [code]
                        x = 3, y = 3, rule = B36/S23
                        bo$2bo$3o!
                        [/code]
                        https://catagolue.hatsya.com/object/xq4_153/b36s23
                        """);
    }

    private static Identity.Periodic identify(World world) {
        return (Identity.Periodic) Identity.of(world, Zoo.NAMES, Progress.NONE);
    }
}
