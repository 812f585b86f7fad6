package org.lifestudio.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalyseCommandTest {
    private static final String HERSCHEL = "#CXRLE Pos=100,-50\nx = 3, y = 4\no$3o$obo$2bo!";

    @Test
    void jsonKeepsThePatternWhereItWas() {
        String json = Outcome.withInput(
                        HERSCHEL, "catalyse", "-", "--with", "eater 1", "--until", 11, "--only", "survives", "--json")
                .out();

        assertThat(json)
                .startsWith("{\"file\":\"-\",\"total\":2,\"placements\":[{\"rle\":\"#CXRLE Pos=93,-50\\nx = 10, y = 10")
                .contains("\"touchedAt\":11,\"recoveredAt\":14,\"catalysts\":[{\"x\":93,\"y\":-44,")
                .endsWith(
                        "\"catalystsSurvive\":true,\"objects\":[{\"apgcode\":\"xs6_696\",\"name\":\"Beehive\",\"count\":1}]}]}\n");
    }

    @Test
    void aFilteredListSaysHowManyThereAreInAll() {
        List<String> lines = Outcome.of("catalyse", "glider", "--until", 4, "--only", "nothing")
                .out()
                .lines()
                .toList();

        assertThat(lines.get(0)).matches("glider: \\d+ of \\d+ placements");
        assertThat(lines.subList(2, lines.size())).isNotEmpty().allMatch(line -> line.endsWith("  Nothing"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "catalyse glider --with blinker | | 1 | --with blinker: The catalyst is not a still life",
                "catalyse glider --with - | x = 0, y = 0\\n! | 1 | The catalyst has no live cells",
                "catalyse glider --with - | 2o30b2o$2o30b2o! | 1 | more than 28 cells across",
                "catalyse - | x = 0, y = 0\\n! | 1 | The reaction has no live cells",
                "catalyse - | 3o300b3o! | 1 | more than 256 cells across",
                "catalyse glider --rule B36/S23 | | 1 | only under Life's rule",
                "catalyse glider --rule B3/S23:T20,20 | | 1 | only on the infinite plane",
                "catalyse glider --most 4 | | 2 | --most must be from 1 to 3",
                "catalyse glider --until 0 | | 2 | --until must be from 1 to 500",
                "catalyse glider --only pond | | 2 | --only takes",
                "synthesise acorn | | 1 | not a still life",
                "synthesise - | x = 0, y = 0\\n! | 1 | no live cells",
                "synthesise - | 3o300b3o! | 1 | more than 256 cells across",
                "synthesise block --rule B36/S23 | | 1 | only under Life's rule",
                "synthesise block --gliders 4 | | 2 | --gliders must be from 1 to 3",
                "synthesise block --timeout 0 | | 2 | --timeout must be more than 0",
                "synthesise block pond -o out.rle | | 2 | -o takes the result of one input"
            })
    void aWrongCallOfEitherSearchSaysWhy(String call, @Nullable String input, int status, String cause) {
        Outcome outcome =
                Outcome.withInput(input == null ? "" : input.replace("\\n", "\n"), (Object[]) call.split(" ", -1));

        assertThat(outcome.err()).contains(cause);
        assertThat(outcome.status()).isEqualTo(status);
    }
}
