package org.lifestudio.format.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.format.Texts.read;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A reading says whether saving over its source would lose anything. */
class HoldsMoreTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "#CXRLE Pos=1,2 Gen=3\r\n#N Blinker\r\n#O Conway\r\n#C It turns.\r\n\r\nx = 3, y = 1\r\n3o!\r\n#C After.\r\n",
                "3o!",
                "!Name: Blinker\n!It turns.\nOOO\n\n",
                "\n#Life 1.05\n#D It turns.\n#N\n#P -1 0\n***\n",
                "#Life 1.05\n#R 23/36\n***\n",
                "#Life 1.06\n0 0\n",
                "[M2] (golly 4.2)\n#R B3/S23\n#G 5\n#C It turns.\n***$\n",
                "xq4_153\n"
            })
    void aTidyFileHoldsNothingMore(String text) {
        assertThat(read(text).holdsMore()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Look at this:\nx = 3, y = 1\n3o!",
                "Look: x = 3, y = 1, rule = Life\n3o!",
                "x = 3, y = 1\n3o! Is it known?",
                "x = 3, y = 1\n3o!\nIs it known?",
                "[code]x = 3, y = 1\n3o![/code]",
                "#P 5 5\nx = 3, y = 1\n3o!",
                "#Z unknown\nx = 3, y = 1\n3o!",
                "#CXRLE Pos=0,0 Zoom=4\nx = 3, y = 1\n3o!",
                "#C First.\n#CXRLE Pos=4,4\nx = 3, y = 1\n3o!",
                "Look at this:\n.O.\n..O\nOOO",
                "!Name: Blinker\nOOO\nIs it known?",
                "Look at this:\n#Life 1.06\n0 0",
                "#Life 1.06\n0 0\n```\nIs it known?",
                "#C Above the header.\n[M2]\n***$",
                "[M2]\n#FRAMES 1 0 2^0\n***$",
                "# A glider\nxq4_153"
            })
    void textThatIsNotKeptCountsWithoutAWarning(String text) {
        assertThat(read(text).holdsMore()).isTrue();
        assertThat(read(text).warnings()).isEmpty();
    }

    @Test
    void whateverIsWarnedAboutCounts() {
        assertThat(read("x = 9, y = 1, rule = B3/S23:T4,4\n9o!").holdsMore()).isTrue();
    }
}
