package org.lifestudio.core;

import java.util.Optional;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;

/** Where cells can be: the infinite plane or a finite grid. */
public sealed interface Topology permits Topology.Plane, Grid {
    Topology PLANE = new Plane();

    /** Every place that can hold a cell. */
    Box box();

    /** The cell that stands at a place at most one step outside {@link #box}; none beyond a dead edge. */
    Optional<Cell> resolve(long x, long y);

    record Plane() implements Topology {
        @Override
        public Box box() {
            return Pattern.PLANE;
        }

        @Override
        public Optional<Cell> resolve(long x, long y) {
            return Optional.of(new Cell(x, y));
        }
    }
}
