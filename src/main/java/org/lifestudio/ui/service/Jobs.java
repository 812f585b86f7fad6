package org.lifestudio.ui.service;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.feedback.Progress;

/** Runs slow work off the FX thread. Its result is delivered on the FX thread, and a refusal becomes a notice. */
public final class Jobs implements AutoCloseable {
    public static final class Job implements Progress {
        private final String title;
        private final boolean stoppable;
        private volatile double fraction = UNKNOWN;
        private volatile boolean cancelled;

        private Job(String title, boolean stoppable) {
            this.title = title;
            this.stoppable = stoppable;
        }

        public String title() {
            return title;
        }

        public double fraction() {
            return fraction;
        }

        public boolean isStoppable() {
            return stoppable;
        }

        /** Its result will not be delivered. */
        public void cancel() {
            cancelled = true;
        }

        @Override
        public void at(double newFraction) {
            if (cancelled) {
                throw new CancellationException();
            }
            fraction = newFraction;
        }
    }

    private final Notices notices;
    private final ObservableList<Job> running = FXCollections.observableArrayList();
    private final ExecutorService workers = Executors.newCachedThreadPool(daemons("worker"));
    private final ExecutorService opener = Executors.newSingleThreadExecutor(daemons("opener"));
    private final ExecutorService saver = Executors.newSingleThreadExecutor(daemons("saver"));
    private final ExecutorService exporter = Executors.newSingleThreadExecutor(daemons("exporter"));

    public Jobs(Notices notices) {
        this.notices = notices;
    }

    public static ThreadFactory daemons(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** Hands an unexpected failure to the app's handler, which logs it and tells the user. */
    public static void report(Throwable failure) {
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
    }

    /** Waits for a snapshot, inside a job. If its command failed the user has been told, and the job just ends. */
    public static <T> T await(CompletionStage<T> stage) {
        try {
            return stage.toCompletableFuture().join();
        } catch (CompletionException failed) {
            throw new CancellationException();
        }
    }

    /** Those that the user asked for. */
    public ObservableList<Job> running() {
        return running;
    }

    public <T> Job run(String title, Function<Progress, T> work, Consumer<T> then) {
        return run(title, work, then, notices::problem);
    }

    public <T> Job run(String title, Function<Progress, T> work, Consumer<T> then, Consumer<String> refused) {
        return start(workers, listed(title, true), work, then, refused);
    }

    /** One after another, so that tabs come in the order in which they were asked for. */
    public <T> void open(String title, Function<Progress, T> work, Consumer<T> then) {
        start(opener, listed(title, true), work, then, notices::problem);
    }

    /** One after another. Nothing stops a save, and the app waits for it before it exits. */
    public <T> void save(String title, Function<Progress, T> work, Consumer<T> then) {
        start(saver, listed(title, false), work, then, notices::problem);
    }

    /** A save that nobody asked for, which is not shown unless it fails. */
    public void saveQuietly(Runnable work) {
        Function<Progress, Boolean> saving = progress -> {
            work.run();
            return true;
        };
        start(saver, new Job("", false), saving, saved -> {}, notices::problem);
    }

    /** Runs on the thread of the saves, once those that are waiting are done. */
    public CompletableFuture<Void> afterSaves(Runnable work) {
        return CompletableFuture.runAsync(work, saver);
    }

    /** The app waits for it before it exits, but Esc stops it. */
    public <T> void export(String title, Function<Progress, T> work, Consumer<T> then) {
        start(exporter, listed(title, true), work, then, notices::problem);
    }

    /** Work that nobody asked for: it is not shown, and a refusal goes to the caller. */
    public <T> Job quietly(Function<Progress, T> work, Consumer<T> then, Consumer<String> refused) {
        return start(workers, new Job("", true), work, then, refused);
    }

    /** Says whether there was any to stop. */
    public boolean stopAll() {
        List<Job> stopped =
                running.stream().filter(job -> job.stoppable && !job.cancelled).toList();
        stopped.forEach(Job::cancel);
        return !stopped.isEmpty();
    }

    @Override
    public void close() {
        try {
            for (ExecutorService writer : List.of(saver, exporter)) {
                writer.shutdown();
                writer.awaitTermination(10, TimeUnit.MINUTES);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        stopAll();
    }

    private Job listed(String title, boolean stoppable) {
        Job job = new Job(title, stoppable);
        running.add(job);
        return job;
    }

    private <T> Job start(
            Executor executor, Job job, Function<Progress, T> work, Consumer<T> then, Consumer<String> refused) {
        executor.execute(() -> {
            try {
                job.at(Progress.UNKNOWN); // It may have been stopped while it waited.
                T result = work.apply(job);
                deliver(job, () -> then.accept(result));
            } catch (LifeException refusal) {
                deliver(job, () -> refused.accept(refusal.getMessage()));
            } catch (CancellationException e) {
                job.cancel();
            } finally {
                Platform.runLater(() -> running.remove(job));
            }
        });
        return job;
    }

    private static void deliver(Job job, Runnable outcome) {
        Platform.runLater(() -> {
            if (!job.cancelled) {
                outcome.run();
            }
        });
    }
}
