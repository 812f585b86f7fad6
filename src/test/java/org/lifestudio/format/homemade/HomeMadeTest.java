package org.lifestudio.format.homemade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifestudio.core.Pictures.BLOCK;
import static org.lifestudio.core.Pictures.GLIDER;
import static org.lifestudio.core.Pictures.pattern;
import static org.lifestudio.format.Texts.read;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Description;
import org.lifestudio.format.Format;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.Reading;
import org.lifestudio.format.Texts;
import org.lifestudio.format.write.PatternOutput;

/** Reads boards as people write them. Where a text could be read in two ways, the reading must say which it took. */
class HomeMadeTest {
    private static final String PAIRS = "1 0\n2 1\n0 2\n1 2\n2 2\n";
    private static final String PICTURE = ".O.\n..O\nOOO\n";
    private static final Rule HIGH_LIFE = Rule.parse("B36/S23");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0100\n0010\n1110",
                "010\n001\n111",
                "0 1 0\n0 0 1\n1 1 1",
                "0 1 0\n0 0 1\n1 1 1\n100",
                "0;1;0\n0;0;1\n1;1;1",
                "0.000e+00 1.000e+00 0.000e+00\n0.000e+00 0.000e+00 1.000e+00\n1E+00 1 1",
                "\tX\t\n\t\tX\nX\tX\tX",
                " ,X, \n , ,X\nX,X,X\n,,\n",
                "\"\",\"x\",\"\"\n\"\",\"\",\"x\"\n\"x\",\"x\",\"x\"",
                "FALSE,TRUE,FALSE\nFALSE,FALSE,TRUE\nTRUE,TRUE,TRUE",
                "[[0. 1. 0.]\n [0. 0. 1.]\n [1. 1. 1.]]",
                "{\"width\": 3, \"cells\": [[0, 1, 0], [0, 0, 1], [1, 1, 1]]}",
                "[\n [\n  0,\n  1,\n  0\n ],\n [\n  0,\n  0,\n  1\n ],\n [\n  1,\n  1,\n  1\n ]\n]",
                "int[][] ship = {\n  {0, 1, 0}, // top\n  {0, 0, 1},\n\n  {1, 1, 1},\n};",
                "ship = [\n  ' # ',\n  '  #',\n  '###',\n]",
                "A = [0 1 0; 0 0 1; 1 1 1]",
                "# Ship\n#\n.#.\n..#\n###",
                "[code].#.\n..#\n###[/code]",
                "Ship\n====\n__@_\n___@\n_@@@",
                "!Name: Ship\n..0..\n...0.\n.000.",
                "Ship\n7\n8\n     \n  X\n   X\n XXX\n    \n",
                " #\n  #\n###",
                "> Ship:\n>  x\n>   x\n> xxx",
                ". # .\n. . #\n# # #",
                "□■□\n□□■\n■■■",
                "⬜⬛⬜\n⬜⬜⬛\n⬛⬛⬛",
                "+---+\n| O |\n|  O|\n|OOO|\n+---+",
                "10 12\n0 1 0\n0 0 1\n1 1 1",
                "10\n3\n0100000000\n0010000000\n1110000000",
                "100\n100\n.*..\n..*.\n***.",
                "20 20\n-1--\n--1-\n111-",
                "3\n4\n----\n-X--\n--X-\nXXX-",
                "Look:\n\n" + PICTURE + "\n***\n",
                "#Life 1.05\n#P 0 0\n *\n  *\n***",
                "Here:\n[code]\n#P 0 0\n.*\n#P 0 1\n..*\n***\n[/code]",
                "Try this:\n! ship\n2k2h@!\n.O\n2.O\n3O\nBye now",
                "x,y\n1,0\n2,1\n0,2\n1,2\n2,2",
                "My ship;;\n;;\nrow;col;\n0;1;\n1;2;\n2;0;\n2;1;\n2;2;\n;;",
                "[{\"y\": 0, \"x\": 1}, {\"y\": 1, \"x\": 2}, {\"y\": 2, \"x\": 0}, {\"y\": 2, \"x\": 1}, {\"y\": 2, \"x\": 2}]",
                "`x = 0, y = 0, rule = B3/S23`\n`bo$2bo$3o!`",
                "`.O.`\n`..O`\n`OOO`",
                "The missing one is bo$2bo$3o! I think.",
                "It is bo$2bo$\n3o! in B3/S23.",
                "{\"name\": \"Ship\", \"rle\": \"bo$2bo$3o!\"}"
            })
    void aGliderIsReadWithNothingToSay(String text) {
        assertThat(shape(read(text))).isEqualTo(GLIDER);
        assertThat(read(text).warningsWithoutChoice()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                PAIRS,
                "```\n" + PAIRS + "```",
                "5\n" + PAIRS,
                "20\n20\n100\n5\n" + PAIRS,
                "20 20\n5\n" + PAIRS,
                "10 x 10\n" + PAIRS,
                "1,0 2,1 0,2 1,2 2,2",
                "1.000e+00 0.000e+00\n2.000e+00 1.000e+00\n0E+00 2E+00\n1 2\n2 2",
                "1,0;2,1;0,2\n1,2;2,2",
                "20 20\n\n5\n\n" + PAIRS,
                "cells:\n  - [1, 0]\n  - [2, 1]\n  - [0, 2]\n  - [1, 2]\n  - [2, 2]",
                "ship = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}",
                "List.of(new Point(1, 0), new Point(2, 1),\n  new Point(0, 2), new Point(1, 2), new Point(2, 2));",
                "Colour in (1,0), (2,1), (0,2), (1,2) and (2,2).",
                "# A board of (20, 20)\n[[1,0],[2,1],[0,2],[1,2],[2,2]]"
            })
    void pairsWithNoNamesAreXAndYOrTheOtherWayRound(String text) {
        assertThat(read(text).warningsWithoutChoice()).containsExactly("Each pair was read as x and then y.");
        assertReadings(text, GLIDER, pattern("..O\nO.O\n.OO"));
    }

    @Test
    void aNumberWithAnExponentIsACoordinateOnlyIfItIsWhole() {
        assertThat(Texts.cells("x,y\n1.2e+01,1.00e+02\n13,100\n14,100"))
                .isEqualTo(pattern("OOO").moved(12, 100));
        assertThat(read("x,y\n1.25e+01,0\n" + PAIRS).warnings())
                .singleElement()
                .asString()
                .startsWith("Line 2 looks like");
    }

    @Test
    void aSpreadsheetsEmptyRowAboveTheBoardIsADeadRowOnlyIfDeadCellsAreEmptyToo() {
        assertThat(Texts.cells("Ship,,\n,,\n0,1,0\n0,0,1\n1,1,1")).isEqualTo(GLIDER);
        assertThat(Texts.cells("Ship,,\n,,\n,X,\n,,X\nX,X,X")).isEqualTo(GLIDER.moved(0, 1));
    }

    @Test
    void aFirstPairThatEnclosesTheRestIsASize() {
        assertReadings("5 4\n" + PAIRS, GLIDER, GLIDER.union(pattern("O").moved(5, 4)));
        assertThat(read("5 4\n" + PAIRS).doubts().get(0).sentence()).contains("\"5 4\" was read as the board's size");
        assertThat(shape(read("3 3\n2 1\n3 2\n1 3\n2 3\n3 3"))).isEqualTo(GLIDER);
        assertThat(shape(read("2 2\n1 2\n0 2\n2 1\n1 0"))).isEqualTo(GLIDER);
        assertThat(shape(read(PAIRS + "-1 -1"))).isEqualTo(GLIDER);
    }

    @Test
    void whereCustomDoesNotSayTheRarerSymbolIsAlive() {
        Pattern inverse = pattern("OOOOO\nOO.OO\nOOO.O\nO...O\nOOOOO");
        assertReadings("OOOOO\nOOXOO\nOOOXO\nOXXXO\nOOOOO", GLIDER, inverse);
        assertReadings("#####\n##.##\n###.#\n#...#\n#####", GLIDER, inverse);
        assertReadings("0 2 0\n0 0 2\n2 2 2", GLIDER, pattern("O.O\nOO."));
        assertReadings("F T F\nF F T\nT T T", GLIDER, pattern("O.O\nOO."));
        assertReadings("OXO\nOOX\nXXX", GLIDER, pattern("O.O\nOO."));
    }

    @Test
    void spacesAreCellsOrLayout() {
        assertReadings(".*\n  *\n***", GLIDER, pattern(".O\nO\nOOO"));
        assertReadings("  O\n    O\nO O O", GLIDER, pattern("..O\n....O\nO.O.O"));
        assertReadings(".O.\n ..O\n OOO", GLIDER, pattern("O\n..O\nOOO"));
    }

    @Test
    void aTerminalsCellsAreTwoCharactersWide() {
        assertReadings("  ██\n    ██\n██████", GLIDER, pattern("..OO\n....OO\nOOOOOO"));
    }

    @Test
    void emptyLinesAreRowsOrGaps() {
        assertReadings("!Name: Ship\n\n.#.\n\n..#\n\n###\n", GLIDER, pattern(".O\n.\n..O\n.\nOOO"));
        assertReadings(".#.\n..#\n###\n\n#.#\n.##\n", GLIDER, pattern(".O.\n..O\nOOO\n.\nO.O\n.OO"));
        assertReadings(" O\n  O\nOOO\n\nOO\nOO", pattern(".O.\n..O\nOOO\n.\nOO\nOO"), GLIDER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "!Name: Ship\n" + PICTURE + "!Name: Block\nOO\nOO",
                "Ship:\n```\n" + PICTURE + "```\nBlock:\n```\nOO\nOO\n```",
                ":Ship: It moves.\n\t.*.\n\t..*\n\t***\n   Block\n\t**\n\t**\n",
                "#N Ship\nx = 3, y = 3\nbo$2bo$3o!\n#N Block\nx = 2, y = 2\n2o$2o!",
                "Ship\nx = 3, y = 3\nbo$2bo$3o\nx = 2, y = 2\n2o$2o",
                "Ship\n5, B3/S23, 1, 1, 4, bo$2bo$3o!\n4, B3/S23, 0, 0, 1, 2o$2o!",
                "Ship\n#Life 1.06\n" + PAIRS + "#Life 1.06\n0 0\n0 1\n1 0\n1 1",
                "Ship\n" + PAIRS + "Block\n0 0\n0 1\n1 0\n1 1"
            })
    void severalPatternsAreOfferedAndNeverMerged(String text) {
        Reading reading = read(text);
        assertThat(shape(reading)).isEqualTo(GLIDER);
        assertThat(reading.warningsWithoutChoice().get(0)).contains("There are 2 patterns", "Ship");
        assertThat(reading.choices())
                .map(HomeMadeTest::take)
                .map(HomeMadeTest::shape)
                .containsExactly(GLIDER, BLOCK);
        assertThat(reading.choices())
                .map(HomeMadeTest::take)
                .allMatch(each -> each.holdsMore() && each.choices().isEmpty());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x = 3, y = 3, rule = B36 / S23\nbo$2bo$3o!",
                "x = 3, y = 3, rule = B36/ S23 bo$2bo$3o!",
                "rule = B36/S23, x = 3, y = 3\nbo$2bo$3o!",
                "#C Rule: HighLife\nx = 3, y = 3\nbo$2bo$3o!",
                "!b36/s23\n" + PICTURE,
                "B36 / S23\n" + PICTURE,
                PICTURE + "\nRule S23/B36",
                "#R 23/36\nx y\n" + PAIRS,
                "#Life 1.06\n#D B36/S23\n" + PAIRS,
                "{\"rule\": \"B36/S23\", \"cells\": [[0,1,0],[0,0,1],[1,1,1]]}",
                "5, B36/S23, 1, 1, 4, bo$2bo$3o!"
            })
    void aRuleAloneOnALineOrInAFieldIsUsed(String text) {
        assertThat(shape(read(text))).isEqualTo(GLIDER);
        assertThat(read(text).document().world().rule()).isEqualTo(HIGH_LIFE);
        assertThat(read(text).warningsWithoutChoice()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "It also works in B36/S23:\n" + PICTURE,
                "bo$2bo$3o! (in b36s23, I think)",
                "!Name: HighLife ship\n" + PICTURE
            })
    void aRuleInsideASentenceIsOnlyOffered(String text) {
        Reading reading = read(text);
        assertThat(reading.document().world().rule()).isEqualTo(Rule.LIFE);
        assertThat(take(reading.doubts().get(0).otherWay()).document().world().rule())
                .isEqualTo(HIGH_LIFE);
    }

    @Test
    void aHeadersRuleWinsAndMayHaveSpacesInItsGrid() {
        Reading reading = read("#C B36/S23\nx = 3, y = 3, rule = B3/S23:T100, 30\nbo$2bo$3o!");
        assertThat(reading.document().world().rule()).isEqualTo(Rule.LIFE);
        assertThat(reading.document().world().topology()).isEqualTo(Grid.torus(100, 30));
        assertThat(shape(reading)).isEqualTo(GLIDER);
    }

    @Test
    void aCodeOrALinkIsFoundInASentence() {
        assertThat(shape(read("The block is xs4_33."))).isEqualTo(BLOCK);
        assertThat(read("See (https://catagolue.hatsya.com/object/xs4_33/b36s23).")
                        .document()
                        .world()
                        .rule())
                .isEqualTo(HIGH_LIFE);
        assertThat(read("xs4_33\nxp2_7").choices()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                PAIRS + "3 one",
                PAIRS + "7",
                "1 O\n" + PAIRS,
                "OO.\n# note\n" + PICTURE,
                "#REF!,0\n2,1\n0,2\n1,2",
                "[(null, 0), (2, 1), (0, 2), (1, 2)]"
            })
    void aLineThatIsLeftOutIsNamed(String text) {
        assertThat(read(text).warnings())
                .singleElement()
                .asString()
                .matches("Line [16] looks like a part of the pattern.*");
    }

    @Test
    void whatWouldGiveOtherCellsIsRefused() {
        assertThatThrownBy(() -> read("#P 0 0\n**\n**\n#I :g 10 0 0 1 0")).hasMessageContainingAll("line 4", "#I");
        assertThatThrownBy(() -> read("0 1 0\n0 0 1\n1 2 1")).hasMessageContainingAll("line 3", "\"2\"");
        assertThatThrownBy(() -> read("[[null, 1, 0], [0, 0, 1], [1, 1, 1]]")).hasMessageContaining("\"n\"");
        assertThatThrownBy(() -> read("0,1,0\n0,0,1\n1,11")).hasMessageContaining("\",\"");
        assertThatThrownBy(() -> read(".O.\n..O\nOOO // the last row")).hasMessageContaining("line 3");
        assertThatThrownBy(() -> read("bo$2b?o$3o!")).hasMessageContaining("\"?\"");
    }

    @Test
    void aFaultyRuleInANoteIsReportedAndThePatternStillOpens() {
        Reading reading = read("!B39/S23\n" + PICTURE);
        assertThat(shape(reading)).isEqualTo(GLIDER);
        assertThat(reading.warnings()).singleElement().asString().contains("B39/S23", "read as Life");
    }

    @Test
    void savingLifeWithANoteThatWouldChangeItsRuleIsALoss() {
        PatternFile file = new PatternFile(
                World.of(Rule.LIFE, Topology.PLANE, GLIDER), new Description("", "", List.of("B36/S23")));
        assertThat(PatternOutput.losses(file, Format.PLAINTEXT))
                .singleElement()
                .matches(loss -> loss.serious() && loss.what().contains("B3/S23"));
        assertThat(PatternOutput.losses(file, Format.RLE)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ha\nhaha\nah",
                "no\non",
                "Title\n=====\n\n-----\n-----",
                "To do\n*\n*\n*",
                "See (3, 4) and [1].",
                "10\n11\nlater",
                "I\nII",
                "1, 2, 3\n4, 5, 6"
            })
    void proseStaysProse(String text) {
        assertThatThrownBy(() -> read(text)).hasMessageContaining("No pattern");
    }

    /** Asserts the first reading and the other one, and that reversing the guess again gives the first. */
    private static void assertReadings(String text, Pattern first, Pattern other) {
        Reading reading = read(text);
        Reading second = take(reading.doubts().get(0).otherWay());
        Reading third = take(second.doubts().get(0).otherWay());
        assertThat(List.of(reading, second, third)).map(HomeMadeTest::shape).containsExactly(first, other, first);
    }

    private static Reading take(Reading.Choice choice) {
        return choice.reader().apply(Progress.NONE);
    }

    private static Pattern shape(Reading reading) {
        return reading.document().world().pattern().normalised();
    }
}
