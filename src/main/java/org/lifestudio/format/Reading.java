package org.lifestudio.format;

import java.util.List;

/** A document that was read, with a sentence for each thing that was lost or changed on the way. */
public record Reading(PatternFile document, List<String> warnings) {
    public Reading {
        warnings = List.copyOf(warnings);
    }
}
