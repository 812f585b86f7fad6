package org.lifestudio;

import org.lifestudio.cli.Cli;
import org.lifestudio.ui.Launcher;

/** The {@code life} command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(Cli.handles(args) ? Cli.run(args) : Launcher.open(args));
    }
}
