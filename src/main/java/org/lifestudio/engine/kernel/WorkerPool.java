package org.lifestudio.engine.kernel;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Shares the parts of some work among threads, thousands of times a second and without allocating.
 *
 * <p>The caller works too, and parts are claimed one by one, so a helper that is slow to wake delays nobody. Even
 * workers claim from the first part up and odd ones from the last down, so a part tends to stay in the same core's
 * cache.
 *
 * <p>A thread that has to wait spins for a moment, since waking costs as much as a little work, and then sleeps. It
 * never yields: on a busy machine that would give a whole time slice away.
 */
public final class WorkerPool implements AutoCloseable {
    /** How long a waiting thread spins before it sleeps. */
    public static final long SPIN_NANOS = 100_000;

    /** The limit on threads. More than any machine has cores would only cost memory. */
    private static final int MOST_THREADS = 1024;

    private static final int NO_PART = -1;

    @FunctionalInterface
    public interface Work {
        /**
         * Does one part. Workers are numbered from 0, which is the caller, so that each can have its own scratch space.
         */
        void run(int worker, int part);
    }

    private final int size;
    private final List<Thread> helpers = new ArrayList<>();
    private Work work = (worker, part) -> {};
    private @Nullable Thread caller;

    /**
     * The range of parts that nobody has claimed: its first in the high half, and one past its last in the low half.
     */
    private final AtomicLong unclaimed = new AtomicLong();

    private final AtomicInteger unfinished = new AtomicInteger();
    private volatile @Nullable Throwable failure;
    private volatile boolean closed;

    public WorkerPool(int threads) {
        size = Math.min(threads, MOST_THREADS);
    }

    public int size() {
        return size;
    }

    /**
     * Runs every part on some thread. When all have ended, it throws what any of them threw, errors included. A single part
     * always runs on the calling thread.
     */
    public void run(int parts, Work newWork) {
        int wanted = Math.min(size, parts) - 1;
        if (wanted <= 0) {
            for (int part = 0; part < parts; part++) {
                newWork.run(0, part);
            }
            return;
        }
        while (helpers.size() < wanted) {
            startHelper();
        }
        work = newWork;
        caller = Thread.currentThread();
        unfinished.set(parts);
        unclaimed.set(parts);
        for (int i = 0; i < wanted; i++) {
            LockSupport.unpark(helpers.get(i));
        }
        runParts(0);
        for (long since = System.nanoTime(); unfinished.get() > 0; ) {
            spinOrSleep(since);
        }
        throwAnyFailure();
    }

    /**
     * Runs the last of the work of its owner's constructor. If that fails, nobody gets the owner to close, so this ends the
     * threads, which would otherwise keep all the owner's memory in use.
     */
    public void closeIfFails(Runnable loading) {
        try {
            loading.run();
        } catch (RuntimeException | Error failed) {
            close();
            throw failed;
        }
    }

    @Override
    public void close() {
        closed = true;
        for (Thread helper : helpers) {
            LockSupport.unpark(helper);
        }
    }

    private void throwAnyFailure() {
        Throwable thrown = failure;
        failure = null;
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
        if (thrown instanceof Error error) {
            throw error;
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
            if (runParts(worker)) {
                LockSupport.unpark(caller);
            }
            for (long since = System.nanoTime(); isEmpty(unclaimed.get()) && !closed; ) {
                spinOrSleep(since);
            }
        }
    }

    private void spinOrSleep(long waitingSince) {
        if (System.nanoTime() - waitingSince < SPIN_NANOS) {
            Thread.onSpinWait();
        } else {
            LockSupport.park(this);
        }
    }

    /** Runs parts until none is left to claim, and returns whether this worker was the last to finish. */
    private boolean runParts(int worker) {
        int done = 0;
        for (int part = claim(worker); part != NO_PART; part = claim(worker)) {
            try {
                work.run(worker, part);
            } catch (RuntimeException | Error e) {
                failure = e;
            }
            done++;
        }
        return done > 0 && unfinished.addAndGet(-done) == 0;
    }

    private int claim(int worker) {
        boolean fromFirst = worker % 2 == 0;
        for (long range = unclaimed.get(); !isEmpty(range); range = unclaimed.get()) {
            if (unclaimed.compareAndSet(range, fromFirst ? range + (1L << Integer.SIZE) : range - 1)) {
                return fromFirst ? first(range) : end(range) - 1;
            }
        }
        return NO_PART;
    }

    private static boolean isEmpty(long range) {
        return first(range) == end(range);
    }

    private static int first(long range) {
        return (int) (range >>> Integer.SIZE);
    }

    private static int end(long range) {
        return (int) range;
    }
}
