package org.lifestudio.engine;

/** An engine that counts its work, so that two can be compared on a busy machine. */
public interface CountingEngine extends Engine {
    /** The work done so far, in steps of about a nanosecond. */
    long work();
}
