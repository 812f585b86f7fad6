package org.lifestudio.ui.control;

import javafx.scene.input.ScrollEvent;

/** Turns scrolling into whole notches, so that a touchpad's many small events count as little as a wheel's few. */
public final class Wheel {
    /** Of a full turn of the wheel's detent, since some mice report a little less. */
    private static final double NOTCH = 0.8;

    private double pending;

    /** Positive away from the user. With Shift held, systems report the wheel as sideways. */
    public int notches(ScrollEvent event) {
        double pixels = event.getDeltaY() == 0 && event.isShiftDown() ? event.getDeltaX() : event.getDeltaY();
        double delta = pixels / Math.max(1, event.getMultiplierY());
        pending = Math.signum(pending) == Math.signum(delta) ? pending + delta : delta;
        if (Math.abs(pending) < NOTCH) {
            return 0;
        }
        int notches = (int) Math.round(pending);
        pending = 0;
        return notches;
    }
}
