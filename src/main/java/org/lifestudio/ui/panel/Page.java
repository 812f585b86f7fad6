package org.lifestudio.ui.panel;

import java.util.Arrays;
import java.util.Locale;

/** What the side panel can show. */
public enum Page {
    LEARN("Learn", true),
    WORLD("World", true),
    LIBRARY("Library", true),
    INSPECT("Inspect", true),
    SEARCH("Search", true),
    NOTES("Notes", true),
    HELP("Help", true),
    PRESETS("Presets", false),
    EXPORT("Export", false),
    ABOUT("About", false);

    private final String title;
    private final boolean inRail;

    Page(String title, boolean inRail) {
        this.title = title;
        this.inRail = inRail;
    }

    /** One of the rail's, by its id; the first if there is none. */
    static Page inRail(String id) {
        return Arrays.stream(values())
                .filter(page -> page.inRail && page.id().equals(id))
                .findFirst()
                .orElse(WORLD);
    }

    public String title() {
        return title;
    }

    /** Its name in the settings and in style sheets. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The others are opened for one task, and do not come back at the next launch. */
    boolean isInRail() {
        return inRail;
    }
}
