package org.lifestudio.core.feedback;

/** Receives the progress of long work, and can cancel it. The work reports at least every 50 ms or so. */
@FunctionalInterface
public interface Progress {
    Progress NONE = fraction -> {};
    double UNKNOWN = -1;

    /**
     * Reports the fraction that is done, from 0 to 1, or {@link #UNKNOWN}. It must be cheap, and may be called from any
     * thread.
     *
     * @throws java.util.concurrent.CancellationException if the work is no longer wanted
     */
    void at(double fraction);

    /** Returns the progress for a part of the work. It can cancel that part, and reports no fraction of it. */
    default Progress unmeasured() {
        return fraction -> at(UNKNOWN);
    }
}
