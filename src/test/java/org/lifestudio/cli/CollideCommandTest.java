package org.lifestudio.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CollideCommandTest {
    @Test
    void aFilteredListSaysHowManyThereAreInAll() {
        Outcome outcome = Outcome.of("collide", "glider", "glider", "--makes", "pond");

        assertThat(outcome.out().lines()).hasSize(7).first().isEqualTo("5 of 71 collisions under B3/S23");
        assertThat(outcome.out().lines().skip(2).limit(2)).allMatch(line -> line.endsWith("  1 × Pond"));
    }

    @Test
    void jsonHasAWholeRleThatLeavesWhatIsSaid() {
        String json = Outcome.of("collide", "glider", "block", "--makes", "block", "--json")
                .out();
        String rle = json.replaceAll("(?s).*?\"rle\":\"([^\"]+)\".*", "$1").replace("\\n", "\n");
        String objects = "\"objects\":[{\"apgcode\":\"xs4_33\",\"name\":\"Block\",\"count\":1}]";

        assertThat(json)
                .startsWith("{\"rule\":\"B3/S23\",\"total\":")
                .contains(objects + ",\"shipSurvives\":false,\"targetSurvives\":false");
        assertThat(rle).startsWith("x = ");
        assertThat(Outcome.withInput(rle, "census", "-", "--json").out()).contains(objects);
    }

    @Test
    void onlyOneResultCanBeAskedFor() {
        assertThat(Outcome.of("collide", "glider", "eater 1", "--only", "target-survives")
                        .out()
                        .lines()
                        .skip(2))
                .isNotEmpty()
                .allMatch(line -> line.endsWith("the target survives"));
    }

    @Test
    void theRuleIsTheOptionsOrElseTheOneThatIsNotLife() {
        assertThat(Outcome.of("collide", "glider", "block", "--rule", "B38/S23").out())
                .startsWith("6 collisions under B38/S23");
        assertThat(Outcome.of("collide", "flying t", "block")
                        .out()
                        .lines()
                        .findFirst()
                        .orElseThrow())
                .endsWith("under B3/S2-i34q");
    }

    @ParameterizedTest
    @CsvSource({
        "collide glider, 2, TARGET",
        "collide glider block --only ponds, 2, --only takes",
        "collide block glider, 1, not a spaceship",
        "collide glider acorn, 1, not a still life",
        "collide glider nonesuch, 1, no such file",
        "collide glider block --makes acorn, 1, --makes takes one",
        "collide bomber moon, 1, Choose one with --rule",
        "collide frog block, 1, isotropic rules with two states"
    })
    void aWrongCallSaysWhy(String call, int status, String cause) {
        Outcome outcome = Outcome.of((Object[]) call.split(" ", -1));

        assertThat(outcome.err()).contains(cause);
        assertThat(outcome.status()).isEqualTo(status);
    }
}
