package org.lifestudio.search.sheet;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lifestudio.core.feedback.Progress;

/** Shares the work of a search among threads. */
public final class FanOut {
    private FanOut() {}

    /**
     * Returns the result of each task, in the order of the tasks. The number of threads does not change it.
     *
     * @param workers makes the worker of one thread, from a progress that the worker calls so that it can be cancelled
     */
    public static <T, R> List<R> map(
            List<T> tasks, int threads, Progress progress, Function<Progress, Function<T, R>> workers) {
        AtomicReferenceArray<R> results = new AtomicReferenceArray<>(tasks.size());
        AtomicInteger next = new AtomicInteger();
        Progress overall = ignored ->
                progress.at(Math.max(0, Math.min(next.get(), tasks.size()) - threads) / (double) tasks.size());
        onThreads(Math.min(threads, tasks.size()), overall, own -> {
            Function<T, R> worker = workers.apply(own);
            for (int i = next.getAndIncrement(); i < tasks.size(); i = next.getAndIncrement()) {
                own.at(Progress.UNKNOWN);
                results.set(i, worker.apply(tasks.get(i)));
            }
        });
        return IntStream.range(0, tasks.size()).mapToObj(results::get).toList();
    }

    /** Returns the results of all the tasks in one list, for tasks that each have any number of them. */
    public static <T, R> List<R> flatMap(
            List<T> tasks, int threads, Progress progress, BiFunction<T, Progress, List<R>> work) {
        return FanOut.<T, List<R>>map(tasks, threads, progress, own -> task -> work.apply(task, own)).stream()
                .flatMap(List::stream)
                .toList();
    }

    /** Returns a progress for the stage of some work that lies between two fractions of the whole. */
    public static Progress stage(Progress whole, double from, double to) {
        return fraction -> whole.at(from + Math.max(0, fraction) * (to - from));
    }

    /**
     * Runs the work once on each of that many threads, and waits for them all. The first failure is thrown, and cancels
     * the other threads when they next call the progress that they were given.
     */
    public static void onThreads(int threads, Progress progress, Consumer<Progress> work) {
        AtomicReference<Throwable> failure = new AtomicReference<>();
        Progress untilFailure = fraction -> {
            if (failure.get() != null) {
                throw new CancellationException();
            }
            progress.at(fraction);
        };
        Runnable guarded = () -> {
            try {
                work.accept(untilFailure);
            } catch (RuntimeException | Error thrown) {
                failure.compareAndSet(null, thrown);
            }
        };
        Stream.generate(() -> CompletableFuture.runAsync(guarded, task -> new Thread(task, "search").start()))
                .limit(threads)
                .toList()
                .forEach(CompletableFuture::join);
        if (failure.get() instanceof Error error) {
            throw error;
        }
        if (failure.get() instanceof RuntimeException exception) {
            throw exception;
        }
    }
}
