package org.lifestudio.cli.console;

import org.lifestudio.engine.EngineOptions;
import picocli.CommandLine.Option;

/** The option {@code --threads}, of every command that can use several cores. */
public final class Threads {

    private static final int MOST = 1024;

    @Option(names = "--threads", paramLabel = "N", description = "Use at most this many. Default: one for each core.")
    private int count = EngineOptions.defaults().threads();

    public void check() {
        Values.checkRange("--threads", count, MOST);
    }

    public int count() {
        return count;
    }
}
