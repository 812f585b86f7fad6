package org.lifestudio.format.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifestudio.core.Pictures.GLIDER;
import static org.lifestudio.format.Texts.written;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Soup;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Description;
import org.lifestudio.format.Format;
import org.lifestudio.format.Limits;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.Texts;
import org.lifestudio.format.read.PatternInput;
import org.lifestudio.format.rulefile.RuleSearch;

class WritingTest {
    private static final PatternFile SAMPLE = new PatternFile(
            new World(Rule.parse("B36/S23"), Grid.torus(20, 10), Cells.of(GLIDER.moved(-1, 1)), BigInteger.TEN),
            new Description("Glider", "Richard Guy", List.of("It moves.")));

    @TempDir
    Path folder;

    @Test
    void rlePutsThePositionFirst() {
        assertThat(written(SAMPLE, Format.RLE)).isEqualTo("""
                #CXRLE Pos=-1,1 Gen=10
                #N Glider
                #O Richard Guy
                #C It moves.
                x = 3, y = 3, rule = B36/S23:T20,10
                bo$2bo$3o!
                """);
    }

    @Test
    void plaintextDrawsFullRows() {
        assertThat(written(SAMPLE, Format.PLAINTEXT)).isEqualTo("""
                !Name: Glider
                !Author: Richard Guy
                ! It moves.
                .O.
                ..O
                OOO
                """);
    }

    @Test
    void life106ListsCellsInReadingOrder() {
        assertThat(written(plain(GLIDER), Format.LIFE_106)).isEqualTo("#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n");
    }

    @Test
    void macrocellListsChildrenFirst() {
        assertThat(written(plain(GLIDER.moved(0, 1)), Format.MACROCELL)).isEqualTo("""
                [M2] (Life Studio)
                #R B3/S23
                .*$..*$***$
                4 1 0 0 0
                5 2 0 0 0
                6 0 0 0 3
                """);
    }

    @Test
    void rleLinesAreShortAndNeverBreakAfterACount() {
        String text = written(plain(new Soup(new Box(0, 0, 300, 40), 0.1, 1).cells()), Format.RLE);

        assertThat(text.lines().skip(2)).hasSizeGreaterThan(10).allMatch(line -> line.matches(".{0,69}[bo$!]"));
    }

    @Test
    void macrocellIsWrittenWithoutExpandingEvenOffItsAlignment() {
        Pattern vast = Texts.cells(Texts.tower(50)).moved(3, 1001);
        String text = written(plain(vast), Format.MACROCELL);

        assertThat(text.lines()).hasSizeLessThan(1000);
        assertThat(Texts.cells(text)).isEqualTo(vast);
    }

    @ParameterizedTest
    @CsvSource({
        "a.rle, ''",
        "a.MC.GZ, ''",
        "a.lif, Life 1.06 cannot hold the rule B36/S23 or the grid or the generation. RLE and macrocell can.",
        "a.cells.gz, Plaintext cannot hold the rule B36/S23 or the grid or the generation or the position."
    })
    void savingWarnsOfWhatTheFormatCannotHold(String name, String warning) throws IOException {
        Path file = folder.resolve(name);

        List<String> warnings = PatternOutput.save(SAMPLE, file, Progress.NONE);

        assertThat(warnings).hasSize(warning.isEmpty() ? 0 : 1).allMatch(each -> each.startsWith(warning));
        assertThat(Files.readAllBytes(file)[0] == 0x1F).isEqualTo(name.matches("(?i).*gz"));
        assertThat(PatternInput.read(file, RuleSearch.BUILT_IN, Progress.NONE)
                        .document()
                        .description())
                .isEqualTo(SAMPLE.description());
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.rle", "a.cells", "a.lif.gz"})
    void whatWouldBeAbsurdlyLargeIsRefusedWithAdvice(String name) {
        PatternFile vast = plain(Pattern.filled(new Box(0, 0, 1 << 20, 1 << 20)));

        assertThatThrownBy(() -> PatternOutput.save(vast, folder.resolve(name), Progress.NONE))
                .hasMessageContainingAll(name, "limit", "Save it as macrocell");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void notesTooLongToReadBackAreCutShortAndReported(Format format) {
        Description endless = new Description("", "", List.of("o".repeat(Limits.COMMENT_CHARACTERS)));
        PatternFile document = new PatternFile(plain(GLIDER).world(), endless);
        assertThat(PatternOutput.losses(document, format)).containsExactly(new Loss("the end of the notes", true));
        assertThat(Texts.read(written(document, format)).holdsMore()).isFalse();
    }

    @Test
    void aNameMustGiveTheFormat() {
        assertThatThrownBy(() -> PatternOutput.save(SAMPLE, folder.resolve("a.txt"), Progress.NONE))
                .hasMessageContainingAll("a.txt", ".rle");
    }

    @Test
    void theClipboardTakesRleUpToItsLimit() {
        assertThat(PatternOutput.clipboardText(plain(GLIDER.moved(9, 9)), Progress.NONE))
                .isEqualTo("x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
        assertThatThrownBy(() ->
                        PatternOutput.clipboardText(plain(Pattern.filled(new Box(0, 0, 2001, 1000))), Progress.NONE))
                .hasMessageContainingAll("2,000,000", "Save it");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            B3/S23            | 7 | x = 3
            B026/S1           | 6 | x = 3
            B0123478/S0134678 | 7 | x = 3
            B026/S1           | 7 | '#CXRLE Pos=1,2 Gen=7'
            B3/S23:P20,20     | 0 | '#CXRLE Pos=1,2'
            B3/S23:T0,20      | 0 | '#CXRLE Pos=1,2'
            """)
    void theClipboardGivesPositionAndGenerationOnlyWhereTheFutureNeedsThem(String rule, int generation, String start) {
        World world = Texts.world("#CXRLE Pos=1,2 Gen=" + generation + "\nx = 3, y = 1, rule = " + rule + "\n3o!");

        assertThat(PatternOutput.clipboardText(new PatternFile(world, Description.NONE), Progress.NONE))
                .startsWith(start);
    }

    @Test
    void aLossIsSeriousIfItChangesTheFuture() {
        World moved = plain(GLIDER.moved(1, 1)).world().at(BigInteger.ONE);
        World flashing = moved.with(Rule.parse("B026/S1")).with(Grid.bounded(9, 9));

        assertThat(PatternOutput.losses(new PatternFile(moved, Description.NONE), Format.PLAINTEXT))
                .containsExactly(new Loss("the generation", false), new Loss("the position", false));
        assertThat(PatternOutput.losses(new PatternFile(flashing, Description.NONE), Format.PLAINTEXT))
                .allMatch(Loss::serious)
                .map(Loss::what)
                .containsExactly("the rule B026/S1", "the grid", "the generation", "the position");
    }

    @Test
    void aSelectionIsItsCellsOnThePlaneUnlessItCoversTheGrid() {
        World board = SAMPLE.world();
        Pattern all = Pattern.filled(board.topology().box());

        assertThat(PatternFile.ofSelection(board, all).world()).isEqualTo(board);
        assertThat(PatternFile.ofSelection(board, all.minus(GLIDER.moved(5, 0))).world())
                .isEqualTo(World.of(board.rule(), Topology.PLANE, GLIDER));
    }

    @Test
    void aRuleTooLongToReadBackIsNotSaved() {
        Rule vast = Rule.parse("R70,C2,S2-3,B3,N@" + "F".repeat(70 * 71 - 1) + "E");
        PatternFile document = new PatternFile(plain(GLIDER).world().with(vast), Description.NONE);

        assertThatThrownBy(() -> PatternOutput.save(document, folder.resolve("a.rle"), Progress.NONE))
                .hasMessageContainingAll("could not be opened again", "too long");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aDescriptionCannotBreakOutOfItsLines() {
        Description hostile =
                new Description("a\nx = 1, y = 1\no!", "b\r#R B2/S", List.of("c\n0 0\r\nOO", "o".repeat(30_000)));

        for (Format format : Format.values()) {
            String text = written(new PatternFile(plain(GLIDER).world(), hostile), format);

            assertThat(Texts.world(text)).isEqualTo(plain(GLIDER).world());
            assertThat(text.lines()).allMatch(line -> line.length() < 5000);
        }
    }

    private static PatternFile plain(Pattern cells) {
        return new PatternFile(World.of(Rule.LIFE, Topology.PLANE, cells), Description.NONE);
    }
}
