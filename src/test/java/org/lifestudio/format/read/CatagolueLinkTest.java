package org.lifestudio.format.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifestudio.cli.Outcome;
import org.lifestudio.core.Symmetry;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Apgcode;
import org.lifestudio.format.HashSoup;
import org.lifestudio.format.ReadException;
import org.lifestudio.format.rulefile.RuleSearch;

class CatagolueLinkTest {
    private static final String SITE = "https://catagolue.hatsya.com/";

    private static World open(String text) {
        return PatternInput.readText(text, "Clipboard", RuleSearch.BUILT_IN, Progress.NONE)
                .document()
                .world();
    }

    @Test
    void theHashFillsTheSquareInReadingOrder() {
        Pattern soup = open(SITE + "hashsoup/C1/abc/b3s23").pattern();
        String hash = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"; // FIPS 180's example.

        assertThat(soup.cells().stream()
                        .map(cell -> BigInteger.ONE.shiftLeft(Math.toIntExact(255 - 16 * cell.y() - cell.x())))
                        .reduce(BigInteger.ZERO, BigInteger::or))
                .isEqualTo(new BigInteger(hash, 16));
    }

    /** The figures come from a separate program that maps a set of cells by Catagolue's formulas. */
    @ParameterizedTest
    @CsvSource({
        "C1, 132, 138303089",
        "C2_1, 263, 276606178",
        "C2_2, 264, 312225053",
        "C2_4, 264, 359882766",
        "C4_1, 509, 41656524",
        "C4_4, 528, 56485782",
        "D2_+1, 254, 20787891",
        "D2_+2, 264, -14064595",
        "D2_x, 134, 138342419",
        "D4_+1, 491, 41574588",
        "D4_+2, 508, 45681174",
        "D4_+4, 528, 57272982",
        "D4_x1, 509, 42185580",
        "D4_x4, 528, 56107242",
        "D8_1, 497, 41202460",
        "D8_4, 536, 56788294"
    })
    void eachSymmetryAddsItsImages(String symmetry, int population, long checksum) {
        Pattern soup = open(SITE + "hashsoup/" + symmetry + "/k_test7/b3s23").pattern();

        assertThat(soup.count()).isEqualTo(population);
        assertThat(soup.cells().stream()
                        .mapToLong(cell ->
                                (long) (Math.pow(31 * cell.x() + cell.y(), 2) + Math.pow(cell.x() * cell.y(), 3)))
                        .sum())
                .isEqualTo(checksum);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://catagolue.hatsya.com/hashsoup/D2_+1/k_test7/b3s23",
                "  http://catagolue.appspot.com/hashsoup/D2_%2B1/k_test7/b3s23/\n",
                "<https://gol.hatsya.co.uk/hashsoup/D2_+1/k_test7>",
                "catagolue.hatsya.com/hashsoup/D2_+1/k_test7/b3s23?from=forum"
            })
    void aLinkMayBeWrittenInSeveralWays(String link) {
        assertThat(open(link))
                .isEqualTo(World.of(Rule.LIFE, Topology.PLANE, new HashSoup(Symmetry.D2_PLUS_1, "k_test7").cells()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"B36/S23", "B3/S2-i34q", "B2/S34H"})
    void aWrittenLinkOpensAsItsSoupAndRule(String rule) {
        HashSoup soup = new HashSoup(Symmetry.D4_PLUS_2, "a b/c+d?é12");

        assertThat(open(soup.link(Rule.parse(rule))))
                .isEqualTo(World.of(Rule.parse(rule), Topology.PLANE, soup.cells()));
    }

    @Test
    void anObjectOpensUnderTheRuleOfItsLink() {
        assertThat(open(SITE + "object/xq4_153/b36s23"))
                .isEqualTo(World.of(Rule.parse("B36/S23"), Topology.PLANE, Apgcode.decode("xq4_153")));
        assertThat(open(SITE + "object/xq4_153").rule()).isEqualTo(Rule.LIFE);
    }

    @Test
    void theCommandLineTakesARuleFromTheOptionOrElseTheLink() {
        assertThat(Outcome.of("identify", "xp2_12", "--rule", "B2/S", "--json").out())
                .contains("\"kind\":\"oscillator\"");
        assertThat(Outcome.of("identify", SITE + "object/xp2_12/b2s", "--json").out())
                .contains("\"kind\":\"oscillator\"");
        assertThat(Outcome.of("identify", SITE + "object/xp2_12/b2s", "--rule", "Life", "--json")
                        .out())
                .contains("\"kind\":\"dies\"");
    }

    @ParameterizedTest
    @CsvSource({
        "hashsoup/8x33/k_test7/b3s23, There is no symmetry 8x33",
        "hashsoup/C1/k_%zz/b3s23, The link is damaged",
        "hashsoup/C1/k_test7/nonsense, nonsense",
        "hashsoup/C1, opens if it leads to a soup",
        "census/b3s23/C1, opens if it leads to a soup",
        "object/yl144_1_16_afb5f3db909e60548f086e22ee3353ac/b3s23, An apgcode is"
    })
    void anyOtherLinkIsRefusedWithTheCause(String path, String cause) {
        assertThatThrownBy(() -> open(SITE + path))
                .isInstanceOf(ReadException.class)
                .hasMessageContaining(cause);
    }
}
