package org.lifestudio.format.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifestudio.ChildJvm;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Branch;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.cells.Node;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.cells.PatternBuilder;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Description;
import org.lifestudio.format.Format;
import org.lifestudio.format.Limits;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.Reading;
import org.lifestudio.format.Texts;
import org.lifestudio.format.read.PatternInput;
import org.lifestudio.format.rulefile.RuleSearch;

/** What is saved can be read, or is not saved. */
class ReadBackTest {
    private static final long EDGE = Pattern.REACH - 1;
    private static final List<Cell> FAR_CELLS = List.of(
            new Cell(-EDGE, -EDGE),
            new Cell(EDGE, -EDGE),
            new Cell(-5, 7),
            new Cell(-EDGE, EDGE),
            new Cell(EDGE, EDGE));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"a.rle", "a.rle.gz", "a.lif", "a.mc"})
    void cellsAtTheEdgesOfThePlaneComeBack(String name) {
        for (Cell first : FAR_CELLS) {
            for (Cell second : FAR_CELLS) {
                PatternFile document = plain(Pattern.of(List.of(first, second)));

                PatternOutput.save(document, folder.resolve(name), Progress.NONE);

                assertThat(PatternInput.read(folder.resolve(name), RuleSearch.BUILT_IN, Progress.NONE))
                        .isEqualTo(Reading.exact(document));
            }
        }
    }

    @Test
    void theyComeBackFromTheClipboardToo() {
        PatternFile document = plain(Pattern.of(FAR_CELLS));

        assertThat(Texts.read(PatternOutput.clipboardText(document, Progress.NONE)))
                .isEqualTo(Reading.exact(document));
    }

    @Test
    void theyAreTooFarApartForAPicture() {
        assertRefused(Pattern.of(FAR_CELLS), "a.cells", "16,384 each way");
    }

    /** The pattern is a million blocks, each within one of its own leaves but across four of a reader's. */
    @ParameterizedTest
    @ValueSource(strings = {"a.rle", "a.lif"})
    void squaresAreCountedAsTheReaderWillCountThem(String name) {
        Node blocks = Pattern.filled(new Box(0, 0, 2, 2)).square(Leaf.LEVEL + 1, 0, 0);
        for (int doubling = 0; doubling < 10; doubling++) {
            blocks = Branch.of(blocks, blocks, blocks, blocks);
        }

        assertRefused(Pattern.of(blocks, -1, -1), name, "limit");
    }

    @Test
    void aMacrocellFileWithTooManySquaresToOpenIsNotSaved() throws IOException, InterruptedException {
        Process child = ChildJvm.start(DistinctSquares.class, 96, folder.resolve("a.mc"));

        assertThat(child.inputReader().lines()).anyMatch(line -> line.matches(".*was not saved.*memory limit.*"));
        assertThat(child.waitFor()).isEqualTo(1);
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "MACROCELL"})
    void aGenerationTooLongToReadIsReportedAsLost(Format format) {
        BigInteger tooLong = BigInteger.TEN.pow(Limits.GENERATION_DIGITS);
        World world = plain(Pattern.of(List.of(Cell.ORIGIN))).world();
        PatternFile longest = new PatternFile(world.at(tooLong.subtract(BigInteger.ONE)), Description.NONE);

        assertThat(Texts.read(Texts.written(longest, format))).isEqualTo(Reading.exact(longest));
        assertThat(PatternOutput.losses(longest, format)).isEmpty();
        assertThat(PatternOutput.losses(new PatternFile(world.at(tooLong), Description.NONE), format))
                .containsExactly(new Loss("the generation", false));
    }

    private void assertRefused(Pattern cells, String name, String cause) {
        assertThatThrownBy(() -> PatternOutput.save(plain(cells), folder.resolve(name), Progress.NONE))
                .hasMessageContainingAll("was not saved", cause, "macrocell");
        assertThat(folder).isEmptyDirectory();
    }

    private static PatternFile plain(Pattern cells) {
        return new PatternFile(World.of(Rule.LIFE, Topology.PLANE, cells), Description.NONE);
    }

    /** Saves 90,000 different leaves. They fit in 96 MB, but not in the half of it that a reader may use. */
    static final class DistinctSquares {
        public static void main(String[] args) {
            PatternBuilder cells = new PatternBuilder();
            for (int leaf = 0; leaf < 300 * 300; leaf++) {
                cells.addWord(leaf % 300 * 64L, leaf / 300 * 64L, leaf + 1);
            }
            // One row down, the leaves line up with those of a macrocell file, and are not copied.
            PatternOutput.save(plain(cells.build().moved(0, 1)), Path.of(args[0]), Progress.NONE);
        }
    }
}
