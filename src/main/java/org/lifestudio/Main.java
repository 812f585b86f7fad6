package org.lifestudio;

import org.lifestudio.cli.Cli;

/** The {@code life} command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(Cli.run(args));
    }
}
