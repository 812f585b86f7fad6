package org.lifestudio.analysis.fate;

import org.lifestudio.analysis.objects.Motion;

/** What a pattern has been proved to do. Times count from the pattern that was asked about. */
public sealed interface Fate {
    /** It is in a cycle already. */
    record InCycle(Motion motion) implements Fate {}

    /** It is this ash at {@code seenAt}, and has been since {@code since}. */
    record BecomesAsh(int since, int seenAt, Ash ash) implements Fate {}

    record DiesOut(int at) implements Fate {}

    record Emits(Emitter emitter) implements Fate {}

    record Undecided(int after) implements Fate {}
}
