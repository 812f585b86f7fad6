package org.lifestudio.ui.control;

import javafx.scene.input.ScrollEvent;

/** Turns scrolling into whole notches, so that a touchpad's many small events count as little as a wheel's few. */
public final class Wheel {
    private static final double NOTCH = 32;

    private double pending;

    /** Positive away from the user. With Shift held, systems report the wheel as sideways. */
    public int notches(ScrollEvent event) {
        double delta = event.getDeltaY() == 0 && event.isShiftDown() ? event.getDeltaX() : event.getDeltaY();
        pending = Math.signum(pending) == Math.signum(delta) ? pending + delta : delta;
        if (Math.abs(pending) < NOTCH) {
            return 0;
        }
        int notches = (int) (pending / NOTCH);
        pending = 0;
        return notches;
    }
}
