package org.lifestudio.render;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifestudio.core.Soup;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;

class SampleGridTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void aBlockIsAsDenseAsTheCellsInIt(int level) {
        Pattern cells =
                new Soup(new Box(-70, -90, 300, 200), 0.3, level).cells().union(Pattern.filled(new Box(0, 0, 64, 64)));
        SampleGrid lattice =
                SampleGrid.over(Viewport.centredOn(Box.centred(1, 1), Math.scalb(1.0, -level), 40, 30), cells);
        byte[] densities = new byte[lattice.size()];
        lattice.sample(cells, densities);

        long side = 1L << level;
        for (int i = 0; i < densities.length; i++) {
            Box block = new Box(
                    lattice.left() + i % lattice.columns() * side,
                    lattice.top() + i / lattice.columns() * side,
                    side,
                    side);
            double share = (double) cells.cropped(block).count() / (side * side);
            assertThat(densities[i] & 0xFF).as("%s", block).isEqualTo((int) Math.ceil(share * SampleGrid.FULL));
        }
    }
}
