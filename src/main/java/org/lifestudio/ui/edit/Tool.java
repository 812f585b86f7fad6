package org.lifestudio.ui.edit;

/** What a drag on the board does. */
public enum Tool {
    TOGGLE,
    PAINT,
    ERASE,
    SELECT,
    PAN
}
