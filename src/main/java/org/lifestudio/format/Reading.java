package org.lifestudio.format;

import java.util.List;

/**
 * A document that was read.
 *
 * @param warnings a sentence for each thing that was lost or changed on the way
 * @param holdsMore whether the source held anything that writing the document over it would lose: all that was warned
 *     about, and what needs no warning, such as the text of a forum post around the pattern
 */
public record Reading(PatternFile document, List<String> warnings, boolean holdsMore) {
    public Reading {
        warnings = List.copyOf(warnings);
    }

    /** The reading of a source that held exactly this document. */
    public static Reading exact(PatternFile document) {
        return new Reading(document, List.of(), false);
    }
}
