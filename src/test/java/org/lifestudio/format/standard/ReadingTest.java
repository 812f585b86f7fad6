package org.lifestudio.format.standard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.core.Pictures.BLOCK;
import static org.lifestudio.core.Pictures.GLIDER;
import static org.lifestudio.core.Pictures.pattern;
import static org.lifestudio.format.Texts.cells;
import static org.lifestudio.format.Texts.read;
import static org.lifestudio.format.Texts.world;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Description;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.Reading;
import org.lifestudio.format.Texts;

class ReadingTest {
    @Nested
    class Rle {
        @Test
        void withNoPositionOrSuffixItStartsAtTheOriginOfThePlane() {
            assertThat(world("x = 3, y = 3\nbo$2bo$3o!")).isEqualTo(World.of(Rule.LIFE, Topology.PLANE, GLIDER));
        }

        @ParameterizedTest
        @ValueSource(
                strings = {
                    "bo$2bo$3o!",
                    "bo$2bo$3o",
                    "x=0,y=0\nbo$2bo$3o7!",
                    "x = 1, y = 1, rule = b3s23 bo$2bo$3o!",
                    "x = 3, y = 3\n.A$2.A$\nxyo!",
                    "x = 3, y = 3\nbo$2\nbo$\n#C between\n3 o!",
                    "#P 5 5\n#R 7 7\nx = 3, y = 3\nbo$2bo$3o!",
                    "#C first\n#CXRLE Pos=5,5\nx = 3, y = 3\nbo$2bo$3o!",
                    "At x = 3, y = 4 there is a glider:\nCode: Select all x = 3, y = 3, rule = Life\nbo$2bo$3o!"
                })
        void allTheseAreAGliderAtTheOrigin(String text) {
            assertThat(cells(text)).isEqualTo(GLIDER);
        }

        @Test
        void theExtensionGivesPositionAndGeneration() {
            World world = world("#CXRLE Pos=-7,3 Gen=123456789012345678901234567890\nx = 3, y = 3\nbo$2bo$3o!");

            assertThat(world.pattern()).isEqualTo(GLIDER.moved(-7, 3));
            assertThat(world.generation()).isEqualTo(new BigInteger("123456789012345678901234567890"));
        }

        @Test
        void remarksAndWhatFollowsTheEndDescribeIt() {
            PatternFile document = read("#N Block\n#O Nobody\n#C  one\n#D two\n#r 23/36\n2o$2o! three\nfour")
                    .document();

            assertThat(document.description())
                    .isEqualTo(new Description("Block", "Nobody", List.of(" one", "two", "three", "four")));
            assertThat(document.world().rule()).isEqualTo(Rule.parse("B36/S23"));
        }

        @Test
        void onAGridItIsCentredIfItsSizeFitsAndOtherwiseInTheCorner() {
            assertThat(cells("x = 3, y = 3, rule = B3/S23:T10,8\nbo$2bo$3o!")).isEqualTo(GLIDER.moved(-1, -1));
            assertThat(cells("x = 0, y = 0, rule = B3/S23:T10,8\nbo$2bo$3o!")).isEqualTo(GLIDER.moved(-5, -4));
            assertThat(cells("x = 11, y = 3, rule = B3/S23:T10,8\nbo$2bo$3o!")).isEqualTo(GLIDER.moved(-5, -4));
        }

        @Test
        void cellsOutsideTheGridAreDroppedWithAWarning() {
            Reading reading = read("x = 0, y = 0, rule = B3/S23:P2,2\n3o$3o!");

            assertThat(reading.document().world())
                    .isEqualTo(World.of(Rule.LIFE, Grid.bounded(2, 2), BLOCK.moved(-1, -1)));
            assertThat(reading.warnings()).singleElement().asString().contains("dropped: 2");
        }

        @Test
        void lifeHistoryKeepsEveryState() {
            Reading reading = read("x = 6, y = 1, rule = LifeHistory\nABCDEF!");

            World world = reading.document().world();
            assertThat(IntStream.range(0, 6).map(x -> world.cells().stateAt(x, 0)))
                    .containsExactly(1, 2, 3, 4, 5, 6);
            assertThat(world.unmarked()).isEqualTo(World.of(Rule.LIFE, Topology.PLANE, pattern("O.O.O")));
            assertThat(reading.warnings()).isEmpty();
        }

        @Test
        void aPatternThatStopsShortOfItsHeaderIsWarnedOf() {
            assertThat(read("x = 3, y = 3\nbo$2bo$").warnings())
                    .singleElement()
                    .asString()
                    .contains("cut short");
            assertThat(read("x = 3, y = 3\nbo$2bo$3o").warnings()).isEmpty();
        }

        @Test
        void ofTwoPatternsTheFirstIsRead() {
            Reading reading = read("x = 2, y = 2\n2o$2o!\nand\nx = 3, y = 1\n3o!");

            assertThat(reading.document().world().pattern()).isEqualTo(BLOCK);
            assertThat(reading.choices())
                    .map(Reading.Choice::title)
                    .containsExactly("Pattern at line 1", "and (line 4)");
        }

        @Test
        void blankSpaceCostsNothing() {
            assertThat(cells("x = 0, y = 0\no1000000000000000$1000000000000000bo!")
                            .bounds())
                    .contains(new Box(0, 0, 1_000_000_000_000_001L, 1_000_000_000_000_001L));
        }
    }

    @Nested
    class Macrocell {
        @Test
        void theSouthEastChildStartsAtZeroOne() {
            assertThat(cells("[M2]\n.*$..*$***$\n4 0 0 0 1\n")).isEqualTo(GLIDER.moved(0, 1));
            assertThat(cells("[M2]\n.*$..*$***$\n4 1 0 0 0\n5 2 0 0 0\n6 3 0 0 0\n7 0 0 0 4\n"))
                    .isEqualTo(GLIDER.moved(0, 1));
        }

        @Test
        void itGivesRuleGridAndGeneration() {
            assertThat(world("[M2] (golly)\n#R B36/S23:T20,20\n#G 99\n**$**$\n4 0 0 0 1\n"))
                    .isEqualTo(new World(
                            Rule.parse("B36/S23"),
                            Grid.torus(20, 20),
                            Cells.of(BLOCK.moved(0, 1)),
                            BigInteger.valueOf(99)));
        }

        @Test
        void lifeHistoryHasLeavesOfFourStates() {
            assertThat(read("[M2]\n#R LifeHistory\n1 1 2 3 5\n2 0 0 0 1\n")
                            .document()
                            .world()
                            .alive())
                    .isEqualTo(pattern("O.\nOO").moved(0, 1));
        }

        @Test
        void itIsNotExpanded() {
            assertThat(cells(Texts.tower(50)).population())
                    .isEqualTo(BigInteger.valueOf(4).pow(48));
        }

        @Test
        void aFileThatLacksItsLastLinesIsWarnedOf() {
            assertThat(read("[M2]\n*$\n4 1 0 0 0\n4 0 1 0 0\n").warnings())
                    .singleElement()
                    .asString()
                    .contains("cut short");
        }
    }

    @Nested
    class Pictures {
        @Test
        void inPlaintextAnEmptyLineIsADeadRow() {
            assertThat(cells("!Name: x\n\nO\n\n.O\n")).isEqualTo(pattern(".\nO\n.\n.O"));
        }

        @Test
        void plaintextLabelsItsNameAndAuthor() {
            assertThat(read("!Name: Block\n!Author: Nobody\n!Still.\nOO\nOO")
                            .document()
                            .description())
                    .isEqualTo(new Description("Block", "Nobody", List.of("Still.")));
        }

        @Test
        void bellsVariantHasCountsAndACursor() {
            assertThat(cells("! ship\n6k2h@!\n3.2O\n.\n2..O")).isEqualTo(pattern("...OO\n.\n...O"));
        }

        @Test
        void life105PlacesBlocksAndSkipsEmptyLines() {
            World world = world("#Life 1.05\n#R 23/36\n#P -9 4\n**\n\n**\n#P\n.*\n..*\n***\n");

            assertThat(world.pattern()).isEqualTo(GLIDER.union(BLOCK.moved(-9, 4)));
            assertThat(world.rule()).isEqualTo(Rule.parse("B36/S23"));
        }

        @Test
        void life106KeepsItsCoordinatesWithOrWithoutItsFirstLine() {
            assertThat(cells("#Life 1.06\n#N\n-1 -1\n0 0\n-1 0\n0 -1\n0 0\n")).isEqualTo(BLOCK.moved(-1, -1));
            assertThat(cells("-1 -1\n0 0\n-1 0\n0 -1\n")).isEqualTo(BLOCK.moved(-1, -1));
        }
    }
}
