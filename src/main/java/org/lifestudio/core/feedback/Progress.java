package org.lifestudio.core.feedback;

/** Is told how far long work has come, and can cancel it. Work reports at least every 50 ms or so. */
@FunctionalInterface
public interface Progress {
    Progress NONE = fraction -> {};
    double UNKNOWN = -1;

    /**
     * Takes a fraction from 0 to 1, or {@link #UNKNOWN}. It must be cheap, and may be called from any thread.
     *
     * @throws java.util.concurrent.CancellationException if the work is no longer wanted
     */
    void at(double fraction);
}
