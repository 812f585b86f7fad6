package org.lifestudio.analysis.objects;

import org.jspecify.annotations.Nullable;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;

/** A pattern without its position, as a key that is quick to look up among many of the same size. */
public final class Shape {
    private final Pattern cells;
    private final int hash;

    private Shape(Pattern cells, int hash) {
        this.cells = cells;
        this.hash = hash;
    }

    public static Shape of(Pattern pattern) {
        Box box = Patterns.box(pattern);
        long sum = 0;
        for (Cell cell : pattern.cells()) {
            long mixed = ((cell.x() - box.x()) * 0x9E37_79B9L + cell.y() - box.y()) * 0x9E37_79B9_7F4A_7C15L;
            sum += mixed ^ (mixed >>> 29);
        }
        return new Shape(pattern.normalised(), Long.hashCode(sum));
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof Shape other && hash == other.hash && cells.equals(other.cells);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
