package org.lifestudio.format.rulefile;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.FileRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.States;
import org.lifestudio.core.rule.UnsupportedRuleException;
import org.lifestudio.format.Format;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.Reading;
import org.lifestudio.format.Texts;
import org.lifestudio.format.read.PatternInput;
import org.lifestudio.format.write.PatternOutput;

class RuleFilesTest {
    /** A rule under which everything moves one cell east. */
    private static final String EAST = "@RULE East\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n"
            + "var a={0,1,2}\nvar b={a}\nvar c={a}\na,b,c,b # the cell to the west\n@NAMES\n2 Red one\n@COLORS\n2 255 0 0 red\n";

    private static final String PATTERN = "x = 2, y = 1, rule = East\nAB!\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            vonNeumann     | none               | 0,1,0,0,0,2         | 010000000 | 2
            vonNeumann     | none               | 0,1,0,0,0,2         | 000001000 | 0
            vonNeumann     | rotate4            | 010002              | 000001000 | 2
            vonNeumann     | rotate4            | 0,1,2,0,0,2         | 010200000 | 0
            vonNeumann     | reflect_horizontal | 0,1,2,0,0,2         | 010200000 | 2
            vonNeumann     | permute            | 0,1,2,0,0,2         | 000102000 | 2
            Moore          | rotate4            | 0,1,0,0,0,0,0,0,0,2 | 100000000 | 0
            Moore          | rotate8            | 0,1,0,0,0,0,0,0,0,2 | 100000000 | 2
            hexagonal      | rotate3            | 0,1,0,0,0,0,0,2     | 001000101 | 2
            hexagonal      | rotate2            | 0,1,0,0,0,0,0,2     | 000000001 | 0
            oneDimensional | reflect            | 0,1,0,2             | 000001000 | 2
            oneDimensional | none               | 0,v,v,v             | 000202000 | 2
            oneDimensional | none               | 0,v,v,v             | 000102000 | 0
            oneDimensional | none               | 1,0,v,0;1,0,2,2     | 000012000 | 0
            oneDimensional | none               | 1,0,v,0             | 000020000 | 2
            """)
    void aTableGivesTheFirstLineThatMatches(String shape, String symmetry, String lines, String block, int next) {
        FileRule rule = parse("n_states:3;neighborhood:" + shape + ";symmetries:" + symmetry + ";var v={1,2};" + lines);

        assertThat(rule.next(block.chars().map(digit -> digit - '0').toArray())).isEqualTo(next);
    }

    @Test
    void aTreeAsksForTheNorthFirst() {
        FileRule south =
                parse("num_states=2;num_neighbors=4;num_nodes=9;1 0 0;1 1 1;2 0 0;2 1 1;3 2 2;3 3 3;4 4 4;4 5 5;5 6 7");

        assertThat(south.next(new int[] {0, 1, 0, 0, 0, 0, 0, 0, 0})).isEqualTo(1);
        assertThat(south.next(new int[] {1, 0, 1, 1, 1, 1, 1, 1, 1})).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n_states:300                                                                  | line 1: n_states
            n_states:3;neighborhood:Moore;symmetries:rotate6                              | line 3: With Moore
            n_states:3;neighborhood:oneDimensional;symmetries:none;;0,1,3,1               | line 5: A state
            n_states:3;neighborhood:oneDimensional;symmetries:none;0,1,q,1                | line 4: There is no variable
            n_states:3;neighborhood:oneDimensional;symmetries:none;0,1,1                  | line 4: A transition needs 4
            n_states:3;neighborhood:oneDimensional;symmetries:none;var v={1,2};0,1,1,v    | line 5: The variable v
            n_states:3;neighborhood:oneDimensional;symmetries:none;0,0,0,1                | empty space
            @RULE Sample;@TREE;num_states=2;num_neighbors=4;num_nodes=2;1 0 0;3 0 0       | line 7: A node of depth 3
            @RULE Sample;Only words.                                                      | neither a @TABLE
            """)
    void aFaultIsNamedWithItsFileAndLine(String lines, String cause) {
        assertThatThrownBy(() -> parse(lines)).hasMessageContainingAll("Sample", cause);
    }

    @Test
    void aTableThatWouldExpandTooFarIsRefused() {
        String all = IntStream.range(0, 256).mapToObj(String::valueOf).collect(joining(","));

        assertThatThrownBy(() -> parse("n_states:256;neighborhood:Moore;symmetries:none;var a={" + all
                        + "};var b={a};var c={a};1,a,a,b,b,c,c,0,0,1"))
                .hasMessageContainingAll("line 7", "limit of 390,625 lines");
    }

    @Test
    void theNearestPlaceWinsAndAMissingRuleListsThemAll() throws IOException {
        Path rules = Files.createDirectory(folder.resolve("rules"));
        Path file = Files.writeString(folder.resolve("pattern.rle"), PATTERN);
        Supplier<Rule> found = () -> PatternInput.read(file, RuleSearch.in(List.of(rules)), Progress.NONE)
                .document()
                .world()
                .rule();
        assertThatThrownBy(found::get)
                .hasMessageContainingAll("East.rule", "own text", folder + ", " + rules, "built-in");

        Files.writeString(rules.resolve("east.rule"), EAST.replace("Red one", "From the rules"), UTF_16);
        assertThat(States.name(found.get(), 2)).isEqualTo("From the rules");
        Files.writeString(folder.resolve("East.rule"), EAST.replace("Red one", "From beside it"));
        assertThat(States.name(found.get(), 2)).isEqualTo("From beside it");
        Files.writeString(file, PATTERN + EAST);
        assertThat(States.name(found.get(), 2)).isEqualTo("Red one");
    }

    @Test
    void aNameIsNeverAPath() throws IOException {
        Files.writeString(folder.resolve("East.rule"), EAST);
        RuleSearch below = RuleSearch.in(List.of(Files.createDirectory(folder.resolve("below"))));

        assertThatThrownBy(() -> Rule.parse("../East", below)).isInstanceOf(UnsupportedRuleException.class);
    }

    @Test
    void aRuleThatCameWithItsPatternIsSavedWithIt() {
        PatternFile read = Texts.read(PATTERN + EAST).document();

        assertThat(((FileRule) read.world().rule()).colours()).containsEntry(2, 0xFF0000);
        assertThat(Texts.read(PatternOutput.clipboardText(read, Progress.NONE)).document())
                .isEqualTo(read);
        assertThat(Texts.read(Texts.written(read, Format.MACROCELL))).isEqualTo(Reading.exact(read));
        assertThat(Texts.written(read, Format.MACROCELL)).contains("\n#T @RULE East\n#T @TABLE\n");
    }

    @Test
    void onlyTheRuleThatIsUsedIsKept() {
        assertThat(Texts.read(PATTERN + EAST).holdsMore()).isFalse();
        assertThat(Texts.read(PATTERN + EAST + EAST.replace("East", "West")).holdsMore())
                .isTrue();
        assertThat(Texts.read(PATTERN + EAST + PATTERN).holdsMore()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"Lava, 3", "highlife, 3", "2x2, 3", "WireWorld, 3", "Life, 2", "LifeHistory, 7", "B36S23, 2"})
    void aPatternsOwnTableTakesAnyNameButLifeOrANotation(String name, int states) {
        String text = "x = 1, y = 1, rule = " + name + "\nA!\n" + EAST.replace("East", name);

        assertThat(Texts.world(text).rule().states()).isEqualTo(states);
    }

    @Test
    void aFileWithNoTableHidesNoRule() throws IOException {
        Files.writeString(folder.resolve("Lava.rule"), "@RULE Lava\n@COLORS\n1 255 0 0\n");

        assertThat(RuleSearch.in(List.of(folder)).parse("Lava")).hasToString("12345/45678/8");
    }

    @Test
    void aBuiltInRuleIsSavedByNameAndNeitherGollyNorAnOpenTabHidesIt() {
        PatternFile wire = Texts.read("x = 3, y = 1, rule = WireWorld\nBAC!").document();
        FileRule rival = RuleFile.parse("WireWorld", new RuleText("tab", 1, EAST));

        assertThat(Texts.written(wire, Format.RLE)).endsWith("BAC!\n");
        assertThat(RuleSearch.in(List.of()).knowing(List.of(rival)).parse("WireWorld"))
                .isEqualTo(wire.world().rule());
    }

    @Test
    void aFileThatTakesItsRuleFromBesideItGoesOnDoingSoButACopyCarriesTheTable() throws IOException {
        Path rule = Files.writeString(folder.resolve("East.rule"), EAST);
        Path file = Files.writeString(folder.resolve("pattern.rle"), PATTERN);
        Path copy = folder.resolve("copy.rle");
        PatternFile read =
                PatternInput.read(file, RuleSearch.BUILT_IN, Progress.NONE).document();

        Stream.of(file, copy, copy).forEach(path -> PatternOutput.save(read, path, Progress.NONE));
        assertThat(file).content().endsWith("AB!\n");
        assertThat(copy).content().endsWith("AB!\n" + EAST);

        Files.writeString(rule, EAST.replace("a,b,c,b", "a,b,c,c"));
        PatternOutput.save(read, file, Progress.NONE);
        assertThat(file).content().endsWith("AB!\n" + EAST);
    }

    @Test
    void aZipOffersItsPatternsUnderItsOwnRule() throws IOException {
        Reading reading = zip(
                "run.lua",
                "os.exit()",
                "a/._one.rle",
                "junk",
                "a/one.rle",
                PATTERN,
                "two.rle",
                "3o!",
                "East.rule",
                EAST);

        assertThat(reading.document().world().rule()).hasToString("East");
        assertThat(reading.warningsWithoutChoice()).singleElement().asString().contains("2 patterns", "a/one.rle");
        assertThat(reading.choices()
                        .get(1)
                        .reader()
                        .apply(Progress.NONE)
                        .document()
                        .world()
                        .pattern()
                        .count())
                .isEqualTo(3);
        assertThatThrownBy(() -> zip("run.lua", "3o!")).hasMessageContaining("Scripts are never run");
    }

    private Reading zip(String... namesAndTexts) throws IOException {
        Path file = folder.resolve("all.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (int i = 0; i < namesAndTexts.length; i += 2) {
                zip.putNextEntry(new ZipEntry(namesAndTexts[i]));
                zip.write(namesAndTexts[i + 1].getBytes(UTF_8));
            }
        }
        return PatternInput.read(file, RuleSearch.BUILT_IN, Progress.NONE);
    }

    private static FileRule parse(String lines) {
        return RuleFile.parse("Sample", new RuleText("Sample.rule", 1, lines.replace(';', '\n')));
    }
}
