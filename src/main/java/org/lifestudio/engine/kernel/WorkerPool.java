package org.lifestudio.engine.kernel;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Threads that share out the parts of one job, thousands of times a second and without allocating.
 *
 * <p>The caller works too, and parts are claimed one by one, so a helper that is slow to wake delays nobody. Helpers
 * start on first need. Between rounds they spin for a moment, since waking costs as much as a small round, then sleep.
 */
public final class WorkerPool implements AutoCloseable {
    /** More threads than any machine has cores would only cost memory. */
    private static final int MOST_THREADS = 1024;

    private static final long SPIN_NANOS = 200_000;

    @FunctionalInterface
    public interface Job {
        /** Workers count from 0, the caller, so that each can have scratch space of its own. */
        void run(int worker, int part);
    }

    private final int size;
    private Job job = (worker, part) -> {};
    private final List<Thread> helpers = new ArrayList<>();
    private final AtomicInteger unclaimed = new AtomicInteger();
    private final AtomicInteger unfinished = new AtomicInteger();
    private volatile @Nullable Throwable failure;
    private volatile boolean closed;

    public WorkerPool(int threads) {
        size = Math.min(threads, MOST_THREADS);
    }

    public int size() {
        return size;
    }

    /** Runs every part on some thread. When all have ended, it throws what any of them threw, errors included. A single
     * part always runs on the calling thread. */
    public void run(int parts, Job newJob) {
        job = newJob;
        int wanted = Math.min(size, parts) - 1;
        while (helpers.size() < wanted) {
            startHelper();
        }
        if (parts == 1) {
            job.run(0, 0);
            return;
        }
        unfinished.set(parts);
        unclaimed.set(parts);
        for (int i = 0; i < wanted; i++) {
            LockSupport.unpark(helpers.get(i));
        }
        work(0);
        while (unfinished.get() > 0) {
            pause();
        }
        Throwable thrown = failure;
        failure = null;
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
        if (thrown instanceof Error error) {
            throw error;
        }
    }

    @Override
    public void close() {
        closed = true;
        for (Thread helper : helpers) {
            LockSupport.unpark(helper);
        }
    }

    private void startHelper() {
        int worker = helpers.size() + 1;
        Thread helper = new Thread(() -> help(worker), "life-engine");
        helper.setDaemon(true);
        helper.start();
        helpers.add(helper);
    }

    private void help(int worker) {
        while (!closed) {
            work(worker);
            long idleSince = System.nanoTime();
            while (unclaimed.get() == 0 && !closed) {
                if (System.nanoTime() - idleSince < SPIN_NANOS) {
                    pause();
                } else {
                    LockSupport.park(this);
                }
            }
        }
    }

    /** Unlike a bare spin, this hands the core over when there are more threads than cores. */
    @SuppressWarnings("ThreadPriorityCheck")
    public static void pause() {
        Thread.yield();
    }

    private void work(int worker) {
        for (int left = unclaimed.get(); left > 0; left = unclaimed.get()) {
            if (unclaimed.compareAndSet(left, left - 1)) {
                try {
                    job.run(worker, left - 1);
                } catch (RuntimeException | Error e) {
                    failure = e;
                }
                unfinished.decrementAndGet();
            }
        }
    }
}
