package org.lifestudio.engine.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.lifestudio.core.rule.BinaryRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.block.BlockBits;
import org.lifestudio.engine.Worlds;

class KernelTest {
    @Example
    void lifeAndTheExtremeRulesFollowTheirTables() {
        for (String rule : new String[] {"B3/S23", "B/S", "B/S012345678", "B12345678/S012345678", "B1357/S1357"}) {
            assertFollowsItsTable((BinaryRule) Rule.parse(rule));
        }
    }

    @Property(seed = "1", tries = 100)
    void everyLifeLikeRuleFollowsItsTable(@ForAll long seed) {
        assertFollowsItsTable(Worlds.lifeLike(new Random(seed)));
    }

    @Property(seed = "2", tries = 200)
    void everyIsotropicRuleFollowsItsTable(@ForAll long seed) {
        assertFollowsItsTable(Worlds.isotropic(new Random(seed)));
    }

    @Example
    void aRuleIsCompiledOnce() {
        assertThat(Kernel.of((BinaryRule) Rule.parse("B36/S23"))).isSameAs(Kernel.of((BinaryRule) Rule.parse("23/36")));
    }

    private static void assertFollowsItsTable(BinaryRule rule) {
        Kernel kernel = Kernel.of(rule);
        IntStream wrong =
                IntStream.range(0, BlockBits.BLOCKS).filter(cells -> lives(kernel, cells) != rule.lives(cells));
        assertThat(wrong).as("%s", rule).isEmpty();
    }

    private static boolean lives(Kernel kernel, int neighbourhood) {
        long[] words = new long[3 * Kernel.LANES];
        for (int row = 0; row < 3; row++) {
            words[row * Kernel.LANES] = neighbourhood >> 3 * row & 7;
        }
        kernel.advance(words, 3, 1);
        return (words[0] & 2) != 0;
    }
}
