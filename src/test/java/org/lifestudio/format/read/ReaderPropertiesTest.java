package org.lifestudio.format.read;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.format.Texts.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Description;
import org.lifestudio.format.Format;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.Reading;
import org.lifestudio.format.Texts;

/** Holds the reader's design: wrapping changes nothing, and nothing that could matter is dropped in silence. */
class ReaderPropertiesTest {
    private static final int SIDE = 9;

    private static final List<UnaryOperator<String>> FRAMES = List.of(
            text -> text,
            text -> "Hello all,\n\nhere it is, for $10:\n" + text + "\nIs it known?\n",
            text -> "Period 30\n\n```text\n" + text + "```\n\n***\n\n1 2\n3 4\n5 6\n",
            text -> "[quote=bob]Any luck?[/quote]Yes: [code]" + text.strip() + "[/code] and that is all.",
            text -> "<p>Look</p><pre><code>" + text + "</code></pre>");

    private static final List<UnaryOperator<String>> MARGINS = List.of(
            text -> text,
            text -> text.indent(4),
            text -> text.replaceAll("(?m)^", "> "),
            text -> text.replace("\n", " \r\n"),
            text -> text.replace("\n", "\r"));

    private enum Style {
        RLE,
        MACROCELL,
        LIFE_106,
        PLAINTEXT,
        BARE_RLE,
        FLAT_RLE,
        LIFE_105,
        MCELL,
        PBM
    }

    @Property(seed = "1", tries = 1500)
    void aStandardFormatComesBackTheSameHoweverItIsWrapped(@ForAll Style style, @ForAll long seed) {
        Random random = new Random(seed);
        List<String> rows = rows(random);
        String text = any(MARGINS, random).apply(any(FRAMES, random).apply(written(rows, style)));

        Reading reading = read(text);

        assertThat(reading.document().world().pattern()).as(text).isEqualTo(cells(rows));
        assertThat(reading.doubts()).as(text).isEmpty();
        assertThat(reading.choices()).as(text).isEmpty();
    }

    /** Puts a live cell's symbol anywhere among the cells. It must change the board, or be reported. */
    @Property(seed = "2", tries = 1500)
    void everySymbolOfALiveCellIsUsedOrReported(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> rows = rows(random);
        String picture = String.join("\n", rows);
        String[] headCellsAndSymbol = any(
                List.of(
                        new String[] {"x = 9, y = 9\n", rle(rows), "o"},
                        new String[] {"Look at this: ", rle(rows).replaceAll(".{11}", "$0\n"), "o"},
                        new String[] {"!Name: Sample\n", picture, "O"},
                        new String[] {"#Life 1.05\n#P 0 0\n", picture.replace('O', '*'), "*"},
                        new String[] {"P1\n9 9\n", picture.replace('O', '1').replace('.', '0'), "1"},
                        new String[] {"#MCell 4.20\n#L ", String.join("$", rows).replace('O', 'A'), "A"},
                        new String[] {"My board\n", picture.replace('O', '#').replace('.', '-'), "#"},
                        new String[] {"", picture.replace("O", "1,").replace(".", "0,"), "1"}),
                random);
        StringBuilder cells = new StringBuilder(headCellsAndSymbol[1]);
        String text = headCellsAndSymbol[0] + cells.insert(random.nextInt(cells.length()), headCellsAndSymbol[2]);
        try {
            Reading reading = read(text);
            if (reading.warningsWithoutChoice().isEmpty()) {
                assertThat(reading.document().world().pattern().count())
                        .as(text)
                        .isEqualTo(cells(rows).count() + 1);
            }
        } catch (LifeException refusal) {
            assertThat(refusal).as(text).hasMessageContaining(", line ");
        }
    }

    @Property(seed = "3", tries = 600)
    void everyRuleIsUsedOrReported(@ForAll long seed) {
        Random random = new Random(seed);
        String rule =
                any(List.of("B36/S23", "b36s23", "B36 / S 23", "B2-a/S12", "B2/S345/C4", "R2,C2,S5-9,B7-8"), random);
        String note = any(List.of("%s\n", "Rule: %s\n", "#C %s\n", "#R %s\n", "It runs in %s too.\n"), random);
        Style style = any(List.of(Style.BARE_RLE, Style.PLAINTEXT, Style.LIFE_105, Style.LIFE_106, Style.PBM), random);
        String text = note.formatted(rule) + written(rows(random), style);

        Reading reading = read(text);

        if (!reading.document().world().rule().equals(Rule.parse(rule.replace(" ", "")))) {
            assertThat(reading.warningsWithoutChoice()).as(text).anyMatch(it -> it.contains(rule.replace(" ", "")));
        }
    }

    /** Returns a picture that has a live cell at its top-left, and often has empty rows. */
    private static List<String> rows(Random random) {
        return IntStream.range(0, SIDE)
                .mapToObj(y -> {
                    double density = y == 0 || y == SIDE - 1 || random.nextBoolean() ? random.nextDouble() : 0;
                    return IntStream.range(0, SIDE)
                            .mapToObj(x -> (x == 0 && y % (SIDE - 1) == 0) || random.nextDouble() < density ? "O" : ".")
                            .collect(joining());
                })
                .toList();
    }

    private static Pattern cells(List<String> rows) {
        List<Cell> cells = new ArrayList<>();
        for (int at = 0; at < SIDE * SIDE; at++) {
            if (rows.get(at / SIDE).charAt(at % SIDE) == 'O') {
                cells.add(new Cell(at % SIDE, at / SIDE));
            }
        }
        return Pattern.of(cells);
    }

    private static String rle(List<String> rows) {
        return String.join("$", rows).replace('O', 'o').replace('.', 'b') + "!";
    }

    private static String written(List<String> rows, Style style) {
        PatternFile file =
                new PatternFile(World.of(Rule.LIFE, Topology.PLANE, cells(rows)), Description.named("Sample"));
        return switch (style) {
            case RLE, MACROCELL, LIFE_106 -> Texts.written(file, Format.valueOf(style.name()));
            case PLAINTEXT -> Texts.written(file, Format.PLAINTEXT).replaceAll("(?m)\\.+$", "");
            case BARE_RLE -> rle(rows).replaceAll(".{7}", "$0\n") + "\n";
            case FLAT_RLE -> Texts.written(file, Format.RLE).strip().replace('\n', ' ') + "\n";
            case LIFE_105 -> "#Life 1.05\n#P 0 0\n" + String.join("\n", rows).replace('O', '*') + "\n";
            case MCELL -> "#MCell 4.20\n#L " + String.join("$\n#L ", rows).replace('O', 'A') + "\n";
            case PBM ->
                "P1\n9 9\n"
                        + String.join("", rows)
                                .replace('O', '1')
                                .replace('.', '0')
                                .replaceAll(".{7}", "$0\n") + "\n";
        };
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
