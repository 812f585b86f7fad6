package org.lifestudio.ui.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.ui.service.Jobs;
import org.lifestudio.ui.service.Notices;

/** Steps that each build on the one before, of which some are jobs. Stopping a job drops the steps that wait for it. */
final class JobQueue {

    private final Jobs jobs;
    private final Notices notices;
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private Jobs.@Nullable Job running;

    JobQueue(Jobs jobs, Notices notices) {
        this.jobs = jobs;
        this.notices = notices;
    }

    /** At once, or else after the job and the steps before it. */
    void whenIdle(Runnable step) {
        if (running != null && !jobs.running().contains(running)) {
            cancel();
        }
        waiting.add(step);
        drain();
    }

    /** For a step to call. */
    <T> void run(String title, Function<Progress, T> work, Consumer<T> then) {
        running = jobs.run(
                title, work, result -> finish(() -> then.accept(result)), why -> finish(() -> notices.problem(why)));
    }

    void cancel() {
        waiting.clear();
        if (running != null) {
            running.cancel();
            running = null;
        }
    }

    private void finish(Runnable delivery) {
        running = null;
        delivery.run();
        drain();
    }

    private void drain() {
        while (running == null && !waiting.isEmpty()) {
            waiting.remove().run();
        }
    }
}
