package org.lifestudio.script.language;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.lifestudio.library.InstalledGolly;

/** The runners and modules that come with the app. An interpreter reads them from a folder, as it does any other. */
final class BundledModules {
    private BundledModules() {}

    /** Copies resources of this package into a folder, under the same names. */
    static void unpack(Path folder, String... names) throws IOException {
        for (String name : names) {
            Path file = folder.resolve(name);
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            Files.write(file, read(name));
        }
    }

    static byte[] read(String name) throws IOException {
        try (InputStream resource = Objects.requireNonNull(BundledModules.class.getResourceAsStream(name), name)) {
            return resource.readAllBytes();
        }
    }

    /** Returns the folder of an installed Golly's scripts in that language, or an empty string. */
    static String gollyFolder(String language) {
        return InstalledGolly.patterns()
                .map(patterns ->
                        patterns.resolveSibling("Scripts").resolve(language).toString())
                .orElse("");
    }
}
