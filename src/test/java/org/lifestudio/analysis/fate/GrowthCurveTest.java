package org.lifestudio.analysis.fate;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifestudio.core.World;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.library.BuiltIns;

class GrowthCurveTest {
    @ParameterizedTest
    @CsvSource({
        "Max, QUADRATIC",
        "Riley's breeder, QUADRATIC",
        "Tubstretcher, LINEAR",
        "Replicator, IRREGULAR",
        "Acorn,",
        "Diehard,"
    })
    void growthIsEstimatedFromHugeSteps(String name, @Nullable Growth growth) {
        assertThat(GrowthCurve.of(builtIn(name), Duration.ofHours(1), Progress.NONE)
                        .growth())
                .isEqualTo(Optional.ofNullable(growth));
    }

    @Test
    void aSawtoothIsIrregularThoughItsPeaksGrowLinearly() {
        assertThat(curve(36, time -> 200 + time - Math.pow(6, Math.floor(Math.log(time) / Math.log(6))))
                        .growth())
                .contains(Growth.IRREGULAR);
    }

    @Test
    void largeMachineryDoesNotHideASteadyOutput() {
        assertThat(curve(22, time -> 1e6 + time / 6).growth()).contains(Growth.LINEAR);
    }

    @Test
    void aBreederMayStartLate() {
        assertThat(curve(30, time -> time + time * time / 4e6).growth()).contains(Growth.QUADRATIC);
    }

    @Test
    void aShortRunSaysNothing() {
        assertThat(curve(11, time -> time * time).growth()).isEmpty();
        assertThat(curve(16, Math::sqrt).growth()).isEmpty();
        assertThat(GrowthCurve.of(builtIn("Max"), Duration.ofSeconds(-1), Progress.NONE)
                        .growth())
                .isEmpty();
    }

    @Test
    void aWickstretcherIsGivenUpEarlyAndAPufferIsStillProved() {
        assertThat(FateSearch.ofLinearGrowth(builtIn("Tubstretcher"), Progress.NONE))
                .isInstanceOfSatisfying(
                        Fate.Undecided.class, fate -> assertThat(fate.after()).isLessThan(20_000));
        assertThat(FateSearch.ofLinearGrowth(builtIn("Puffer train"), Progress.NONE))
                .isInstanceOf(Fate.Emits.class);
    }

    private static GrowthCurve curve(int doublings, DoubleUnaryOperator population) {
        List<Double> samples = LongStream.iterate(
                        64, time -> time <= 1L << doublings, time -> time + Long.highestOneBit(time) / 4)
                .mapToObj(time -> population.applyAsDouble((double) time))
                .toList();
        return new GrowthCurve(samples, 1L << doublings);
    }

    private static World builtIn(String name) {
        return BuiltIns.find(name).orElseThrow().load(Progress.NONE).document().world();
    }
}
