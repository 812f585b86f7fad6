package org.lifestudio.analysis.outcome;

import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;

/**
 * An object of the board or of the part, where it is now.
 *
 * @param noun what it is called, such as "block" or "gun"
 * @param isGun whether it fires ships
 */
public record Piece(String noun, Pattern cells, boolean isGun) {
    public Piece(String noun, Pattern cells) {
        this(noun, cells, false);
    }

    public Cell corner() {
        return Patterns.box(cells).corner();
    }
}
