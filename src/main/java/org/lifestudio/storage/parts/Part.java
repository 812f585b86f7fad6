package org.lifestudio.storage.parts;

import java.nio.file.Path;

/** A pattern file in the tray. Its group is the folder that it is in, and its name is the file's. */
public record Part(String group, Path file) {

    public String name() {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)\\.[a-z0-9]+(\\.gz)?$", "");
    }
}
