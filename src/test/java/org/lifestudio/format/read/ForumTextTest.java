package org.lifestudio.format.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifestudio.core.Pictures.BLOCK;
import static org.lifestudio.core.Pictures.GLIDER;
import static org.lifestudio.core.Pictures.pattern;
import static org.lifestudio.format.Texts.cells;
import static org.lifestudio.format.Texts.read;
import static org.lifestudio.format.Texts.world;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.LocalRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Format;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.Reading;
import org.lifestudio.format.Texts;

/** Reads text as it comes from forums, databases and other programs. */
class ForumTextTest {
    private static final String TABLE =
            "@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n010002\n100000\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Try `bo$\n2bo$3\no!` some time.",
                "Try this: b\no$2bo$3o!",
                "bo\n$2bo$3o!",
                "bo$2b o$3o! #C [[ ZOOM 4 ]]",
                "Thanks bob\nbo$2bo$3o!",
                "It cost $10\nbo$2bo$3o!",
                "#N Ship #C It moves. x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
                "x=3, y=3, h=-1, v=-1\nbo$2bo$3o!",
                "x = 3, y = 3, rule = B3/S23, gen = 7 bo$2bo$3o!",
                "x = 3, y = 3, rule = B3/S23 b o$2bo$3o!",
                "bz$2bz$3z!",
                "x = 3, y = 4 is where it starts\n[code]bo$2bo$3o![/code]",
                "bo$2bo!\n[[ PASTE 2bo$3o! 0 1 ]]",
                "See [code].O.\n..O\nOOO[/code] and tell me.",
                "P1\n# ship\n3 3\n0 1\n0 0 0 1 1\n1 1",
                "P1 3 3 010001111",
                "[{\"x\":1,\"y\":0},{\"y\":1,\"x\":2},{\"x\":0,\"y\":2},{\"y\":2,\"x\":1},{\"x\":2,\"y\":2}]",
                "x = 0, y = 0\n!\n#C [[ PASTE bo$2bo$3o! 0 0 ]]",
                "#C [[ RLE ship bo$2bo$\n#C 3o! LABEL 0 0 4 \"PASTE 3o! 9 9\" PASTE ship ]]\nx = 0, y = 0\n!",
                "x = 3, y = 2\nbo$2bo!\n#C [[PASTE 3o! 0 2]]",
                "x = 3, y = 2\nbo$2bo!\n#C [[ PASTE 3o! 0 2",
                "x = 3, y = 2\nbo$2bo!\n#C [[ PASTET 0 PASTE 3o! 0 2 ]]"
            })
    void allTheseAreAGliderWithNothingToSay(String text) {
        assertThat(cells(text)).isEqualTo(GLIDER);
        assertThat(read(text).warningsWithoutChoice()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"!Name: Bars\nOO\n\nOOO\n\nOO", "OO.\n\nOOO\n\nOO.", "Bars:\n```\nOO\n\nOOO\n\nOO\n```"})
    void inPlaintextAnEmptyLineIsAlwaysARow(String text) {
        assertThat(cells(text)).isEqualTo(pattern("OO\n.\nOOO\n.\nOO"));
        assertThat(read(text).warningsWithoutChoice()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x = 1, y = 1, rule = B36 / S 23;o!        | B36/S23
            x = 1, y = 1, rule = B36 / S 23 2o$2o!    | B36/S23
            x = 1, y = 1, rule = Star Wars;A!         | 345/2/4
            x = 1, y = 1, rule = Star Wars 2A$2B!     | 345/2/4
            x=1, y=1, h=0, v=0, rule=B36/S23;o!       | B36/S23
            '#R B36/S23;2o$2o!'                       | B36/S23
            '#R 23/36;x = 2, y = 2;2o$2o!'            | B36/S23
            4, 345/2/4, 1, 0, 1, BA$BA!               | 345/2/4
            4, R2,C2,S5-9,B7-8, 0, 0, 1, 2o$2o!       | R2,C2,S5-9,B7-8
            R2,C2,S5-9,B7-8;2o$2o!                    | R2,C2,S5-9,B7-8
            x = 1, y = 1, rules = B36/S23;o!          | B36/S23
            Rule: Star Wars;2A$2B!                    | 345/2/4
            Mark it so: [code]2C.D$2C![/code]         | LifeHistory
            x = 3, y = 1;ABA!                         | LifeHistory
            BO$2BO$3O!                                | B3/S23
            '#MCell 4.20;#GAME Vote for Life;#RULE 46789;#L A' | B4678/S35678
            '#MCell 4.20;#GAME Weighted Life;#RULE NW2,NN2,NE2,WW2,ME1,EE2,SW2,SS2,SE2,;#RULE HI0,RS5,RS7,RB6;#L A' | B3/S23
            '#MCell 4.20;#GAME Weighted Life;#RULE NW1,NN1,NE1,WW1,ME0,EE1,SW1,SS1,SE1,HI3,RB2;#L A' | /2/3
            """)
    void theWholeRuleIsFound(String lines, String rule) {
        Reading reading = read(lines.replace(';', '\n'));

        assertThat(reading.document().world().rule()).isEqualTo(Rule.parse(rule));
        assertThat(reading.warningsWithoutChoice()).isEmpty();
    }

    @Test
    void aRowThatIsDamagedOrSetApartIsNamed() {
        assertThat(read("!Name: Ship\n.O.\n..O\nOOO\n\nO?O").warnings())
                .singleElement()
                .asString()
                .startsWith("Line 6");
        assertThat(read(".O.\nand\nx = 3, y = 1\n3o!").warnings())
                .singleElement()
                .asString()
                .startsWith("Line 1");
    }

    @Test
    void aGenerationsRuleOnALineIsTakenButADateIsNot() {
        assertThat(world("345/2/4\n2A$2B!").rule()).isEqualTo(Rule.parse("345/2/4"));
        assertThat(world("12/25/99\n2o$2o!").rule()).isEqualTo(Rule.LIFE);
    }

    @Test
    void aRuleIsNeverShortenedInSilence() {
        assertThatThrownBy(() -> read("x = 1, y = 1, rule = HighLife 7\no!")).hasMessageContaining("HighLife 7");
        assertThatThrownBy(() -> read("x = 1, y = 1, rule = B36 / S 29\no!")).hasMessageContaining("B36 / S 29");
        assertThat(read("x = 1, y = 1, rule = B36/S23 I think\no!").warnings())
                .containsExactly("The words \"I think\" after the rule were left out.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0,1,0\n0,0,1\n1,1",
                "3 3\n.#.\n..#\n",
                "10\n10\n0100000000\n0010000000\n1110000000",
                "!Name: Ship\n.O.\n..O\nOO",
                "[[0, 1, 0], [0, 0, 1], [1, 1",
                "5\n1 0\n2 1\n0 2\n1 2",
                "P1\n3 3\n010001",
                "#MCell 4.20\n#L .A$..A$3"
            })
    void whatIsCutShortSaysSo(String text) {
        assertThat(read(text).warnings()).anyMatch(warning -> warning.contains("cut short"));
    }

    @Test
    void pastedCellsAreSavedOnceAndTheRestOfTheScriptIsKept() {
        PatternFile file = read("#CXRLE Pos=10,10\nx = 1, y = 1\no!\n#C [[ ZOOM 4 PASTE 2o$2o! -5 0 GPS 2 ]]")
                .document();

        assertThat(file.world().pattern())
                .isEqualTo(BLOCK.moved(5, 10).union(pattern("O").moved(10, 10)));
        assertThat(file.description().comments()).containsExactly("[[ ZOOM 4 GPS 2 ]]");
        assertThat(read(Texts.written(file, Format.RLE))).isEqualTo(Reading.exact(file));
    }

    @ParameterizedTest
    @ValueSource(strings = {"PASTET 30 PASTE 3o! 5 5", "RANDOMIZE", "PASTE 3o! 5 5 RCW", "PASTE unknown 5 5"})
    void cellsThatAScriptWouldMakeOtherwiseAreReported(String script) {
        Reading reading = read("bo$2bo$3o!\n#C [[ " + script + " ]]");

        assertThat(reading.document().world().pattern()).isEqualTo(GLIDER);
        assertThat(reading.warnings()).singleElement().asString().contains(script.split(" ", 2)[0], "not run");
        assertThat(reading.document().description().comments()).containsExactly("[[ " + script + " ]]");
    }

    @Test
    void aWikisLinkIsNoScript() {
        assertThat(read("#C See [[Paste]] and [[Randomize|this]].\nbo$2bo$3o!").warnings())
                .isEmpty();
    }

    @Test
    void pastesKeepToTheLimitTogether() {
        String script = "#C [[ RLE line 64000o! " + "PASTE line ".repeat(2001) + "]]\n3o!";

        assertThatThrownBy(() -> read(script)).hasMessageContaining("limit");
    }

    @Test
    void aPostOffersItsPatternsInEveryFormEachWithItsOwnScript() {
        Reading reading = read("x = 3, y = 2\nbo$2bo!\n#C [[ PASTE 3o! 0 2 ]]\nx = 2, y = 2\n2o$2o!\n"
                + "[code]OO\nOO[/code] or [code].#.\n..#\n###[/code]");

        assertThat(reading.choices())
                .map(choice ->
                        choice.reader().apply(Progress.NONE).document().world().pattern())
                .containsExactly(GLIDER, BLOCK, BLOCK, GLIDER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@RULE sample\nTry bo$2bo$3o!\n" + TABLE,
                "Here:\n[code]@RULE sample\n" + TABLE + "[/code]",
                TABLE
            })
    void aRuleFileByItselfIsAnEmptyBoard(String text) {
        assertThat(world(text).rule()).hasToString("sample");
        assertThat(cells(text)).isEqualTo(Pattern.EMPTY);
    }

    @Test
    void mcellPutsASpareColumnOnTheLeft() {
        assertThat(cells("#MCell 4.20\n#BOARD 5x5\n#L 4A$A").bounds()).contains(new Box(-1, 0, 4, 2));
    }

    @Test
    void aRulesTableBecomesAKnownRuleOrATree() {
        String head = "#MCell 4.20\n#GAME Rules table\n#RULE ";
        assertThat(world(head + "1,0,0," + "0,".repeat(10) + "2,".repeat(10) + "\n#RULE " + "3,".repeat(10)
                                + "3,1,1,3,3,3,3,3,3\n#L BAC")
                        .rule())
                .hasToString("WireWorld");

        PatternFile own = read(head + "2,1,1,0,3,0,0,0,0,0,0,0,0,0,1,2\n#L A").document();
        LocalRule rule = (LocalRule) own.world().rule();
        assertThat(rule.next(new int[] {1, 3, 0, 2, 0, 0, 0, 0, 0})).isEqualTo(3);
        assertThat(rule.next(new int[] {0, 0, 0, 0, 1, 1, 0, 0, 0})).isEqualTo(2);
        assertThat(read(Texts.written(own, Format.RLE)).document()).isEqualTo(own);
    }

    @Test
    void whatIsLeftOutIsRefusedByName() {
        assertThatThrownBy(() -> read("#MCell 4.20\n#GAME Cyclic CA\n#RULE R1/T3/C3/NM\n#L A"))
                .hasMessageContaining("Cyclic CA");
        assertThatThrownBy(() -> read("3D version=1 size=9\nx=1 y=1 z=2\no/o!")).hasMessageContaining("3D rules");
        assertThatThrownBy(() -> read("[".repeat(200_000) + "]".repeat(200_000)))
                .hasMessageContaining("nested");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x,y\n|%d,%d\n", "row col\n|%2$d %1$d\n", "[|{\"y\": %2$d, \"x\": %1$d},"})
    void aLongListIsReadLikeAShortOne(String form) {
        String[] parts = form.split("\\|", 2);
        String pairs = IntStream.range(0, 160_000)
                .mapToObj(cell -> parts[1].formatted(cell % 800, cell / 800))
                .collect(joining("", parts[0], parts[0].equals("[") ? "]" : ""));

        assertThat(cells(pairs)).isEqualTo(Pattern.filled(new Box(0, 0, 800, 200)));
    }

    @Test
    void aZipWhoseCommentsAreInAnOldEncodingOpens() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, Charset.forName("IBM437"))) {
            ZipEntry entry = new ZipEntry("glider.rle");
            entry.setComment("trouvé en 1970");
            zip.putNextEntry(entry);
            zip.write("bo$2bo$3o!".getBytes(UTF_8));
        }

        assertThat(read(bytes.toByteArray()).document().world().pattern()).isEqualTo(GLIDER);
    }

    @Test
    void aZipFromAPipeOpensAndTakesTheRuleInThePatternsOwnFolder() throws IOException {
        byte[] zip = pipedZip(
                "old/R.rule", "@RULE R\n" + TABLE.replace(":3", ":4"),
                "new/R.rule", "@RULE R\n" + TABLE,
                "new/p.rle", "x = 1, y = 1, rule = R\nA!");

        assertThat(read(zip).document().world().rule().states()).isEqualTo(3);
    }

    /** Returns a zip of stored members, of which the first has its size and checksum only in the directory. */
    private static byte[] pipedZip(String... namesAndTexts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < namesAndTexts.length; i += 2) {
                byte[] text = namesAndTexts[i + 1].getBytes(UTF_8);
                CRC32 checksum = new CRC32();
                checksum.update(text);
                ZipEntry entry = new ZipEntry(namesAndTexts[i]);
                entry.setMethod(ZipEntry.STORED);
                entry.setSize(text.length);
                entry.setCrc(checksum.getValue());
                zip.putNextEntry(entry);
                zip.write(text);
            }
        }
        byte[] zip = bytes.toByteArray();
        zip[6] |= 8;
        Arrays.fill(zip, 14, 26, (byte) 0);
        return zip;
    }
}
