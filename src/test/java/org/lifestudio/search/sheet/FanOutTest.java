package org.lifestudio.search.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;

class FanOutTest {
    private static final List<Integer> TASKS = IntStream.range(0, 500).boxed().toList();

    @Test
    void resultsComeInTheOrderOfTheTasks() {
        assertThat(FanOut.<Integer, Integer>flatMap(TASKS, 7, Progress.NONE, (task, own) -> List.of(task)))
                .isEqualTo(TASKS);
        assertThat(FanOut.<Integer, Integer>flatMap(List.of(), 7, Progress.NONE, (task, own) -> List.of(task)))
                .isEmpty();
    }

    @Test
    void theFirstFailureIsThrownAndCancelsTheOtherThreads() {
        AtomicInteger started = new AtomicInteger();

        assertThatThrownBy(() -> FanOut.onThreads(3, Progress.NONE, own -> {
                    while (started.incrementAndGet() != 2) {
                        own.at(Progress.UNKNOWN);
                    }
                    throw new LifeException("Too many.");
                }))
                .hasMessage("Too many.");
    }

    @Test
    void cancellingStopsTasksThatNeverReportProgress() {
        AtomicInteger done = new AtomicInteger();
        Progress stopsHalfWay = fraction -> {
            if (fraction > 0.5) {
                throw new CancellationException();
            }
        };

        assertThatThrownBy(() -> FanOut.flatMap(TASKS, 3, stopsHalfWay, (task, own) -> List.of(done.incrementAndGet())))
                .isInstanceOf(CancellationException.class);
        assertThat(done.get()).isBetween(200, 300);
    }
}
