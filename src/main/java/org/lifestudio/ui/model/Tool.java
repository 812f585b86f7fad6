package org.lifestudio.ui.model;

/** What a drag on the board does. */
public enum Tool {
    TOGGLE,
    PAINT,
    ERASE,
    SELECT,
    PAN
}
