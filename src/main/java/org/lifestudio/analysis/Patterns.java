package org.lifestudio.analysis;

import org.lifestudio.core.Box;
import org.lifestudio.core.Leaf;
import org.lifestudio.core.Pattern;
import org.lifestudio.core.PatternBuilder;

/** Small operations on patterns that analysis needs throughout. */
final class Patterns {
    private Patterns() {}

    /** The bounds of a pattern that is known not to be empty. */
    static Box box(Pattern pattern) {
        return pattern.bounds().orElseThrow();
    }

    static boolean isPartOf(Pattern part, Pattern whole) {
        return part.overlap(whole).longValue() == part.count();
    }

    static Pattern union(Iterable<Pattern> parts) {
        PatternBuilder builder = new PatternBuilder();
        parts.forEach(part -> add(part, builder));
        return builder.build();
    }

    static void add(Pattern part, PatternBuilder builder) {
        part.forEachLeaf((x, y, leaf) -> {
            for (int row = 0; row < Leaf.SIDE; row++) {
                builder.addWord(x, y + row, leaf.row(row));
            }
        });
    }
}
