package org.lifestudio.analysis.census;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The three kinds of object that a settled board holds. */
public enum ObjectKind {
    STILL_LIFE,
    OSCILLATOR,
    SPACESHIP;

    /** Matches the start of an oscillator's or a spaceship's apgcode: the letter for its kind, and then its period. */
    private static final Pattern PREFIX = Pattern.compile("(?:x|ov_)([pq])(\\d{1,9})");

    public static ObjectKind of(Species species) {
        Matcher prefix = PREFIX.matcher(species.apgcode());
        if (!prefix.lookingAt()) {
            return STILL_LIFE;
        }
        return prefix.group(1).equals("p") ? OSCILLATOR : SPACESHIP;
    }

    public static int periodOf(Species species) {
        Matcher prefix = PREFIX.matcher(species.apgcode());
        return prefix.lookingAt() ? Integer.parseInt(prefix.group(2)) : 1;
    }
}
