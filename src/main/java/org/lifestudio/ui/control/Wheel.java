package org.lifestudio.ui.control;

import javafx.scene.input.ScrollEvent;

/** Turns scrolling into whole notches, so that a touchpad's many small events count as little as a wheel's few. */
public final class Wheel {
    /** Of a full turn of the wheel's detent, since some mice report a little less. */
    private static final double NOTCH = 0.8;

    /** The event's own multiplier will not do: on macOS it makes a notch of every 10 points. */
    private static final double POINTS_A_NOTCH = 40;

    private double pending;

    /** Whether it is whole notches of a wheel, and not the few points at a time that a touchpad sends. */
    public static boolean isNotched(ScrollEvent event) {
        double notches = points(event) / POINTS_A_NOTCH;
        return notches == Math.rint(notches);
    }

    /** In notches and parts of one. Positive away from the user. */
    public static double distance(ScrollEvent event) {
        return points(event) / POINTS_A_NOTCH;
    }

    /** Positive away from the user. */
    public int notches(ScrollEvent event) {
        double delta = distance(event);
        pending = Math.signum(pending) == Math.signum(delta) ? pending + delta : delta;
        if (Math.abs(pending) < NOTCH) {
            return 0;
        }
        int notches = (int) Math.round(pending);
        pending = 0;
        return notches;
    }

    /** With Shift held, systems report the wheel as sideways. */
    private static double points(ScrollEvent event) {
        return event.getDeltaY() == 0 && event.isShiftDown() ? event.getDeltaX() : event.getDeltaY();
    }
}
