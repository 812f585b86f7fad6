package org.lifestudio.core.feedback;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CountsTest {
    @ParameterizedTest
    @CsvSource({
        "1000, 1000",
        "'1,000', 1000",
        "10^3, 1000",
        "2**10, 1024",
        "1e9, 1000000000",
        "2.5E6, 2500000",
        "1.50e1, 15"
    })
    void aWholeNumberIsReadInEachOfItsForms(String text, BigInteger count) {
        assertThat(Counts.parse(text)).contains(count);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-1", "1,00", "2.5", "1.25e1", "1e-3", "e9", "1e1000", "2^1000"})
    void anythingElseIsNoCount(String text) {
        assertThat(Counts.parse(text)).isEmpty();
    }
}
