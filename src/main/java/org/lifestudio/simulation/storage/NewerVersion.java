package org.lifestudio.simulation.storage;

import java.io.IOException;

/** A stored file from a later release. */
final class NewerVersion extends IOException {
    private NewerVersion(int version) {
        super("Format version " + version);
    }

    static void refuse(int version, int newestKnown) throws IOException {
        if (version > newestKnown) {
            throw new NewerVersion(version);
        }
        if (version < 1) {
            throw new IOException("There is no format version " + version);
        }
    }
}
