package org.lifestudio.format;

import java.util.List;

/** What people wrote about a pattern. It is plain text; a name or author that is not known is empty. */
public record Description(String name, String author, List<String> comments) {
    public static final Description NONE = named("");

    // These stand before the name and the author in a format that has only comments.
    public static final String NAME_LABEL = "Name:";
    public static final String AUTHOR_LABEL = "Author:";

    public Description {
        comments = List.copyOf(comments);
    }

    public static Description named(String name) {
        return new Description(name, "", List.of());
    }
}
