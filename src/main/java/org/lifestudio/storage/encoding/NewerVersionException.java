package org.lifestudio.storage.encoding;

import java.io.IOException;

/** A stored file comes from a later release. */
public final class NewerVersionException extends IOException {
    private NewerVersionException(int version) {
        super("Format version " + version);
    }

    public static void refuse(int version, int newestKnown) throws IOException {
        if (version > newestKnown) {
            throw new NewerVersionException(version);
        }
        if (version < 1) {
            throw new IOException("There is no format version " + version);
        }
    }
}
