package org.lifestudio.library;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads a resource in which each paragraph is a record, with one {@code key: value} to a line. */
public final class Paragraphs {
    private Paragraphs() {}

    /** Reads the resource beside that class. A key that is repeated has its values on separate lines. */
    public static List<Map<String, String>> read(Class<?> owner, String resource) {
        List<Map<String, String>> paragraphs = new ArrayList<>();
        Map<String, String> fields = new HashMap<>();
        for (String line : (text(owner, resource) + "\n\n").lines().toList()) {
            if (line.isBlank() && !fields.isEmpty()) {
                paragraphs.add(Map.copyOf(fields));
                fields.clear();
            } else if (!line.isBlank() && !line.startsWith("#")) {
                String key = line.substring(0, line.indexOf(':'));
                fields.merge(key, line.substring(key.length() + 1).strip(), (first, next) -> first + "\n" + next);
            }
        }
        return paragraphs;
    }

    static String text(Class<?> owner, String resource) {
        try (InputStream text = Objects.requireNonNull(owner.getResourceAsStream(resource))) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }
}
