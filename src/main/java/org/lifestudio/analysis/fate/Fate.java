package org.lifestudio.analysis.fate;

import org.lifestudio.analysis.objects.Motion;

/** What a pattern has been proved to do. Times count from the pattern that was asked about. */
public sealed interface Fate {
    /** It is in a cycle already. */
    record Repeats(Motion motion) implements Fate {}

    /** It is this ash at {@code seenAt}, and has been since {@code since}. */
    record Settles(int since, int seenAt, Ash ash) implements Fate {}

    record Dies(int at) implements Fate {}

    record Emits(Emitter emitter) implements Fate {}

    record Unknown(int after) implements Fate {}
}
