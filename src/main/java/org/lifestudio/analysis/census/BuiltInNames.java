package org.lifestudio.analysis.census;

import org.lifestudio.core.feedback.Progress;
import org.lifestudio.library.BuiltIns;

/** The names of the built-in patterns, for analysis to look up. */
public final class BuiltInNames {
    public static final Names NAMES = new Names(() -> BuiltIns.all().stream()
            .map(entry -> new Names.NamedPattern(
                    entry.name(), entry.load(Progress.NONE).document().world()))
            .toList());

    private BuiltInNames() {}
}
