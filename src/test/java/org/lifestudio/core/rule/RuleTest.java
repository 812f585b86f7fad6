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
        "B2ceaikn/S, B2/S",
        "B2/S345/C4, 345/2/4",
        "B2/S345/G4, 345/2/4",
        "g4b2s345, 345/2/4",
        "StarWars, 345/2/4",
        "BriansBrain, /2/3",
        "b2s34h, B2/S34H",
        "013/2V, B2/S013V",
        "w30, W30",
        "b3s23history, LifeHistory",
        "HighLifeSuper, B36/S23Super",
        "23/3/2, B3/S23",
        "b2os2m34h, B2o/S2m34H",
        "B2-p/S3omp4p4oH, B2mo/S34opH",
        "g3b2os2-mh, 2op/2o/3H",
        "b3s23 | 23/36, B3/S23|B36/S23",
        "Life|HighLife, B3/S23|B36/S23",
        "B3/S23|Life, B3/S23",
        "r2b7t8s7t10, 'R2,C0,M1,S7..10,B7..8,NM'",
        "g4r2b7t8s7t10, 'R2,C4,M1,S7..10,B7..8,NM'",
        "r2b0000c0s0001f0, 'R2,C2,S5-9,B7-8'",
        "g4r2b80000bs000000, 'R2,C4,S,B1-2,4,24'",
        "StateInvestigator, LifeInvestigator",
        "b36s23investigator, B36/S23Investigator",
        "B3/S23Investigator, LifeInvestigator",
        "3/S23, B3/S23",
        "23/B3, B3/S23",
        "2/S345/4, 345/2/4",
        "B36 / S 23, B36/S23",
        "B 3 6 S 2 3, B36/S23",
        "B2 / S34 H, B2/S34H",
        "345 / 2 / 4, 345/2/4",
        "B36/S23 History, B36/S23History",
        "'R2, C2, S5 - 9, B7-8', 'R2,C2,S5-9,B7-8'"
    })
    void everySpellingHasOneCanonicalForm(String spelling, String canonical) {
        assertThat(Rule.parse(spelling)).hasToString(canonical);
    }

    @ParameterizedTest
    @CsvSource({
        "B03/S23/C3, B0",
        "B39/S23, 8 neighbours",
        "345/2/257, 256",
        "B2/S7H, 6 neighbours",
        "W31, even",
        "'R2,C3,S1,B0-3', B0",
        "'R2,C2,S1,B3,NL', triangular",
        "'R2,C2,S1,B3,NG', Gaussian",
        "NoSuchRule, nor the name",
        "B3/S23 in, nor the name",
        "B3/S23 2A, nor the name",
        "B2a/S2H, no neighbourhood 2a",
        "B2o/S2, no neighbourhood 2o",
        "B2e/S2V, no letters",
        "B03/S23|B3/S23, B0",
        "B2/S3H|B3/S23, same neighbourhood",
        "345/2/4|B3/S23, two states",
        "B3/S23|B2/S|B1/S, two parts",
        "B3/S23|, two parts",
        "345/2/4History, two states",
        "B3/S23|B2/SSuper, does not alternate",
        "'R2,C2,S5-9,B7-8,NMHistory', range of one",
        "B03/S23Investigator, B0",
        "B45/S34L, triangular",
        "B4x/S2yzLV, triangular",
        "34/45/3L, triangular",
        "'M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15', Margolus",
        "'2PCA4,0,4,8,3,1,10,6,7,2,9,5,11,12,13,14,15', partitioned",
        "3D5..7/6, 3D rules",
        "Nobili32, Nobili32 without a rule file",
        "B1k/S, no neighbourhood 1k"
    })
    void aRefusalQuotesTheRuleAndNamesTheCause(String spelling, String cause) {
        assertThatThrownBy(() -> Rule.parse(spelling)).hasMessageContainingAll(spelling, cause);
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.MATCH_NONE,
            names = "HEX_LIFE|SNOWFLAKE|PARITY|ANTI_LIFE|FLASHING|RULE_.*|BOSCO|MAJORITY|WAFFLE|WIREWORLD|LANGTONS_ANT")
    void aNameThatNoRuleFileMayClaimStandsForItsRule(NamedRule named) {
        assertThat(NamedRule.of(Rule.parse(named.title()))).contains(named);
    }
}
