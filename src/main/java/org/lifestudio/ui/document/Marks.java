package org.lifestudio.ui.document;

import org.lifestudio.core.cells.Pattern;

/** Cells that the Inspect panel points out on the board: a rotor and its stator, or the objects of a census row. */
public record Marks(Pattern primary, Pattern secondary) {
    public static final Marks NONE = new Marks(Pattern.EMPTY, Pattern.EMPTY);
}
