package org.lifestudio.search.parent;

import java.time.Duration;
import org.lifestudio.core.feedback.Progress;

/** The time that a search has left. Asking reports progress, which is where a search is cancelled. */
final class Deadline {
    private final long start = System.nanoTime();
    private final long nanos;
    private final Progress progress;

    Deadline(Duration limit, Progress progress) {
        nanos = limit.toNanos();
        this.progress = progress;
    }

    boolean hasPassed() {
        long spent = System.nanoTime() - start;
        progress.at(spent >= nanos ? 1 : (double) spent / (double) nanos);
        return spent >= nanos;
    }
}
