package org.lifestudio.format.homemade;

import org.lifestudio.core.cells.Pattern;

/** A board that was found among the lines of a text. */
public sealed interface HomeMadeBoard permits DrawnBoard, CoordinateList {
    /** The index of its first line. */
    int from();

    /** The index after its last line. */
    int to();

    Pattern cells(Guesses guesses);

    /** Whether the line at an index outside the board looks as if it was meant to be in it. */
    boolean lacks(int index);
}
