package org.lifestudio.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.format.Texts.read;
import static org.lifestudio.format.Texts.written;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.lifestudio.core.Soup;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.write.PatternOutput;

class FormatPropertiesTest {
    private static final List<String> SPLINTERS = List.of(
            "\n",
            "$",
            "!",
            "#",
            "9",
            "99999",
            "9223372036854775807",
            "-",
            "o",
            "*",
            ".",
            " ",
            ":T",
            ":K4*+1,",
            "[M2]",
            "#P ",
            "#R ",
            "#G ",
            "x=1,y=1",
            "History",
            "`",
            "[code]",
            "é",
            "\u0000",
            "62 1 1 1 1\n",
            "@!",
            "#CXRLE Pos=");

    @Property(seed = "1", tries = 300)
    void rleAndMacrocellKeepEverything(@ForAll("documents") PatternFile document, @ForAll("far") long dx) {
        World far = document.world()
                .with(Cells.of(document.world()
                        .pattern()
                        .union(document.world().pattern().moved(dx, -dx / 3))));
        PatternFile spread = new PatternFile(far, document.description());

        assertThat(read(written(spread, Format.RLE))).isEqualTo(Reading.exact(spread));
        assertThat(read(written(spread, Format.MACROCELL))).isEqualTo(Reading.exact(spread));
    }

    @Property(seed = "2", tries = 200)
    void life106KeepsCellsAndDescription(@ForAll("documents") PatternFile document) {
        PatternFile back = read(written(document, Format.LIFE_106)).document();

        assertThat(back.world().pattern()).isEqualTo(document.world().pattern());
        assertThat(back.description()).isEqualTo(document.description());
    }

    @Property(seed = "3", tries = 200)
    void plaintextKeepsShapeAndDescription(@ForAll("documents") PatternFile document) {
        PatternFile back = read(written(document, Format.PLAINTEXT)).document();

        assertThat(back.world().pattern()).isEqualTo(document.world().pattern().normalised());
        assertThat(back.description()).isEqualTo(document.description());
    }

    @Property(seed = "6", tries = 400)
    void theLossesAreEmptyExactlyWhenTheDocumentReadsBack(
            @ForAll("documents") PatternFile any, @ForAll Format format, @ForAll boolean bare) {
        World cellsAlone =
                World.of(Rule.LIFE, Topology.PLANE, any.world().pattern().normalised());
        PatternFile document = bare ? new PatternFile(cellsAlone, any.description()) : any;
        Reading back = read(written(document, format));
        assertThat(back.holdsMore()).isFalse();
        assertThat(PatternOutput.losses(document, format).isEmpty())
                .isEqualTo(back.document().equals(document));
    }

    @Property(seed = "4", tries = 200)
    void anApgcodeKeepsTheShape(@ForAll("soups") Pattern cells) {
        assertThat(Apgcode.decode("xp1_" + Apgcode.body(cells))).isEqualTo(cells.normalised());
    }

    @Property(seed = "5", tries = 400)
    void mutatedInputGivesAPatternOrAClearRefusal(
            @ForAll("documents") PatternFile document, @ForAll Format format, @ForAll long seed) {
        Random random = new Random(seed);
        byte[] clean = written(document, format).getBytes(UTF_8);
        for (int trial = 0; trial < 10; trial++) {
            byte[] bytes = mutated(mutated(clean, random), random);
            bytes = trial == 0 ? mutated(Texts.gzipped(bytes), random) : bytes;
            try {
                World world = read(bytes).document().world();
                assertThat(world.pattern().cropped(world.topology().box())).isSameAs(world.pattern());
            } catch (LifeException refusal) {
                assertThat(refusal.getMessage()).matches("(?s)sample(, line [1-9]\\d*)?: [A-Z].*\\.");
            }
        }
    }

    /** Replaces a stretch, most often near the top, with a byte, a piece of syntax or nothing. */
    private static byte[] mutated(byte[] bytes, Random random) {
        int from = random.nextInt(Math.min(bytes.length, random.nextBoolean() ? 120 : bytes.length) + 1);
        int to = random.nextInt(10) == 0 ? bytes.length : Math.min(bytes.length, from + random.nextInt(4));
        byte[] piece = switch (random.nextInt(4)) {
            case 0 -> new byte[0];
            case 1 -> new byte[] {(byte) random.nextInt()};
            default -> SPLINTERS.get(random.nextInt(SPLINTERS.size())).getBytes(UTF_8);
        };
        byte[] result = Arrays.copyOf(bytes, from + piece.length + bytes.length - to);
        System.arraycopy(piece, 0, result, from, piece.length);
        System.arraycopy(bytes, to, result, from + piece.length, bytes.length - to);
        return result;
    }

    @Provide
    Arbitrary<Long> far() {
        return Arbitraries.longs().between(-(1L << 60), 1L << 60);
    }

    @Provide
    Arbitrary<Pattern> soups() {
        Arbitrary<Integer> places = Arbitraries.integers().between(-100, 100);
        return Combinators.combine(
                        places,
                        places,
                        Arbitraries.integers().between(1, 200),
                        Arbitraries.integers().between(1, 70),
                        Arbitraries.of(0.0, 0.01, 0.5, 0.97, 1.0),
                        Arbitraries.longs())
                .as((x, y, width, height, density, seed) ->
                        new Soup(new Box(x, y, width, height), density, seed).cells())
                .withoutEdgeCases();
    }

    @Provide
    Arbitrary<PatternFile> documents() {
        Arbitrary<String> text = Arbitraries.of(
                "",
                "Glider",
                "Renée 🙂",
                "x = 1, y = 1, rule = B2/S",
                "Name: no",
                "Author: no",
                "[M2]",
                "> <b>@!",
                "XRLE Pos=1,1");
        Arbitrary<Description> descriptions =
                Combinators.combine(text, text, text.list().ofMaxSize(3)).as(Description::new);
        Arbitrary<World> worlds = Combinators.combine(
                        Arbitraries.of("B3/S23", "B2/S", "B3/S2-i34q").map(Rule::parse),
                        Arbitraries.of("", "", "", ":T150,99", ":P7,301", ":T80,80-3", ":K90*+1,70", ":C64,64", ":S99")
                                .map(GridSuffix::parse),
                        soups(),
                        Arbitraries.bigIntegers().between(BigInteger.ZERO, BigInteger.TEN.pow(30)))
                .as((rule, topology, cells, generation) -> new World(rule, topology, Cells.of(cells), generation));
        return Combinators.combine(worlds, descriptions).as(PatternFile::new).withoutEdgeCases();
    }
}
