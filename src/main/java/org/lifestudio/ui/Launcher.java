package org.lifestudio.ui;

import javafx.application.Application;

/** Starts JavaFX. It is a class of its own so that the subcommands never load any of it. */
public final class Launcher {
    private Launcher() {}

    /** Returns the exit status once the window has closed. */
    public static int open(String[] args) {
        try {
            Application.launch(LifeStudio.class, args);
            return 0;
        } catch (UnsupportedOperationException noDisplay) {
            System.err.println(
                    "life: There is no display to open the window on. To play in this terminal, try: life play");
            return 1;
        }
    }
}
