package org.lifestudio.engine.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The timeout only catches a hang. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkerPoolTest {
    @Test
    void everyPartRunsOnce() {
        AtomicIntegerArray runs = new AtomicIntegerArray(50);
        try (WorkerPool pool = new WorkerPool(3, (worker, part) -> runs.incrementAndGet(part))) {
            for (int round = 0; round < 200; round++) {
                pool.run(runs.length());
            }
        }
        assertThat(IntStream.range(0, runs.length()).map(runs::get)).containsOnly(200);
    }

    /** A HashLife helper only waits for the caller's recursion, so one that took the only part would wait for ever. */
    @Test
    void aSinglePartIsNeverLeftToAHelperThatIsStillAwake() {
        AtomicInteger lastWorker = new AtomicInteger();
        try (WorkerPool pool = new WorkerPool(4, (worker, part) -> lastWorker.set(worker))) {
            for (int round = 0; round < 20_000; round++) {
                pool.run(4);
                pool.run(1);
                assertThat(lastWorker).hasValue(0);
            }
        }
    }

    @Test
    void anErrorOnAHelperReachesTheCaller() {
        OutOfMemoryError error = new OutOfMemoryError();
        Semaphore helperHasRun = new Semaphore(0);
        WorkerPool.Job job = (worker, part) -> {
            if (worker > 0) {
                helperHasRun.release();
                throw error;
            }
            helperHasRun.acquireUninterruptibly();
        };
        try (WorkerPool pool = new WorkerPool(2, job)) {
            assertThatThrownBy(() -> pool.run(2)).isSameAs(error);
        }
    }
}
