package org.lifestudio.core.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RuleTest {
    @ParameterizedTest
    @CsvSource({
        "b3s23, B3/S23",
        "S23/B3, B3/S23",
        "23/3, B3/S23",
        "B3_S32, B3/S23",
        "Life, B3/S23",
        "highlife, B36/S23",
        "B2/S, B2/S",
        "B234, B234/S",
        "/2, B2/S",
        "B3/S2ceakn34q, B3/S2-i34q",
        "B2ceaikn/S, B2/S"
    })
    void everySpellingHasOneCanonicalForm(String spelling, String canonical) {
        assertThat(Rule.parse(spelling)).hasToString(canonical);
    }

    @ParameterizedTest
    @CsvSource({
        "B03/S23, B0",
        "B39/S23, 8 neighbours",
        "345/2/4, multi-state",
        "B2/S34H, hexagonal",
        "WireWorld, two-state",
        "B1k/S, no neighbourhood 1k"
    })
    void aRefusalQuotesTheRuleAndNamesTheCause(String spelling, String cause) {
        assertThatThrownBy(() -> Rule.parse(spelling)).hasMessageContainingAll(spelling, cause);
    }

    @ParameterizedTest
    @EnumSource
    void aNamedRuleIsFoundByItsNameAndByItsRule(NamedRule named) {
        assertThat(NamedRule.of(Rule.parse(named.title()))).contains(named);
    }
}
