package org.lifestudio.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifestudio.core.Soup;
import org.lifestudio.core.Strip;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.CellsBuilder;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.read.PatternInput;
import org.lifestudio.format.rulefile.RuleSearch;
import org.lifestudio.format.write.PatternOutput;

class StatesInFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "23/3/256, a.rle",
        "23/3/256, a.mc",
        "LifeSuper, a.rle",
        "LifeSuper, a.mc.gz",
        "WireWorld, a.mc",
        "'R2,C0,M1,S2..3,B3..3,NM', a.mc"
    })
    void everyStateIsReadBack(String name, String fileName) {
        Rule rule = Rule.parse(name, RuleSearch.BUILT_IN);
        Random random = new Random(1);
        CellsBuilder cells = new CellsBuilder();
        new Soup(new Box(-70, -3, 150, 70), 0.6, 1)
                .cells()
                .cells()
                .forEach(cell ->
                        cells.add(cell.x(), cell.y(), random.nextBoolean() ? 1 : random.nextInt(rule.states())));
        PatternFile file = new PatternFile(World.of(rule, new Strip(0, 200, true), cells.build()), Description.NONE);

        PatternOutput.save(file, folder.resolve(fileName), Progress.NONE);

        assertThat(PatternInput.read(folder.resolve(fileName), RuleSearch.BUILT_IN, Progress.NONE)
                        .document())
                .isEqualTo(file);
    }

    @Test
    void highStatesTakeTwoLetters() {
        PatternFile file =
                Texts.read("x = 0, y = 0, rule = 23/3/256\nX2pA.qAyO!").document();

        assertThat(IntStream.range(0, 6).map(x -> file.world().cells().stateAt(x, 0)))
                .containsExactly(24, 25, 25, 0, 49, 255);
        assertThat(PatternOutput.clipboardText(file, Progress.NONE)).endsWith("X2pA.qAyO!\n");
    }

    @ParameterizedTest
    @CsvSource({"LifeHistory, a.cells, the marks", "345/2/4, a.lif, the states", "B026/S1, a.mc, only from RLE"})
    void whatAFormatCannotHoldIsWarnedOf(String rule, String fileName, String warning) {
        PatternFile file = Texts.read("x = 0, y = 0, rule = " + rule + "\nAB!").document();

        assertThat(PatternOutput.save(file, folder.resolve(fileName), Progress.NONE))
                .singleElement()
                .asString()
                .contains(warning);
    }

    @Test
    void anMCellPatternIsCentredOnItsBoard() {
        PatternFile file = Texts.read(
                        "#MCell 4.00\n#GAME Generations\n#RULE 2/2/30\n#BOARD 20x10\n#WRAP 1\n#D Three.\n#L A.2\n#L aB\n")
                .document();

        assertThat(file.world())
                .isEqualTo(Texts.read("#CXRLE Pos=-2,0\nx = 4, y = 1, rule = 2/2/30:T20,10\nA.2pB!")
                        .document()
                        .world());
        assertThat(file.description().comments()).containsExactly("Three.");
    }
}
