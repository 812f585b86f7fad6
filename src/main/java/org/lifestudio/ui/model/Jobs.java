package org.lifestudio.ui.model;

import java.util.concurrent.CancellationException;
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

/** Runs slow work off the FX thread, with progress and a way to stop it. */
public final class Jobs implements AutoCloseable {
    public static final class Job implements Progress {
        private final String title;
        private volatile double fraction = UNKNOWN;
        private volatile boolean cancelled;

        private Job(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }

        public double fraction() {
            return fraction;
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
    private final ExecutorService writer = Executors.newSingleThreadExecutor(daemons("writer"));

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

    /** Those that the user asked for, and that Esc stops. */
    public ObservableList<Job> running() {
        return running;
    }

    /** The result is delivered on the FX thread; a refusal becomes a notice. */
    public <T> Job run(String title, Function<Progress, T> work, Consumer<T> then) {
        return start(workers, listed(title), work, then, notices::problem);
    }

    /** Writes go one after another, and the app waits for them before it exits. */
    public <T> void write(String title, Function<Progress, T> work, Consumer<T> then) {
        start(writer, listed(title), work, then, notices::problem);
    }

    /** Work that nobody asked for: it is not shown, and a refusal goes to the caller on the FX thread. */
    public <T> Job quietly(Function<Progress, T> work, Consumer<T> then, Consumer<String> refused) {
        return start(workers, new Job(""), work, then, refused);
    }

    public void cancelAll() {
        running.forEach(Job::cancel);
    }

    @Override
    public void close() {
        writer.shutdown();
        try {
            writer.awaitTermination(10, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        cancelAll();
    }

    private Job listed(String title) {
        Job job = new Job(title);
        running.add(job);
        return job;
    }

    private <T> Job start(
            Executor executor, Job job, Function<Progress, T> work, Consumer<T> then, Consumer<String> refused) {
        executor.execute(() -> {
            try {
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
