package org.lifestudio.ui;

import javafx.animation.AnimationTimer;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Window;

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

    /** Opens the window on a pattern, and closes it again once it has been drawn. False if it cannot be opened. */
    public static boolean openBriefly() {
        try {
            Platform.startup(() -> new ExitTimer().start());
        } catch (RuntimeException | LinkageError noDisplay) {
            return false;
        }
        Application.launch(LifeStudio.class, "glider");
        return true;
    }

    private static final class ExitTimer extends AnimationTimer {
        private int framesLeft = 60;

        @Override
        public void handle(long now) {
            if (!Window.getWindows().isEmpty() && --framesLeft == 0) {
                Platform.exit();
            }
        }
    }
}
