package org.lifestudio.format.standard;

import org.lifestudio.format.unwrap.Block;

/**
 * The part of a block that holds one pattern or rule in a standard format, with the comments and prose around it.
 *
 * @param start where the format's own text starts
 * @param label the name or the line of prose that stands above it, or an empty string
 */
public record Section(Standard format, Block block, Start start, String label) {
    static final int LONGEST_LABEL = 60;

    /** A place in a text. The column counts bytes from the start of the cleaned line. */
    public record Start(int line, int column) {}

    Section upTo(int offset) {
        return new Section(format, block.upTo(offset), start, label);
    }

    public String title() {
        return title(label, start.line());
    }

    /** Returns what a pattern is called in a list of choices. */
    public static String title(String label, int line) {
        String words = label.strip()
                .replaceFirst("(?i)^(#[a-z]\\s|[!#/]*+\\s*+(name:)?)", "")
                .replaceFirst(":$", "")
                .strip();
        return words.isEmpty()
                ? "Pattern at line " + line
                : (words.length() > LONGEST_LABEL ? words.substring(0, LONGEST_LABEL) + "…" : words) + " (line " + line
                        + ")";
    }
}
